#include <gtest/gtest.h>

#include "base/io/files.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/program.h"

namespace yomikiri::test {
namespace {

TEST(MateCommand, TakesHandsAsWrittenUnlessAskedToFillThem) {
  const std::string sfen = "8k/9/8P/9/9/9/9/9/R6L1 b - 1";
  EXPECT_EQ(run_for_json({"mate", "--sfen", sfen}).at("moves").size(), 1U);
  const auto filled = run_for_json({"mate", "--sfen", sfen, "--fill-hand", "--composer"});
  EXPECT_GT(filled.at("moves").size(), 1U);
  EXPECT_EQ(filled.at("shortest"), true);
  EXPECT_EQ(filled.at("composer_moves").size(), 1U);
}

TEST(MateCommand, GoesOnPastABadLine) {
  const TempDir folder;
  write_file(folder / "p",
             "\uFEFFname\tsfen\r\none\t4k4/9/4P4/9/9/9/9/9/9 b G 1\r\nrubbish\r\n\r\nstartpos\r\n");
  const auto json = run_for_json({"mate", folder / "p"}, 1);
  ASSERT_EQ(json.size(), 3U);
  EXPECT_EQ(json[0].at("name"), "one");
  EXPECT_EQ(json[0].at("text"), "▲５二金");
  EXPECT_TRUE(mentions(json[1].at("error").get<std::string>(), "p:3"));
  EXPECT_EQ(json[2].at("result"), "nomate");
}

TEST(MateCommand, ReadsASpreadsheetsQuotes) {
  const TempDir folder;
  write_file(folder / "p", "\"name\"\t\"sfen\"\n\"one\"\t\"4k4/9/4P4/9/9/9/9/9/9 b G 1\"\n");
  EXPECT_EQ(run_for_json({"mate", folder / "p"}).at(0).at("name"), "one");
}

TEST(MateCommand, SolvesTheDiagramOfARecord) {
  const TempDir folder;
  write_file(folder / "p.csa", "P-51OU\nP+53FU00KI\nP-00AL\n+\n+0052KI\n");
  EXPECT_EQ(run_for_json({"mate", folder / "p.csa"}).at(0).at("moves").at(0), "G*5b");
}

const char* const kCooked = "7sk/9/6N2/5p1S1/9/9/9/9/9 b GS 1";

TEST(MateCommand, SavesAnAnswerThatItThenJudgesRight) {
  const TempDir folder;
  const auto json = run_for_json(
      {"mate", "--sfen", kCooked, "--fill-hand", "--nodes", "50000", "-o", folder / "a.kifu"});
  EXPECT_EQ(json.at("sound"), false);
  EXPECT_EQ(json.at("cooks").at(0).at("ply"), 3);
  EXPECT_EQ(json.at("variations").at(0).at("ply"), 2);
  const std::string record = read_file(folder / "a.kifu", 1 << 20);
  EXPECT_TRUE(mentions(record, "変化：2手"));
  EXPECT_TRUE(mentions(record, "*余詰"));
  EXPECT_EQ(run_for_json({"mate", folder / "a.kifu", "--check"}).at(0).at("verdict"), "right");
  const std::string saved = folder / "a.kifu";
  EXPECT_EQ(
      run_for_json({"mate", "--record", saved, "--composer", "--nodes", "50000"}).at("result"),
      "mate");
  EXPECT_TRUE(mentions(run_program({"mate", "--record", saved, "--ply", "2", "--check"}).err,
                       "--solution"));
}

TEST(MateCommand, ReadsASolutionWithItsEnding) {
  const auto json = run_for_json(
      {"mate", "--sfen", "4k4/9/4P4/9/9/9/9/9/9 b G 1", "--solution", "▲５二金まで1手詰"});
  EXPECT_EQ(json.at("verdict"), "right");
}

TEST(MateCommand, JudgesTheSolutionsOfAList) {
  const TempDir folder;
  const std::string sfen = "4k4/9/4P4/9/9/9/9/9/9 b G 1";
  write_file(folder / "p.csv",
             "sfen,solution\n" + sfen + ",▲５二金\n" + sfen + ",G*4b\n" + sfen + ",\n");
  const auto json = run_for_json({"mate", folder / "p.csv", "--check"}, 1);
  EXPECT_EQ(json.at(0).at("verdict"), "right");
  EXPECT_EQ(json.at(1).at("verdict"), "wrong");
  EXPECT_EQ(json.at(1).at("ply"), 1);
  EXPECT_TRUE(mentions(json.at(2).at("error").get<std::string>(), "p.csv:4: no solution"));
  EXPECT_EQ(run_for_json({"mate", "--sfen", sfen, "--solution", "G*4b"}, 1).at("fault"), "no-mate");
}

TEST(MateCommand, FindsABrinkmate) {
  const auto json =
      run_for_json({"mate", "--sfen", "8k/9/7P1/9/9/9/9/9/9 b S 1", "--brinkmate", "1"});
  EXPECT_EQ(json.at("result"), "brinkmate");
  EXPECT_EQ(json.at("moves").size(), 1U);
  EXPECT_EQ(run_for_json({"mate", "--sfen", "startpos", "--brinkmate", "3"}).at("result"), "none");
}

}  // namespace
}  // namespace yomikiri::test
