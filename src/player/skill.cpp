#include "player/skill.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "eval/material.h"
#include "search/heuristics/see.h"
#include "shogi/moves/checks.h"
#include "shogi/moves/movegen.h"

namespace yomikiri::player {
namespace {

// Salience is a logit, and 0 for the likeliest quiet move.
constexpr double kSoundCapture = 1.5;
constexpr double kLosingCapture = -2.5;
constexpr double kPerPawnCaptured = 0.2;
constexpr double kRecapture = 3;
constexpr double kPerDistantSquare = -0.5;  // A bishop across the board is easily overlooked.
constexpr double kCheck = 0.5;
constexpr double kMateInOne = 6;

struct Candidate {
  Move move;
  double salience;
};

std::vector<Move> moves_of(const Board& board, MoveSet set, const search::Settings& settings) {
  std::array<Move, kMaxMoves> list;
  const auto kept = settings.all_legal_moves ? NonPromotions::kAll : NonPromotions::kUseful;
  return {list.data(),
          generate_moves(board, king_safety(board, board.side()), set, kept, list.data())};
}

double capture_salience(const Board& board, Move move, Move last) {
  if (search::static_exchange(board, move) < 0) return kLosingCapture;
  const int distance = std::max(std::abs(file_of(move.from()) - file_of(move.to())),
                                std::abs(rank_of(move.from()) - rank_of(move.to())));
  const int pawns = piece_value(type_of(board.at(move.to()))) / kPawnValue;
  return kSoundCapture + kPerPawnCaptured * pawns + kPerDistantSquare * std::max(distance - 2, 0) +
         (last && last.to() == move.to() ? kRecapture : 0);
}

std::vector<Candidate> candidates_of(const Game& game, const search::Settings& settings) {
  const Board& board = game.board();
  const Move last = game.moves().empty() ? Move{} : game.moves().back();
  std::vector<Candidate> candidates;
  for (const Move move : moves_of(board, MoveSet::kCaptures, settings)) {
    candidates.push_back({move, capture_salience(board, move, last)});
  }

  const std::vector<Move> quiets = moves_of(board, MoveSet::kQuiets, settings);
  std::vector<std::int16_t> logits(quiets.size());
  const policy::Policy* policy = settings.evaluation().policy();
  if (policy != nullptr && has_both_kings(board)) policy->score(board, last, quiets, logits.data());
  const int likeliest = logits.empty() ? 0 : std::ranges::max(logits);
  for (std::size_t i = 0; i < quiets.size(); ++i) {
    candidates.push_back({quiets[i], (logits[i] - likeliest) / double{policy::kLogitScale}});
  }

  const Checks checks(board);
  for (auto& [move, salience] : candidates) {
    if (!checks.gives_check(board, move)) continue;
    salience = MoveList(board.after(move)).empty() ? kMateInOne : salience + kCheck;
  }
  return candidates;
}

}  // namespace

Sight sight_of(int level) {
  return {1 + level / 2.0 + level * level / 20.0, 1 + level,
          static_cast<std::uint64_t>(12 * std::pow(1.4, level))};
}

std::vector<Move> noticed_moves(const Game& game, const search::Settings& settings, int count,
                                Random& random) {
  if (in_check(game.board())) return moves_of(game.board(), MoveSet::kAll, settings);
  std::vector<Candidate> candidates = candidates_of(game, settings);
  std::vector<Move> moves;
  while (std::ssize(moves) < count && !candidates.empty()) {
    const std::size_t drawn = random.weighted_index(
        candidates, [](const Candidate& candidate) { return std::exp(candidate.salience); });
    moves.push_back(candidates[drawn].move);
    candidates.erase(candidates.begin() + static_cast<std::ptrdiff_t>(drawn));
  }
  return moves;
}

search::Limits within_sight(search::Limits limits, const Game& game,
                            const search::Settings& settings, Random& random) {
  if (settings.skill_level >= search::kFullSkill) return limits;
  const Sight sight = sight_of(std::max(settings.skill_level, 0));
  limits.depth = limits.depth > 0 ? std::min(limits.depth, sight.depth) : sight.depth;
  limits.soft_nodes =
      limits.soft_nodes > 0 ? std::min(limits.soft_nodes, sight.nodes) : sight.nodes;
  // A try wins at once, and no salience knows of it.
  const bool can_try =
      settings.entering_king_rule == EnteringKingRule::kTry && try_move(game.board());
  if (limits.search_moves.empty() && !can_try) {
    const int count = static_cast<int>(sight.moves + random.fraction());
    limits.search_moves = noticed_moves(game, settings, std::max(count, settings.multi_pv), random);
  }
  return limits;
}

}  // namespace yomikiri::player
