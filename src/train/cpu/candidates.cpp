#include "train/cpu/candidates.h"

#include <algorithm>
#include <cmath>

#include "shogi/moves/movegen.h"

namespace yomikiri::train {

std::vector<Move> draw_candidates(const Game& game, const policy::Policy& policy, std::size_t count,
                                  Random& random) {
  const Board& board = game.board();
  const KingSafety safety = king_safety(board, board.side());
  if (count == 0 || safety.checkers || !has_both_kings(board)) return {};
  std::array<Move, kMaxMoves> list;
  const auto generate = [&](MoveSet set) {
    return std::span(list.data(),
                     generate_moves(board, safety, set, NonPromotions::kUseful, list.data()));
  };
  const std::span quiets = generate(MoveSet::kQuiets);
  if (quiets.size() <= count) return {};
  std::array<std::int16_t, kMaxMoves> scores;
  policy.score(board, game.plies() > 0 ? game.moves().back() : Move{}, quiets, scores.data());

  // The highest logits after Gumbel noise are a draw without replacement (Kool et al., 2019).
  std::vector<std::pair<float, Move>> drawn;
  drawn.reserve(quiets.size());
  for (std::size_t i = 0; i < quiets.size(); ++i) {
    const float noise = -std::log(-std::log(static_cast<float>(random.fraction())));
    drawn.emplace_back(static_cast<float>(scores[i]) / policy::kLogitScale + noise, quiets[i]);
  }
  std::ranges::nth_element(drawn, drawn.begin() + count, std::greater{},
                           &std::pair<float, Move>::first);
  const std::span captures = generate(MoveSet::kCaptures);
  std::vector<Move> moves(captures.begin(), captures.end());
  for (const auto& [logit, move] : std::span(drawn).first(count)) moves.push_back(move);
  return moves;
}

}  // namespace yomikiri::train
