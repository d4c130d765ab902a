#include "client/usi_client.h"

#include <gtest/gtest.h>

#include "support/errors.h"
#include "support/files.h"
#include "support/mock_engine.h"

namespace yomikiri {
namespace {

using namespace std::chrono_literals;

SearchReport report_of(std::initializer_list<std::string_view> lines) {
  SearchReport report;
  for (const std::string_view line : lines) read_info_line(line, report);
  return report;
}

TEST(UsiReplies, KeepsTheLatestFiguresOfTheBestLine) {
  EXPECT_EQ(report_of({"info depth 3 seldepth 9 score cp -20 nodes 100 pv 7g7f",
                       "info depth 4 multipv 2 score cp -500 nodes 250 pv 2g2f",
                       "info string depth 99 score cp 1", "info depth x nodes -1 score cp"}),
            (SearchReport{3, 250, ReportedScore{false, -20}}));
}

TEST(UsiReplies, KeepsTheLatestExactChoices) {
  std::map<int, ReportedChoice> choices;
  for (const char* line : {"info score cp 1 pv 1g1f", "info multipv 1 score cp 30 pv 7g7f 3c3d",
                           "info multipv 2 score cp 20 pv 2g2f", "info multipv 3 score cp 10",
                           "info multipv 2 score cp 5 upperbound pv 9g9f"}) {
    read_choice_line(line, choices);
  }
  EXPECT_EQ(choices, (std::map<int, ReportedChoice>{{1, {"7g7f", {false, 30}}},
                                                    {2, {"2g2f", {false, 20}}}}));
}

TEST(UsiReplies, ReadsEveryFormOfMate) {
  EXPECT_EQ(report_of({"info score mate 5"}).score, (ReportedScore{true, 5}));
  EXPECT_EQ(report_of({"info score mate -4"}).score, (ReportedScore{true, -4}));
  EXPECT_EQ(report_of({"info score mate +"}).score, (ReportedScore{true, 1}));
  EXPECT_EQ(report_of({"info score mate -"}).score, (ReportedScore{true, -1}));
  EXPECT_EQ(report_of({"info score mate -0"}).score, (ReportedScore{true, -1}));
  EXPECT_EQ(report_of({"info score mate"}).score, std::nullopt);
}

TEST(UsiReplies, ReadsOptionsWithSpaces) {
  const auto option = parse_option_line("option name Skill Level type spin default 2 min -3 max 9");
  ASSERT_TRUE(option);
  EXPECT_EQ(option->name, "Skill Level");
  EXPECT_EQ(option->default_value, "2");
  EXPECT_EQ(option->min, -3);
  EXPECT_EQ(option->max, 9);
  EXPECT_FALSE(parse_option_line("option name Unfinished"));
}

TEST(UsiClient, ShakesHandsAndSearches) {
  const test::TempDir folder;
  {
    UsiClient client(test::mock_engine(
        folder / "mock", "echo info depth 2 nodes 7; echo bestmove 7g7f ponder 3c3d"));
    EXPECT_EQ(client.name(), "Mock 1.0");
    EXPECT_EQ(client.options().size(), 6U);
    client.set_option("File", "a b");
    client.set_option("USI_Hash", "16");
    client.wait_until_ready();
    const std::optional<SearchReply> reply = client.go("position startpos", "go depth 2", 120s);
    ASSERT_TRUE(reply);
    EXPECT_EQ(reply->best_move, "7g7f");
    EXPECT_EQ(reply->report.nodes, 7);
  }
  EXPECT_EQ(read_file(folder / "mock.log", 1000),
            "usi\nsetoption name File value a b\nsetoption name USI_Hash value 16\nisready\n"
            "position startpos\ngo depth 2\nquit\n");
}

TEST(UsiClient, RefusesOptionsThatTheEngineWouldIgnore) {
  const test::TempDir folder;
  UsiClient client(test::mock_engine(folder / "mock", ":"));
  const auto refuses_option = [&](const char* name, const char* value, const char* cause) {
    return test::refuses([&] { client.set_option(name, value); }, cause);
  };
  EXPECT_TRUE(refuses_option("treads", "1", "no option 'treads'; did you mean 'Threads'?"));
  EXPECT_TRUE(refuses_option("Threads", "9", "from 1 up to 8, not '9'"));
  EXPECT_TRUE(refuses_option("Threads", "two", "whole number"));
  EXPECT_TRUE(refuses_option("Style", "mild", "one of 'calm', 'wild'"));
  EXPECT_TRUE(refuses_option("Book", "yes", "true or false"));
  EXPECT_TRUE(refuses_option("File", "a\nquit", "line break"));
}

TEST(UsiClient, GivesUpOnSilence) {
  const test::TempDir folder;
  EXPECT_THROW(UsiClient("cat", {}, 10ms), EngineFault);
  UsiClient client(test::mock_engine(folder / "mock", "echo info depth 1"));
  EXPECT_FALSE(client.go("position startpos", "go depth 2", 10ms));
}

}  // namespace
}  // namespace yomikiri
