// Options, "go" and replies, apart from any session.
#include "base/text.h"

#include <gtest/gtest.h>

#include "shogi/text/names.h"
#include "support/errors.h"
#include "usi/go.h"
#include "usi/options.h"
#include "usi/replies.h"

namespace yomikiri::usi {
namespace {

using test::refuses;

TEST(UsiOptions, TakeBackTheirOwnDefaults) {
  Options options;
  for (const std::string& line : options.declarations()) {
    const std::vector<std::string_view> words = split(line, ' ');
    ASSERT_EQ(words[5], "default") << line;
    EXPECT_NO_THROW(
        options.set("name " + std::string(words[2]) + " value " + std::string(words[6])));
  }
  EXPECT_EQ(options.values().eval_file, "");
}

TEST(UsiOptions, SetWhatTheyName) {
  Options options({{"Margin", 5, 0, 9}});
  for (const char* text : {"name threads value 3", "name USI_Ponder value True",
                           "name Improving value dynamic", "name ImprovingNMP value false",
                           "name EnteringKingRule value TryRule", "name DrawValueWhite value -50",
                           "name Margin value 9", "name EvalFile value \"a value  b\" "}) {
    options.set(text);
  }
  const OptionValues& values = options.values();
  EXPECT_EQ(values.player.search.threads, 3);
  EXPECT_TRUE(values.player.search.ponder_enabled);
  EXPECT_EQ(values.player.search.improving.mode, search::ImprovingMode::kDynamic);
  EXPECT_FALSE(values.player.search.improving.reads[search::kNmp]);
  EXPECT_EQ(values.player.search.entering_king_rule, EnteringKingRule::kTry);
  EXPECT_EQ(values.player.search.draw_value, (std::array{-2, -50}));
  EXPECT_EQ(values.player.tunables[0].value, 9);
  EXPECT_EQ(values.eval_file, "a value  b");
  EXPECT_EQ(options.declarations().back(), "option name Margin type spin default 5 min 0 max 9");
}

TEST(UsiOptions, KeepTheirValueWhenANewOneIsBad) {
  Options options;
  EXPECT_TRUE(refuses([&] { options.set("name SkillLevel value 21"); }, "from 0 to 20, not '21'"));
  EXPECT_TRUE(refuses([&] { options.set("name Improving value on"); }, "off, boolean, dynamic"));
  EXPECT_TRUE(refuses([&] { options.set("name USI_OwnBook value 0"); }, "true or false"));
  EXPECT_EQ(options.values().player.search.skill_level, 20);
  EXPECT_TRUE(options.values().own_book);
}

TEST(UsiGo, KeepsSignsAndColours) {
  const GoRequest request = parse_go("ponder btime -7000 wtime 2 binc 10000 winc 4", Board());
  const search::Clock clock = request.limits.clock.value_or(search::Clock{});
  EXPECT_EQ(clock.time, (std::array<std::int64_t, 2>{-7000, 2}));
  EXPECT_EQ(clock.increment, (std::array<std::int64_t, 2>{10000, 4}));
  EXPECT_TRUE(request.limits.ponder);
  EXPECT_EQ(request.complaint, "");
}

TEST(UsiGo, ReadsOnPastNonsense) {
  const GoRequest request = parse_go("movestogo 40 depth 5", Board());
  EXPECT_EQ(request.complaint, "cannot understand 'movestogo 40'");
  EXPECT_EQ(request.limits.depth, 5);
  EXPECT_EQ(request.limits.movetime_ms, 0);
}

TEST(UsiReplies, WriteScoresAsGuisReadThem) {
  const std::vector<Move> pv = {Move::drop(kPawn, square_at(4, 4))};
  const search::Info info{{{9, 12, 90, search::Bound::kLower, pv},
                           {8, 8, search::mated_in(4), search::Bound::kExact, pv},
                           {8, 8, search::mated_in(0), search::Bound::kExact, pv}},
                          5000,
                          20,
                          7};
  const std::vector<std::string> lines = info_lines(info, 3);
  EXPECT_EQ(lines[0],
            "info depth 9 seldepth 12 multipv 1 score cp 100 lowerbound nodes 5000 nps 250000 "
            "hashfull 7 time 20 pv P*5e");
  EXPECT_TRUE(test::mentions(lines[1], "multipv 2 score mate -4 nodes"));
  EXPECT_TRUE(test::mentions(lines[2], "score mate -1 "));
  EXPECT_EQ(info_string("a\nbestmove 7g7f"), "info string a bestmove 7g7f");
}

}  // namespace
}  // namespace yomikiri::usi
