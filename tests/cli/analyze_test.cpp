#include <gtest/gtest.h>

#include "base/io/files.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/program.h"

namespace yomikiri::test {
namespace {

const std::string kShortGame =
    "手合割：平手\n1 ７六歩(77)\n2 ３四歩(33)\n3 ３三角成(88)\n4 同　角(22)\n5 投了\n";

TEST(AnalyzeCommand, ReportsABadFileOfAFolderAndGoesOn) {
  const TempDir folder;
  write_file(folder / "対局.kif", kShortGame);
  write_file(folder / "bad.kif", "手合割：平手\n1 ７七歩(11)\n2 ３四歩(33)\n");
  const TempDir output;
  const auto json =
      run_for_json({"analyze", folder.path(), "--nodes", "3000", "-o", output.path()}, 1);
  EXPECT_EQ(json.at("games").at(0).at("moves").at(2).at("judgement"), "blunder");
  EXPECT_TRUE(mentions(json.at("errors").at(0).at("error").get<std::string>(), "bad.kif"));
  EXPECT_TRUE(mentions(read_file(output / "対局.review.kifu", 1 << 20), "*#評価値="));
}

TEST(AnalyzeCommand, MakesAFolderForOneGameIfTheNameEndsInASlash) {
  const TempDir folder;
  write_file(folder / "a.kif", kShortGame);
  run_for_json({"analyze", folder / "a.kif", "--nodes", "1", "--hash", "1", "-o", folder / "new/"},
               0);
  EXPECT_TRUE(mentions(read_file(folder / "new/a.review.kifu", 1 << 20), "*#評価値="));
}

TEST(AnalyzeCommand, NeverWritesItsInput) {
  const TempDir folder;
  write_file(folder / "a.kif", kShortGame);
  for (const char* flag : {"-o", "--html"}) {
    const ProgramResult result =
        run_program({"analyze", folder / "a.kif", flag, folder / "./a.kif"});
    EXPECT_EQ(result.exit_code, 2);
    EXPECT_EQ(read_file(folder / "a.kif", 1 << 20), kShortGame);
  }
}

TEST(AnalyzeCommand, TakesMoreGamesThanItReadsAtOnce) {
  const TempDir folder;
  std::string games = "startpos moves 7g7e\n";
  for (int game = 0; game < 1002; ++game) games += "4k4/9/9/9/9/9/9/9/4K4 b - 1\n";
  write_file(folder / "games", games);
  const auto json = run_for_json(
      {"analyze", folder / "games", "--nodes", "1", "--hash", "1", "--threads", "1"}, 1);
  EXPECT_EQ(json.at("games").size(), 1002U);
  EXPECT_EQ(json.at("errors").size(), 1U);
}

TEST(AnalyzeCommand, ReadsStandardInputAndDrawsAGraph) {
  const ProgramResult result = run_program({"analyze", "-", "--nodes", "3000"}, kShortGame);
  EXPECT_TRUE(mentions(result.out, "█"));
  EXPECT_TRUE(mentions(result.out, "▲３三角成"));
}

TEST(AnalyzeCommand, ReviewsARangeWithCandidates) {
  const TempDir folder;
  write_file(folder / "a.kif", kShortGame);
  const auto json = run_for_json({"analyze", folder / "a.kif", "--nodes", "1000", "--from", "3",
                                  "--to", "3", "--multipv", "3"},
                                 0);
  EXPECT_TRUE(mentions(json.at("network").get<std::string>(), "built-in"));
  EXPECT_EQ(json.at("effort").at("nodes"), 1000);
  const auto& moves = json.at("games").at(0).at("moves");
  ASSERT_EQ(moves.size(), 1U);
  EXPECT_EQ(moves[0].at("ply"), 3);
  EXPECT_EQ(moves[0].at("threatens_mate"), false);
  EXPECT_EQ(moves[0].at("candidates").size(), 3U);
  const ProgramResult past_the_end = run_program({"analyze", folder / "a.kif", "--from", "5"});
  EXPECT_EQ(past_the_end.exit_code, 2);
  EXPECT_TRUE(mentions(past_the_end.err, "1 to 4"));
}

TEST(AnalyzeCommand, SumsUpOnePlayerOfAFolder) {
  const TempDir folder;
  write_file(folder / "a.kifu", "先手：羽生 善治\n後手：A\n" + kShortGame);
  write_file(folder / "b.kifu", "先手：B\n後手：羽生善治\n" + kShortGame);
  write_file(folder / "c.kifu", "先手：C\n後手：D\n" + kShortGame);
  const auto json = run_for_json({"analyze", folder.path(), "--nodes", "1000", "--hash", "2"}, 0);
  EXPECT_EQ(json.at("player").at("games"), 2);
  EXPECT_EQ(json.at("player").at("wins"), 1);
  EXPECT_EQ(json.at("player").at("phases").at("opening").at("judgements").at("blunder"), 1);
  const ProgramResult one = run_program({"analyze", folder.path(), "--nodes", "1000", "--hash", "2",
                                         "--player", "D", "--lang", "ja"});
  EXPECT_TRUE(mentions(one.out, "1局 1勝 0敗"));
  EXPECT_FALSE(mentions(one.out, "a.kifu"));
  const ProgramResult nobody = run_program({"analyze", folder.path(), "--player", "E"});
  EXPECT_EQ(nobody.exit_code, 2);
  EXPECT_TRUE(mentions(nobody.err, "羽生善治"));
}

TEST(AnalyzeCommand, ReviewsWithAnotherEngine) {
  const TempDir folder;
  write_file(folder / "a.kif", kShortGame);
  const auto json = run_for_json({"analyze", folder / "a.kif", "--chance-scale", "700", "--multipv",
                                  "2", "--engine", "self name=Other nodes=2000 option.USI_Hash=1"},
                                 0);
  EXPECT_EQ(json.at("network"), "Other");
  const auto& blunder = json.at("games").at(0).at("moves").at(2);
  EXPECT_EQ(blunder.at("judgement"), "blunder");
  EXPECT_EQ(blunder.at("candidates").size(), 2U);
  for (const char* spec : {"random", "self time=1s", "self option.Nothing=1", "./no-such-engine"}) {
    EXPECT_EQ(run_program({"analyze", folder / "a.kif", "--engine", spec}).exit_code, 2) << spec;
  }
}

}  // namespace
}  // namespace yomikiri::test
