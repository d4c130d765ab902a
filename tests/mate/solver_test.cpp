#include "mate/solver.h"

#include <gtest/gtest.h>

#include "base/os/machine.h"
#include "mate/check_moves.h"
#include "mate/plain_mate.h"
#include "shogi/text/names.h"
#include "support/files.h"
#include "support/random_games.h"

namespace yomikiri::mate {
namespace {

std::vector<std::uint16_t> sorted_bits(const Move* begin, const Move* end) {
  std::vector<std::uint16_t> bits;
  for (const Move* move = begin; move != end; ++move) bits.push_back(move->bits());
  std::ranges::sort(bits);
  return bits;
}

TEST(CheckMoves, AreThoseOfTheFullGenerator) {
  std::array<Move, kMaxMoves> buffer{};
  Move* out = buffer.data();
  for (const Board& board : test::scattered_boards(31, 1500)) {
    std::vector<Move> checks;
    for (const Move move : MoveList(board)) {
      const Board after = board.after(move);
      if (!in_check(after)) continue;
      checks.push_back(move);
      const MoveList evasions(after);
      ASSERT_EQ(sorted_bits(out, generate_evasions(after, out)),
                sorted_bits(evasions.begin(), evasions.end()))
          << to_sfen(after);
    }
    ASSERT_EQ(sorted_bits(out, generate_checks(board, out)),
              sorted_bits(checks.data(), checks.data() + checks.size()))
        << to_sfen(board);
  }
}

TEST(Solver, AgreesWithBruteForce) {
  constexpr int kDeepest = 5;
  Solver solver(1, 4 * kMebibyte);
  Request request;
  request.nodes = 5000;
  std::array<int, kDeepest + 1> by_length{};  // 0: no mate
  for (const Board& board : test::scattered_boards(32, 500)) {
    const Solution solution = solver.solve(board, request);
    const auto length = static_cast<int>(solution.moves.size());
    if (solution.result == Solution::kNoMate) {
      ++by_length[0];
      ASSERT_FALSE(PlainSearch{}.mates(board, kDeepest)) << to_sfen(board);
    } else if (solution.result == Solution::kMate) {
      ASSERT_TRUE(replays_to_mate(board, solution.moves)) << to_sfen(board);
      if (!solution.shortest || length > kDeepest) continue;
      ++by_length[length];
      ASSERT_TRUE(PlainSearch{}.mates(board, length)) << to_sfen(board);
      ASSERT_FALSE(PlainSearch{}.mates(board, length - 2)) << to_sfen(board);
    }
  }
  for (const int length : {0, 1, 3, 5}) EXPECT_GT(by_length[length], 5) << length;
}

// Shogi Zuko, numbers 2 and 3.
const char* const kZuko2 = "9/9/3B3G1/6+p1n/7+p1/7k1/5BL1p/7G1/7+R+r b N2P2g4s2n3l13p 1";
const char* const kZuko3 =
    "2p1g+P3/1P1p1pp2/l1P1g1S+r1/P1B1P1+p2/1p3l3/1kN6/9/2+B6/1r7 b GS2N2Pg2sn2l5p 1";

TEST(Solver, WorksWithAFullTableAndOnSeveralThreads) {
  const Board board = parse_sfen(kZuko3);
  for (const int threads : {1, 3}) {
    ThreadPool pool(threads, kMebibyte);
    pool.begin_problem();
    const auto always = [](std::uint64_t) { return true; };
    EXPECT_TRUE(pool.ask({board, {kBlack}}, always).state.proven());
    EXPECT_TRUE(pool.ask({board, {kBlack}, 21}, always).state.disproven());
    EXPECT_GT(pool.collections(), 0);
  }
}

TEST(Solver, RunningOutIsNeverNoMate) {
  Request request;
  request.nodes = 1;
  EXPECT_EQ(Solver(1, kMebibyte).solve(parse_sfen(kZuko2), request).result, Solution::kTimeout);
}

TEST(Solver, SpendsItsWholeBudgetOnAComposer) {
  const Request request{.nodes = 60'000, .for_composer = true};
  const Solution solution = Solver(1, 16 * kMebibyte).solve(parse_sfen(kZuko3), request);
  EXPECT_EQ(solution.study.is_sound(), std::nullopt);
  EXPECT_GE(solution.nodes, request.nodes);
}

TEST(Solver, StopsSoonAfterItIsAskedTo) {
  Solver solver(1, 16 * kMebibyte);
  const Board board = parse_sfen(kZuko3);
  for (const int answers : {0, 30, 600}) {
    int asked = 0;
    const Request request{.for_composer = true, .is_stopped = [&] { return ++asked > answers; }};
    const std::uint64_t most = 400 * answers + 11'000;
    EXPECT_LT(solver.solve(board, request).nodes, most);
    asked = 0;
    EXPECT_LT(solver.find_brinkmate(board, 9, request).nodes, most);
    asked = 0;
    const Board checked = board.after(checks_of(board).front());
    const Defence defence = solver.defend(checked, request);
    EXPECT_LT(defence.nodes, most);
    ASSERT_FALSE(defence.moves.empty());
    EXPECT_TRUE(MoveList(checked).contains(defence.moves.front()));
  }
}

// The promotion fails only to the ban on pawn-drop mate.
TEST(Solver, DeclinesAPromotion) {
  const Board zuko_5 = parse_sfen("n+B1sS4/1R1g5/kLsB5/9/2n6/3L5/9/9/9 b 2Pr3gs2n2l16p 1");
  const Solution solution = Solver(1, 16 * kMebibyte).solve(zuko_5, {.shortening_seconds = 0});
  ASSERT_TRUE(replays_to_mate(zuko_5, solution.moves));
  EXPECT_FALSE(solution.moves.front().is_promotion());
}

class SharedProblems : public testing::TestWithParam<std::string> {};

TEST_P(SharedProblems, GetTheirVerdictAndLength) {
  const std::string name = "tsume/" + GetParam() + ".tsv";
  REQUIRE_SHARED_DATA(name);
  Solver solver(1, 64 * kMebibyte);
  Request request;
  const bool exact = GetParam().starts_with("mate");
  if (!exact) request.shortening_seconds = 0;
  for (const std::vector<std::string>& row : test::read_tsv(test::shared_data(name), true)) {
    const Board board = parse_sfen(row[1]);
    const Solution solution = solver.solve(board, request);
    EXPECT_EQ(solution.result, row[2] == "nomate" ? Solution::kNoMate : Solution::kMate) << row[0];
    EXPECT_EQ(replays_to_mate(board, solution.moves), row[2] != "nomate") << row[0];
    EXPECT_TRUE(!exact || std::to_string(solution.moves.size()) == row[2]) << row[0];
  }
}

INSTANTIATE_TEST_SUITE_P(, SharedProblems,
                         testing::Values("mate3", "mate5", "mate7", "nomate", "traps"),
                         [](const auto& set) { return set.param; });

}  // namespace
}  // namespace yomikiri::mate
