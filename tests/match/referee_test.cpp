#include "match/referee.h"

#include <gtest/gtest.h>

#include "match/adjudication.h"
#include "match/mock_players.h"
#include "support/errors.h"

namespace yomikiri::match {
namespace {

using test::kShuffleKings;
using test::mock_spec;

PlayedGame mock_game(const std::string& on_go, const std::string& opening,
                     const Rules& rules = {}) {
  const test::TempDir folder;
  Contestant black(mock_spec(folder, "black", on_go), rules);
  Contestant white(mock_spec(folder, "white", on_go), rules);
  return play_game(black, white, rules, opening, 0, 1);
}

TEST(Referee, SpeaksTheProtocolInOrder) {
  const test::TempDir folder;
  {
    Contestant first(mock_spec(folder, "a", test::kResign, "time=1m inc=1s option.Threads=2"), {});
    Contestant second(
        mock_spec(folder, "b", "echo info depth 3 nodes 9 score cp -4;" + kShuffleKings), {});
    const PlayedGame game = play_game(first, second, {}, "startpos", 1, 1);
    EXPECT_EQ(game.outcome, (Outcome{EndReason::kResignation, kBlack, ""}));
    EXPECT_EQ(game.half_points(), 0);
    EXPECT_EQ(game.moves.at(0).report, (SearchReport{3, 9, ReportedScore{false, -4}}));
  }
  EXPECT_EQ(test::text_of(folder / "a.log"),
            "usi\nsetoption name USI_Ponder value false\nsetoption name Threads value 2\nisready\n"
            "isready\nusinewgame\nposition startpos moves 5i5h\n"
            "go btime 0 wtime 59000 binc 0 winc 1000\ngameover lose\nquit\n");
}

TEST(Referee, EndsRepetitions) {
  const PlayedGame drawn = mock_game(kShuffleKings, "startpos moves 5i5h");
  EXPECT_EQ(drawn.outcome, (Outcome{EndReason::kRepetition, {}, ""}));
  EXPECT_EQ(drawn.moves.size(), 11U);
  EXPECT_EQ(drawn.mover(0), kWhite);
  EXPECT_EQ(mock_game(test::cycling("2e1e 1a2a 1e2e 2a1a"), "8k/9/9/9/7R1/9/9/9/K8 b - 1").outcome,
            (Outcome{EndReason::kPerpetualCheck, kWhite, ""}));
}

TEST(Referee, DrawsAtTheMoveLimitUnlessThatMoveMates) {
  Rules rules;
  rules.max_moves = 5;
  const PlayedGame game = mock_game(kShuffleKings, "startpos moves 5i5h", rules);
  EXPECT_EQ(game.outcome.ending, EndReason::kMoveLimit);
  EXPECT_EQ(game.moves.size(), 4U);
  EXPECT_EQ(mock_game("echo bestmove G*5b", "4k4/9/4P4/9/9/9/9/9/4K4 b G 5", rules).outcome,
            (Outcome{EndReason::kNoLegalMove, kBlack, ""}));
}

TEST(Referee, JudgesEnteringKingsByTheRule) {
  const auto outcome = [](const std::string& reply, const std::string& sfen,
                          EnteringKingRule rule) {
    Rules rules;
    rules.entering_king = rule;
    const Outcome judged = mock_game("echo bestmove " + reply, sfen, rules).outcome;
    return std::pair(judged.ending, judged.winner.value_or(Color{2}));
  };
  const std::string points28 = "RBGGSS3/4K4/PPPP5/9/9/9/9/9/4k4 b 10Prb2g2s4n4l4p 1";
  const std::string points27 = "RBGGSS3/4K4/PPPP5/9/9/9/9/9/4k4 b 9Prb2g2s4n4l5p 1";
  const std::string near_try = "9/4K4/9/9/k8/9/9/9/9 b - 1";
  using enum EnteringKingRule;
  EXPECT_EQ(outcome("win", points28, kPoints27), std::pair(EndReason::kDeclaration, kBlack));
  EXPECT_EQ(outcome("win", points28, kPoints24), std::pair(EndReason::kDeclaration, Color{2}));
  EXPECT_EQ(outcome("win", points27, kPoints27), std::pair(EndReason::kFalseDeclaration, kWhite));
  EXPECT_EQ(outcome("win", points28, kNone), std::pair(EndReason::kFalseDeclaration, kWhite));
  EXPECT_EQ(outcome("5b5a", near_try, kTry), std::pair(EndReason::kTry, kBlack));
  EXPECT_EQ(outcome("5b5a", near_try, kNone), std::pair(EndReason::kIllegalMove, kBlack));
}

TEST(Referee, AnEngineAtFaultLosesAndIsRestarted) {
  struct Case {
    std::string on_go;
    std::string words;
    EndReason ending;
    std::string detail;
  };
  for (const Case& fault :
       {Case{"echo oops >&2; exit 3", "depth=1", EndReason::kCrash, "code 3 after writing 'oops'"},
        Case{"sleep 600", "movetime=1ms margin=0s", EndReason::kHang, "no move within 1001 ms"},
        Case{"cat /dev/zero", "depth=1", EndReason::kFlood, "line of more than"},
        Case{"sleep 0.02; echo bestmove 7g7f", "time=5ms", EndReason::kTime, "5.0 ms to spend"},
        Case{"echo bestmove 7g7e", "depth=1", EndReason::kIllegalMove, "7g7e"},
        Case{"echo bestmove", "depth=1", EndReason::kIllegalMove, "no legal move"}}) {
    const test::TempDir folder;
    Contestant faulty(mock_spec(folder, "a", fault.on_go, fault.words), {});
    Contestant sound(mock_spec(folder, "b", kShuffleKings), {});
    const Outcome outcome = play_game(faulty, sound, {}, "startpos", 0, 1).outcome;
    EXPECT_EQ(outcome.winner, kWhite);
    // On a stalled machine, a late move may be late enough to count as none.
    if (fault.ending == EndReason::kTime && outcome.ending == EndReason::kHang) continue;
    EXPECT_EQ(outcome.ending, fault.ending) << fault.on_go;
    EXPECT_TRUE(test::mentions(outcome.detail, fault.detail));
    faulty.begin_game(1);
    sound.begin_game(1);
    EXPECT_EQ(test::occurrences(test::text_of(folder / "a.log"), "usi\n"), 2);
    EXPECT_EQ(test::occurrences(test::text_of(folder / "b.log"), "usi\n"), 1);
  }
}

TEST(Referee, RandomMoversFollowTheSeed) {
  Contestant first(parse_engine_spec("random"), {});
  Contestant second(parse_engine_spec("random"), {});
  const PlayedGame game = play_game(first, second, {}, "startpos", 0, 1);
  EXPECT_FALSE(is_fault(game.outcome.ending));
  EXPECT_EQ(play_game(first, second, {}, "startpos", 0, 1), game);
  EXPECT_NE(play_game(first, second, {}, "startpos", 0, 2).moves, game.moves);
  EXPECT_NE(play_game(first, second, {}, "startpos", 2, 1).moves, game.moves);
}

TEST(Adjudicator, NeedsBothEnginesToAgreeOnAWin) {
  Rules rules;
  rules.resign_score = 1000;
  rules.resign_moves = 2;
  const std::string black_leads = "echo info score cp $((plies % 2 ? -1000 : 1000));";
  const PlayedGame game = mock_game(black_leads + kShuffleKings, "startpos", rules);
  EXPECT_EQ(game.outcome, (Outcome{EndReason::kAdjudication, kBlack, ""}));
  EXPECT_EQ(game.moves.size(), 4U);
  EXPECT_EQ(mock_game("echo info score mate 3;" + kShuffleKings, "startpos", rules).outcome.ending,
            EndReason::kRepetition);
}

TEST(Adjudicator, DrawsAfterEnoughLevelScores) {
  Rules rules;
  rules.draw_score = 10;
  rules.draw_moves = 1;
  rules.draw_after = 50;
  Adjudicator judge(rules);
  const ReportedScore level{false, -10};
  EXPECT_FALSE(judge.judge(kBlack, 49, level));
  EXPECT_FALSE(judge.judge(kWhite, 50, level));
  EXPECT_FALSE(judge.judge(kBlack, 51, std::nullopt));
  EXPECT_FALSE(judge.judge(kWhite, 52, level));
  EXPECT_FALSE(judge.judge(kBlack, 53, ReportedScore{true, 3}));
  EXPECT_FALSE(judge.judge(kWhite, 54, level));
  EXPECT_EQ(judge.judge(kBlack, 55, level), (Outcome{EndReason::kAdjudication, {}, ""}));
}

}  // namespace
}  // namespace yomikiri::match
