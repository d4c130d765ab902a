#include "match/engine_spec.h"

#include <gtest/gtest.h>

#include "client/command_line.h"
#include "support/errors.h"

namespace yomikiri::match {
namespace {

using namespace std::chrono_literals;

GameClock clock_of(const std::string& words) {
  return GameClock(parse_engine_spec("e " + words).limit);
}

TEST(EngineSpec, OverridesTheDefaults) {
  const EngineSpec spec = parse_engine_spec(
      R"('my "new" engine' arg=-v option.A=2 option.B='x=y z')", "option.A=1 time=1.5s inc=10ms");
  EXPECT_EQ(split_command_line(spec.command()),
            (std::vector<std::string>{"my \"new\" engine", "-v"}));
  EXPECT_EQ(spec.options, (Options{{"A", "2"}, {"B", "x=y z"}}));
  EXPECT_EQ(to_string(spec.limit), "time=1500ms inc=10ms margin=0s");
  EXPECT_TRUE(parse_engine_spec("random", "option.A=1").options.empty());
}

TEST(EngineSpec, RefusesWhatCouldBeMisread) {
  for (const auto& [text, cause] : {std::pair{"e movetime=100", "with its unit"},
                                    {"e time=-1s", "with its unit"},
                                    {"e", "no limit"},
                                    {"nodes=1", "name a program"},
                                    {"e nodes=1k", "whole number"},
                                    {"e node=1", "the keys are"},
                                    {"e -v nodes=1", "arg=VALUE"},
                                    {"e inc=1s", "needs time="},
                                    {"e time=1s inc=1s byoyomi=1s", "not both"},
                                    {"e time=1s movetime=1s", "cannot go with"}}) {
    const std::string spec = text;
    EXPECT_TRUE(test::refuses([&] { parse_engine_spec(spec); }, cause));
  }
}

TEST(GameClock, SendsAFischerClockLessItsIncrement) {
  GameClock black = clock_of("time=3s inc=10s");
  const GameClock white = clock_of("time=5s inc=1s");
  EXPECT_EQ(black.go_command(kBlack, white), "go btime -7000 wtime 4000 binc 10000 winc 1000");
  EXPECT_FALSE(black.is_overrun_by(3s));
  EXPECT_TRUE(black.is_overrun_by(3001ms));
  black.charge(1000500us);
  EXPECT_EQ(white.go_command(kWhite, black), "go btime 1999 wtime 4000 binc 10000 winc 1000");
  EXPECT_EQ(black.granted(), 13s);
}

TEST(GameClock, SavesNoByoyomi) {
  GameClock clock = clock_of("time=1s byoyomi=200ms");
  EXPECT_EQ(clock.allowance(), 1200ms);
  clock.charge(1100ms);
  clock.charge(10ms);
  EXPECT_EQ(clock.allowance(), 200ms);
  EXPECT_EQ(clock.go_command(kWhite, clock_of("time=5s inc=1s")),
            "go btime 5000 wtime 0 byoyomi 200");
}

TEST(GameClock, SendsTheOtherLimits) {
  const GameClock other = clock_of("time=1m");
  EXPECT_EQ(other.go_command(kBlack, other), "go btime 60000 wtime 60000 byoyomi 0");
  EXPECT_EQ(clock_of("movetime=0.1s").go_command(kBlack, other), "go movetime 100");
  EXPECT_EQ(clock_of("nodes=5 depth=2").go_command(kBlack, other), "go nodes 5 depth 2");
  EXPECT_FALSE(clock_of("movetime=100ms").is_overrun_by(200ms));
  EXPECT_TRUE(clock_of("movetime=100ms margin=5ms").is_overrun_by(106ms));
  EXPECT_FALSE(clock_of("nodes=5").is_overrun_by(1h));
}

}  // namespace
}  // namespace yomikiri::match
