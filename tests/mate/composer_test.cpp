#include <gtest/gtest.h>

#include <map>

#include "base/os/machine.h"
#include "base/text.h"
#include "mate/plain_mate.h"
#include "mate/solver.h"
#include "shogi/text/names.h"
#include "shogi/text/sfen.h"
#include "support/files.h"

namespace yomikiri::mate {
namespace {

constexpr int kHorizon = 5;  // Of the brute force, from any move
constexpr PlainSearch kPlainComposer{.skips_futile = true};

Board full(std::string_view sfen) { return with_full_hand(parse_sfen(sfen)); }

Study study_of(const Board& board, std::uint64_t nodes = 50'000) {
  return Solver(1, 16 * kMebibyte).solve(board, {.nodes = nodes, .for_composer = true}).study;
}

std::string answer_of(const Study& study) {
  return study.answer ? to_usi(study.answer->moves) : "";
}

std::vector<Move> usi_moves(std::string_view text) {
  std::vector<Move> moves;
  for (const std::string_view word : split_words(text)) {
    moves.push_back(parse_usi_move(word).value_or(Move{}));
  }
  return moves;
}

// What the brute force says of one check, against what the study says.
void expect_alternative(const Oracle& oracle, std::span<const Board> boards, int ply, Move check,
                        const Alternative* listed) {
  const Board checked = boards[ply - 1].after(check);
  const bool mates = kPlainComposer.is_mated(checked, kHorizon - 1);
  ASSERT_EQ(oracle.mates_within(checked, kHorizon - 1), mates) << to_usi(check);
  if (listed == nullptr) {
    ASSERT_FALSE(mates) << to_usi(check);
    return;
  }
  ASSERT_TRUE(replays_to_mate(boards[ply - 1], listed->moves, kPlainComposer));
  const int plies_left = static_cast<int>(boards.size()) - 1 - ply;
  const bool is_as_fast = kPlainComposer.is_mated(checked, plies_left);
  const bool keeps_off = PlainSearch{true, boards}.is_mated(checked, kHorizon - 1);
  ASSERT_EQ(oracle.keeping_off(boards).mates_within(checked, kHorizon - 1), keeps_off)
      << to_usi(check);
  switch (listed->kind) {
    case Alternative::kCook:
      for (const Board& board : boards_along(checked, std::span(listed->moves).subspan(1))) {
        EXPECT_FALSE((PlainSearch{true, boards}.is_barred(board, kBlack))) << to_usi(check);
      }
      EXPECT_TRUE(plies_left > 0 || ply == 1);
      break;
    case Alternative::kLastMove:
      EXPECT_EQ(plies_left, 0);
      break;
    case Alternative::kFreeChoice:
      EXPECT_TRUE(is_as_fast);
      break;
    default:
      EXPECT_FALSE(keeps_off) << to_usi(check);
      EXPECT_EQ(is_as_fast, listed->kind == Alternative::kOrder) << to_usi(check);
  }
}

TEST(Composer, LengthsAndCooksAgreeWithBruteForce) {
  constexpr std::size_t kMostChecks = 14;
  ThreadPool pool(1, 4 * kMebibyte);
  Random random(43);
  std::map<Alternative::Kind, int> by_kind;
  int shortened = 0;
  for (int settled = 0; settled < 1000;) {
    const Board board = small_problem(random);
    if (checks_of(board).size() > kMostChecks / 2) continue;
    SCOPED_TRACE(to_sfen(board));
    pool.begin_problem();
    Budget budget({});
    const Oracle oracle(pool, budget, {kBlack, Futility::kAll});
    const bool mates = oracle.mates_within(board, kHorizon);
    ASSERT_EQ(mates, kPlainComposer.mates(board, kHorizon));
    if (!mates) continue;
    const Line line = LineFinder(oracle).best_line(board, kHorizon);
    const AlternativeFinder finder(oracle, board, line.moves);
    std::vector<Alternative> others = finder.candidates();
    if (others.size() > kMostChecks || !line.settled || !finder.classify(others, 200)) continue;
    ++settled;

    ASSERT_TRUE(replays_to_mate(board, line.moves, kPlainComposer));
    ASSERT_TRUE(kPlainComposer.mates(board, line.plies));
    ASSERT_FALSE(kPlainComposer.mates(board, line.plies - 2));
    shortened += PlainSearch{}.mates(board, line.plies) ? 0 : 1;
    const std::vector<Board> boards = boards_along(board, line.moves);
    for (const Alternative& candidate : finder.candidates()) {
      const auto listed = std::ranges::find_if(others, [&](const Alternative& other) {
        return other.ply == candidate.ply && other.moves[0] == candidate.moves[0];
      });
      expect_alternative(oracle, boards, candidate.ply, candidate.moves[0],
                         listed == others.end() ? nullptr : &*listed);
    }
    for (const Alternative& other : others) ++by_kind[other.kind];
  }
  EXPECT_GT(shortened, 10);
  EXPECT_GE(by_kind.size(), 4U);
}

TEST(Composer, PrefersTheDefenceThatUsesUpTheHand) {
  const Study study = study_of(full("4Sg3/7k1/9/6B2/9/9/9/9/9 b GS 1"));
  EXPECT_TRUE(answer_of(study).starts_with("G*2c") && answer_of(study).ends_with("S*2b"));
  EXPECT_TRUE(std::ranges::any_of(study.variations.variations, [](const Variation& variation) {
    return to_usi(variation.moves[0]) == "2b1a" && variation.length() == 3 &&
           variation.left_in_hand.has(kSilver);
  }));
}

TEST(Composer, TakesNoSideLineThatOnlyFutileDropsMakeLong) {
  EXPECT_EQ(answer_of(study_of(full("4R+B3/8k/9/9/9/9/9/9/9 b S 1"))).substr(0, 9), "S*2c 1b1c");
}

TEST(Composer, NamesTheConventionThatTheLengthDependsOn) {
  const Study other_captor = study_of(full("l8/k8/pR7/2B6/9/9/9/9/9 b - 1"));
  EXPECT_EQ(answer_of(other_captor), "8c8d+");
  EXPECT_EQ(other_captor.conventions, std::vector{Futility::kDrops});
  const Study moved = study_of(parse_sfen("7lk/7p1/7G1/9/R8/6b2/9/9/9 b - 1"));
  EXPECT_EQ(answer_of(moved), "9e1e");
  EXPECT_EQ(moved.conventions, std::vector{Futility::kAll});
  EXPECT_TRUE(study_of(full("8k/7pp/6N2/9/9/9/9/9/R8 b - 1")).conventions.empty());
}

TEST(Composer, FindsACookAfterTheFirstMove) {
  const Study study = study_of(full("7sk/9/6N2/5p1S1/9/9/9/9/9 b GS 1"));
  EXPECT_TRUE(std::ranges::any_of(study.alternatives, [](const Alternative& other) {
    return other.kind == Alternative::kCook && other.ply == 3 && to_usi(other.moves[0]) == "G*2b";
  }));
  EXPECT_EQ(study.is_sound(), false);
}

// Of the first check that is listed as `move`.
std::string_view kind_of(const Board& board, std::string_view move) {
  for (const Alternative& other : study_of(board).alternatives) {
    if (to_usi(other.moves[0]) == move) return to_string(other.kind);
  }
  return "";
}

TEST(Composer, TellsOtherMatesFromCooks) {
  const Board two_knights = full("3nkn3/R2ppp2R/9/9/9/9/9/9/9 b 2N 1");
  EXPECT_EQ(answer_of(study_of(two_knights)), "N*4c 4b4c N*6c 6b6c 1b5b+");
  EXPECT_EQ(kind_of(two_knights, "N*6c"), "order");
  EXPECT_EQ(kind_of(two_knights, "1b5b"), "free-choice");
  EXPECT_EQ(kind_of(two_knights, "9b5b+"), "last-move");
  EXPECT_EQ(kind_of(parse_sfen("8k/9/6g2/6S2/7N1/9/9/9/9 b 2S 1"), "S*1b"), "detour");
}

const char* const kClassicThree = "3sks3/9/4S4/9/9/B8/9/9/9 b S 1";

TEST(Composer, GivesAVerdictAndThePiecesThatAreNotNeeded) {
  const Study sound = study_of(full(kClassicThree));
  EXPECT_EQ(sound.is_sound(), true);
  EXPECT_TRUE(sound.unneeded_pieces.empty() && sound.undecided_pieces.empty());
  const Study idle = study_of(full("3sks3/9/4S4/9/9/B8/9/9/8P b S 1"));
  EXPECT_EQ(idle.unneeded_pieces, std::vector{square_at(0, 8)});
  const Study spare = study_of(full("4k4/9/4P4/9/9/9/9/9/9 b GP 1"));
  EXPECT_EQ(std::ranges::count(spare.flaws(), "left-in-hand"), 1);
  EXPECT_EQ(study_of(full(kClassicThree), 1).is_sound(), std::nullopt);
}

TEST(Composer, RefutesEveryCheckOfAProblemWithoutAMate) {
  const Board board = full("3sks3/9/4S4/9/9/9/9/9/9 b S 1");
  const Study study = study_of(board);
  EXPECT_EQ(study.is_sound(), false);
  ASSERT_EQ(study.refutations.size(), checks_of(board).size());
  for (const auto& [check, defence] : study.refutations) {
    ASSERT_TRUE(MoveList(board.after(check)).contains(defence));
    EXPECT_FALSE(PlainSearch{}.mates(board.after(check).after(defence), 7));
  }
}

TEST(Judge, FindsTheFirstWrongPly) {
  struct Case {
    const char* sfen;
    const char* moves;
    int ply;
    Judgement::Fault fault;
  };
  const char* const tie = "4Sg3/7k1/9/6B2/9/9/9/9/9 b GS 1";
  const char* const rook = "8k/7pp/6N2/9/9/9/9/9/R8 b - 1";
  const std::vector<Case> cases = {
      {tie, "G*2c 2b3a S*2b", 0, Judgement::kNoFault},
      {tie, "G*2c 2b2a S*2b", 0, Judgement::kNoFault},
      {tie, "G*2c 2b1a 2c1b", 2, Judgement::kLeftInHand},
      {tie, "G*2c 2b3a", 3, Judgement::kUnfinished},
      {tie, "G*2c", 2, Judgement::kUnfinished},
      {tie, "G*2c 2b2c", 2, Judgement::kIllegal},
      {tie, "G*5e 2b2c", 1, Judgement::kNoCheck},
      {tie, "G*2a 2b2a S*9i", 1, Judgement::kNoMate},
      {rook, "9i9a+", 0, Judgement::kNoFault},
      {rook, "9i9a+ P*3a 9a3a", 2, Judgement::kFutile},
      {"4R+B3/8k/9/9/9/9/9/9/9 b S 1", "S*2c 1b1a 4a3b", 2, Judgement::kShorterDefence},
      {tie, "G*2c 2b2a 3d4c+ 2a1a S*1b", 3, Judgement::kSlowerMate}};
  Solver solver(1, 4 * kMebibyte);
  for (const auto& [sfen, moves, ply, fault] : cases) {
    const Judgement judgement = solver.judge(full(sfen), usi_moves(moves), {.nodes = 1'000'000});
    EXPECT_EQ(judgement.verdict, ply == 0 ? Judgement::kRight : Judgement::kWrong) << moves;
    EXPECT_EQ(judgement.ply, ply) << moves;
    EXPECT_EQ(judgement.fault, fault) << moves;
  }
  EXPECT_EQ(solver.judge(full(tie), usi_moves("G*2c 2b3a S*2b"), {.seconds = 0}).verdict,
            Judgement::kTimeout);
}

TEST(Composer, GivesThePublishedLengthOfDailyProblems) {
  REQUIRE_SHARED_DATA("tsume/daily.tsv");
  ThreadPool pool(1, 16 * kMebibyte);
  const auto rows = test::read_tsv(test::shared_data("tsume/daily.tsv"), true);
  for (std::size_t index = 0; index < rows.size(); index += 10) {
    const Board board = parse_sfen(rows[index][1]);
    pool.begin_problem();
    Budget budget({});
    const Line line = LineFinder({pool, budget, {board.side(), Futility::kAll}}).best_line(board);
    EXPECT_EQ(std::to_string(line.moves.size()), rows[index][2]) << rows[index][0];
    EXPECT_TRUE(line.left_in_hand.empty()) << rows[index][0];
  }
}

TEST(Solver, FindsAShortMateBehindAKingHunt) {
  REQUIRE_SHARED_DATA("tsume/daily.tsv");
  const auto rows = test::read_tsv(test::shared_data("tsume/daily.tsv"), true);
  const auto row =
      std::ranges::find_if(rows, [](const auto& r) { return r[0] == "daily-20231114"; });
  ASSERT_NE(row, rows.end());
  const Request request{.shortening_seconds = 0, .nodes = 500'000};
  EXPECT_EQ(Solver(1, 64 * kMebibyte).solve(parse_sfen((*row)[1]), request).result,
            Solution::kMate);
}

}  // namespace
}  // namespace yomikiri::mate
