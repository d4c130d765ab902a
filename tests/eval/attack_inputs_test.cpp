#include "eval/native/attack_inputs.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "support/plain_attack_inputs.h"
#include "support/random_games.h"

namespace yomikiri::test {
namespace {

TEST(AttackInputs, AreThoseOfThePlainDefinition) {
  std::vector<Board> boards = random_game_boards(1, 4, 200);
  std::ranges::copy_if(scattered_boards(2, 600), std::back_inserter(boards), has_both_kings);
  std::set<int> seen;
  for (const Board& board : boards) {
    native::AttackInputs inputs;
    inputs.find(board);
    for (const Color view : kColors) {
      const std::vector<int> plain = plain_attack_inputs(board, view);
      ASSERT_EQ(std::multiset<int>(inputs[view].begin(), inputs[view].end()),
                std::multiset<int>(plain.begin(), plain.end()))
          << to_sfen(board) << ", view " << int{view};
      seen.insert(plain.begin(), plain.end());
    }
  }
  EXPECT_GT(seen.size(), 900U) << "most inputs should have been reached";
  EXPECT_EQ(*seen.rbegin(), native::AttackInputs::kCount - 1);
}

}  // namespace
}  // namespace yomikiri::test
