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

}  // namespace
}  // namespace yomikiri::test
