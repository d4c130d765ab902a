#include "eval/policy/policy.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "eval/evaluator.h"
#include "eval/policy/features.h"
#include "shogi/moves/movegen.h"
#include "shogi/text/names.h"
#include "support/plain_native_network.h"
#include "support/plain_network.h"
#include "support/random_games.h"

namespace yomikiri::test {
namespace {

std::vector<Move> quiet_moves(const Board& board) {
  std::vector<Move> moves;
  std::ranges::copy_if(MoveList(board), std::back_inserter(moves),
                       [&](Move move) { return board.at(move.to()) == kNoPiece; });
  return moves;
}

std::vector<std::int16_t> scores_of(const policy::Policy& policy, const Board& board, Move last,
                                    const std::vector<Move>& moves) {
  std::vector<std::int16_t> scores(moves.size());
  policy.score(board, last, moves, scores.data());
  return scores;
}

// The same position, mirrored or with the sides exchanged.
struct Symmetry {
  bool exchanges_sides;

  Square operator()(Square square) const {
    return exchanges_sides ? rotated(square) : square_at(8 - file_of(square), rank_of(square));
  }
  Color operator()(Color color) const { return exchanges_sides ? ~color : color; }
  Move operator()(Move move) const {
    const Square to = (*this)(move.to());
    if (move.is_drop()) return Move::drop(move.dropped(), to);
    return (move.is_promotion() ? Move::promotion : Move::normal)((*this)(move.from()), to);
  }
  Board operator()(const Board& board) const {
    Board image;
    for (const Square square : board.occupied()) {
      const Piece piece = board.at(square);
      image.put(make_piece((*this)(color_of(piece)), type_of(piece)), (*this)(square));
    }
    for (const Color color : kColors) image.set_hand((*this)(color), board.hand(color));
    image.set_side((*this)(board.side()));
    return image;
  }
};

TEST(Policy, ScoresAMoveAsTheSumOfItsFeatures) {
  const std::vector<std::int16_t> weights = PlainNativeNetwork(64, 3).file.policy_weights;
  const policy::Policy policy(weights);
  for (const Board& board : scattered_boards(4, 40)) {
    if (!has_both_kings(board)) continue;
    const policy::Features features(board, Move{});
    const std::vector<Move> moves = quiet_moves(board);
    std::vector<std::int16_t> sums;
    for (const Move move : moves) {
      std::int16_t& sum = sums.emplace_back();
      const auto add = [&](int row) {
        sum += weights.at(32 * row + policy::column_of(board, move));
      };
      features.of_destination(move.to(), add);
      features.of_origin(move, add);
    }
    ASSERT_EQ(scores_of(policy, board, Move{}, moves), sums) << to_sfen(board);
  }
}

TEST(Policy, IsTheSameForEitherSideAndInAMirror) {
  const policy::Policy policy(PlainNativeNetwork(64, 3).file.policy_weights);
  const Game game = random_game(5, 160);
  std::set<int> values;
  for (int ply = 1; ply < game.plies(); ++ply) {
    const Board board = game.board_at(ply);
    const Move last = game.moves()[ply - 1];
    const std::vector<Move> moves = quiet_moves(board);
    const std::vector<std::int16_t> scores = scores_of(policy, board, last, moves);
    values.insert(scores.begin(), scores.end());
    for (const Symmetry image : {Symmetry{true}, Symmetry{false}}) {
      if (!image.exchanges_sides && file_of(board.king(board.side())) == 4) continue;
      std::vector<Move> images;
      std::ranges::transform(moves, std::back_inserter(images), image);
      ASSERT_EQ(scores_of(policy, image(board), image(last), images), scores) << to_sfen(board);
    }
  }
  EXPECT_GT(values.size(), 100U);
}

TEST(Policy, BuiltInOneSeesAFork) {
  const Board board =
      parse_sfen("lnsg3nl/4k1gs1/ppppppppp/9/2r1b4/9/PPP1PPPPP/1B5R1/LNSGKGS1L b N 1");
  const std::vector<Move> moves = quiet_moves(board);
  const auto scores = scores_of(*built_in_network()->policy(), board, Move{}, moves);
  EXPECT_EQ(to_usi(moves[std::ranges::max_element(scores) - scores.begin()]), "N*6g");
}

TEST(Policy, IsLentToOtherPeoplesNetworksAlone) {
  const PlainNetwork other({FeatureSet::kKp, 32, 8, 8}, 1);
  EXPECT_EQ(parse_network(other.file(), "nn.bin")->policy(), built_in_network()->policy());
  EXPECT_EQ(material_only()->policy(), nullptr);

  Evaluator evaluator;
  evaluator.reset(parse_sfen("4k4/9/9/9/9/9/9/9/9 b G 1"));
  EXPECT_EQ(evaluator.policy(), nullptr) << "it needs both kings";
}

}  // namespace
}  // namespace yomikiri::test
