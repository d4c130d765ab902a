#include "mate/solver.h"

#include <gtest/gtest.h>

#include "base/os/machine.h"
#include "mate/check_moves.h"
#include "shogi/text/names.h"
#include "support/files.h"
#include "support/random_games.h"

namespace yomikiri::mate {
namespace {

// Every check against every reply, with no table.
bool mates_by_brute_force(const Board& board, int plies) {
  return plies > 0 && std::ranges::any_of(MoveList(board), [&](Move check) {
           const Board checked = board.after(check);
           return in_check(checked) && std::ranges::all_of(MoveList(checked), [&](Move reply) {
                    return mates_by_brute_force(checked.after(reply), plies - 2);
                  });
         });
}

bool replays_to_mate(Board board, const std::vector<Move>& line) {
  const Color attacker = board.side();
  for (const Move move : line) {
    if (!MoveList(board).contains(move)) return false;
    board.play(move);
    if (board.side() != attacker && !in_check(board)) return false;
  }
  return board.side() != attacker && MoveList(board).empty();
}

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
      ASSERT_FALSE(mates_by_brute_force(board, kDeepest)) << to_sfen(board);
    } else if (solution.result == Solution::kMate) {
      ASSERT_TRUE(replays_to_mate(board, solution.moves)) << to_sfen(board);
      if (!solution.shortest || length > kDeepest) continue;
      ++by_length[length];
      ASSERT_TRUE(mates_by_brute_force(board, length)) << to_sfen(board);
      ASSERT_FALSE(mates_by_brute_force(board, length - 2)) << to_sfen(board);
    }
  }
  for (const int length : {0, 1, 3, 5}) EXPECT_GT(by_length[length], 5) << length;
}

// Shogi Zuko, number 2.
const char* const kZuko2 = "9/9/3B3G1/6+p1n/7+p1/7k1/5BL1p/7G1/7+R+r b N2P2g4s2n3l13p 1";

TEST(Solver, WorksWithAFullTableAndOnSeveralThreads) {
  const Board board = parse_sfen(
      "2p1g+P3/1P1p1pp2/l1P1g1S+r1/P1B1P1+p2/1p3l3/1kN6/9/2+B6/1r7 b GS2N2Pg2sn2l5p 1");  // Number
                                                                                          // 3
  for (const int threads : {1, 3}) {
    ThreadPool pool(threads, kMebibyte);
    pool.begin_problem();
    const auto always = [](std::uint64_t) { return true; };
    EXPECT_TRUE(pool.ask({board, kBlack}, always).state.proven());
    EXPECT_TRUE(pool.ask({board, kBlack, 21}, always).state.disproven());
    EXPECT_GT(pool.collections(), 0);
  }
}

TEST(Solver, RunningOutIsNeverNoMate) {
  Request request;
  request.nodes = 1;
  EXPECT_EQ(Solver(1, kMebibyte).solve(parse_sfen(kZuko2), request).result, Solution::kTimeout);
}

TEST(Solver, ServesComposers) {
  Request request;
  request.for_composer = true;
  Solver solver(1, kMebibyte);
  // The rook takes whatever is dropped, and nothing else defends.
  const Solution futile =
      solver.solve(with_full_hand(parse_sfen("8k/7pp/9/9/9/9/9/9/R8 b - 1")), request);
  EXPECT_EQ(futile.result, Solution::kNoMate);
  const Solution two = solver.solve(parse_sfen("8k/9/7P1/9/9/9/9/9/9 b 2G 1"), request);
  EXPECT_EQ(to_usi(two.moves), "G*2b");
  const Solution line =
      solver.solve(with_full_hand(parse_sfen("8k/7pp/6N2/9/9/9/9/9/R8 b - 1")), request);
  EXPECT_GT(line.moves.size(), 1U);
  EXPECT_EQ(line.composer_moves.value_or(line.moves).size(), 1U);
  EXPECT_FALSE(line.other_first_moves.empty());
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
