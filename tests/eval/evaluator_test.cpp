#include "eval/evaluator.h"

#include <gtest/gtest.h>

#include "shogi/text/sfen.h"
#include "support/files.h"
#include "support/plain_network.h"
#include "support/random_games.h"

namespace yomikiri::test {
namespace {

int value_of(const Board& board, std::shared_ptr<const Network> network = nullptr,
             int fv_scale = kDefaultFvScale) {
  Evaluator evaluator(std::move(network), fv_scale);
  evaluator.reset(board);
  return evaluator.evaluate(board);
}

int built_in_after(std::string_view moves) {
  Game game;
  game.play_usi(moves);
  return value_of(game.board());
}

std::shared_ptr<const Network> network_of(const PlainNetwork& plain) {
  return parse_network(plain.file(), "random");
}

TEST(Evaluator, ReproducesThePublishedVectors) {
  REQUIRE_SHARED_DATA("nets/kp256-vectors.tsv");
  const std::array networks = {load_network(shared_data("nets/suisho-petite-kp256.nn.bin")),
                               load_network(shared_data("nets/yaneuraou-20190115-kp256.nn.bin"))};
  const auto rows = read_tsv(shared_data("nets/kp256-vectors.tsv"), false);
  ASSERT_GT(rows.size(), 100U);
  for (const auto& row : rows) {
    EXPECT_EQ(value_of(parse_sfen(row[0]), networks[0]), std::stoi(row[1])) << row[0];
    EXPECT_EQ(value_of(parse_sfen(row[0]), networks[1]), std::stoi(row[2])) << row[0];
  }
}

TEST(Evaluator, ScalesTowardZeroAndClamps) {
  int rounded_up = 0;
  int clamped = 0;
  for (int seed = 0; seed < 8; ++seed) {
    const PlainNetwork plain({FeatureSet::kKp, 16, 16, 256}, seed);
    const auto network = network_of(plain);
    for (const Board& board : random_game_boards(seed, 1, 8)) {
      const int output = plain.output(board);
      EXPECT_EQ(value_of(board, network, 24), output / 24);
      EXPECT_EQ(value_of(board, network, 1), std::clamp(output, -31753, 31753));
      rounded_up += output % 24 < 0 ? 1 : 0;
      clamped += std::abs(output) > 31753 ? 1 : 0;
    }
  }
  EXPECT_GT(rounded_up, 0);
  EXPECT_GT(clamped, 0);
}

TEST(Evaluator, CatchesUpOverTheDeepestPath) {
  const PlainNetwork plain({FeatureSet::kKp, 64, 32, 32}, 1);
  Evaluator evaluator(network_of(plain));
  Game game;
  evaluator.reset(game.board());
  while (game.plies() < Evaluator::kMaxDepth) game.play_usi("2h3h 5a5b 3h2h 5b5a");
  for (int ply = 0; ply < game.plies(); ++ply)
    evaluator.push(game.board_at(ply), game.moves()[ply]);
  for (int ply = game.plies(); ply > 0; --ply, evaluator.pop()) {
    ASSERT_EQ(evaluator.evaluate(game.board_at(ply)), plain.output(game.board_at(ply)) / 16);
  }
}

TEST(Evaluator, CountsMaterialWhenAKingIsMissing) {
  const auto network = network_of(PlainNetwork({FeatureSet::kKp, 16, 16, 16}, 1));
  EXPECT_EQ(value_of(parse_sfen("4k4/9/4P4/9/9/9/9/9/9 b Gp 1"), network), 540);
  EXPECT_EQ(value_of(parse_sfen("4k4/9/4P4/9/9/9/9/9/9 w Gp 1")), -540);
}

TEST(BuiltInNetwork, TreatsBothColoursAlike) {
  for (const Board& board : random_game_boards(5, 3, 120)) {
    Board turned;
    for (const Square square : board.occupied()) {
      turned.put(static_cast<Piece>(board.at(square) ^ 16), rotated(square));
    }
    for (const Color color : kColors) turned.set_hand(~color, board.hand(color));
    turned.set_side(~board.side());
    ASSERT_EQ(value_of(board), value_of(turned)) << to_sfen(board);
  }
}

TEST(BuiltInNetwork, HasLearnedTheFirstLessons) {
  EXPECT_LT(std::abs(built_in_after("")), 200);
  EXPECT_LT(built_in_after("7g7f 3c3d 8h3c+ 2b3c"), -700) << "a bishop is lost";
  EXPECT_LT(built_in_after("5g5f 3c3d 5i5h 8c8d 5h5g 8d8e 5g4f 7a7b"), -100) << "a bare king";
}

TEST(Evaluator, CountsMaterialOnRequest) {
  Game game;
  game.play_usi("7g7f 3c3d 8h2b+");
  EXPECT_EQ(value_of(game.board(), load_network("material")), -(855 + 945));
}

}  // namespace
}  // namespace yomikiri::test
