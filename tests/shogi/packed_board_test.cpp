#include "shogi/text/packed_board.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/random.h"
#include "shogi/rules/handicap.h"
#include "shogi/rules/validate.h"
#include "support/random_games.h"

namespace yomikiri::test {
namespace {

constexpr std::array kPackings = {Packing::kPackedSfen, Packing::kHuffmanCodedPos};

TEST(PackedBoard, KeepsEveryPosition) {
  std::vector<Board> boards = random_game_boards(1, 5, 200);
  std::ranges::copy_if(scattered_boards(2, 300), std::back_inserter(boards), has_both_kings);
  for (const Handicap& handicap : handicaps()) boards.push_back(handicap.board());
  boards.push_back(parse_sfen("k8/9/9/9/9/9/9/9/1K7 b 2R2B4G4S4N4L18P 1"));
  for (const Packing packing : kPackings) {
    for (const Board& board : boards) {
      ASSERT_TRUE(unpack_playable(pack(board, packing), packing) == board) << to_sfen(board);
    }
  }
}

TEST(PackedBoard, RefusesExactlyTheImpossiblePositions) {
  Random random(3);
  std::array<int, 2> verdicts{};
  for (const Board& board : random_game_boards(4, 20, 150)) {
    for (const Packing packing : kPackings) {
      PackedBoard packed = pack(board, packing);
      for (int flips = 0; flips < 2; ++flips) packed[random.below(32)] ^= 1 << random.below(8);
      const std::optional<Board> read = unpack(packed, packing);
      if (!read) continue;
      const bool is_possible = !why_impossible(*read);
      ASSERT_EQ(unpack_playable(packed, packing).has_value(), is_possible) << to_sfen(*read);
      ++verdicts[is_possible ? 1 : 0];
    }
  }
  EXPECT_GT(std::ranges::min(verdicts), 100);
  for (const int byte : {0, 255}) {
    PackedBoard packed;
    packed.fill(byte);
    packed[0] = 2;
    packed[1] = 40;
    EXPECT_FALSE(unpack(packed));
  }
}

}  // namespace
}  // namespace yomikiri::test
