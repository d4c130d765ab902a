#include <gtest/gtest.h>

#include <map>

#include "base/os/machine.h"
#include "mate/plain_mate.h"
#include "mate/solver.h"
#include "shogi/text/names.h"
#include "shogi/text/sfen.h"

namespace yomikiri::mate {
namespace {

TEST(Brinkmate, AgreesWithBruteForce) {
  Solver solver(1, 4 * kMebibyte);
  Random random(41);
  std::map<int, int> by_length;  // 0: none
  for (int count = 0; count < 1000; ++count) {
    const Board board = small_problem(random);
    const int plies = count % 10 == 0 ? 3 : 1;
    const Brinkmate found = solver.find_brinkmate(board, plies, {.nodes = 1'000'000}, kMatePlies);
    const int length = plainly_brinkmates(board, 1) ? 1 : plainly_brinkmates(board, plies) ? 3 : 0;
    ++by_length[length];
    ASSERT_EQ(found.result, length == 0 ? Brinkmate::kNone : Brinkmate::kFound) << to_sfen(board);
    ASSERT_EQ(found.moves.size(), length) << to_sfen(board);
    ASSERT_EQ(found.has_mate, PlainSearch{}.mates(board, kMatePlies)) << to_sfen(board);
    if (length == 0) continue;
    const std::vector<Board> boards = boards_along(board, found.moves);
    ASSERT_TRUE(found.shortest);
    ASSERT_TRUE(plainly_brinkmates_by(board, found.moves.front(), length)) << to_sfen(board);
    ASSERT_TRUE(plainly_brinkmates_by(boards[length - 1], found.moves.back(), 1)) << to_sfen(board);
    ASSERT_TRUE(replays_to_mate(after_passing(boards.back()), found.threat)) << to_sfen(board);
  }
  for (const int length : {0, 1, 3}) EXPECT_GT(by_length[length], 5) << length;
}

TEST(Brinkmate, RunningOutIsNeverNone) {
  const Board board = parse_sfen("7nl/7k1/5+P1pp/9/9/9/9/9/9 b RS2g 1");
  EXPECT_EQ(Solver(1, kMebibyte).find_brinkmate(board, 5, {.nodes = 1}).result,
            Brinkmate::kTimeout);
}

TEST(Threat, AgreesWithBruteForce) {
  constexpr int kDeepest = 5;
  Solver solver(1, 4 * kMebibyte);
  Random random(42);
  std::map<int, int> by_length;  // 0: none
  for (int settled = 0; settled < 1000;) {
    const Board before = small_problem(random);
    const MoveList moves(before);
    if (moves.empty()) continue;
    const Board board = before.after(moves[random.below(moves.size())]);
    const Solution threat = solver.find_threat(board, {.nodes = 2000});
    const auto length = static_cast<int>(threat.moves.size());
    if (threat.result != Solution::kNoMate && !threat.shortest) continue;
    ++settled;
    ++by_length[length];
    for (int plies = 1; plies <= kDeepest; plies += 2) {
      ASSERT_EQ(plainly_threatens(board, plies), length != 0 && length <= plies) << to_sfen(board);
    }
    ASSERT_TRUE(length == 0 || replays_to_mate(after_passing(board), threat.moves));
  }
  for (const int length : {0, 1, 3, 5}) EXPECT_GT(by_length[length], 15) << length;
}

}  // namespace
}  // namespace yomikiri::mate
