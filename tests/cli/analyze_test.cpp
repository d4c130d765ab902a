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

}  // namespace
}  // namespace yomikiri::test
