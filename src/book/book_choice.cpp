#include "book/book_choice.h"

#include <algorithm>
#include <tuple>

#include "shogi/moves/movegen.h"

namespace yomikiri {
namespace {

Board with_colours_swapped(const Board& board) {
  Board swapped;
  for (const Square square : board.occupied()) {
    const Piece piece = board.at(square);
    swapped.put(make_piece(~color_of(piece), type_of(piece)), rotated(square));
  }
  for (const Color color : kColors) swapped.set_hand(~color, board.hand(color));
  swapped.set_side(~board.side());
  return swapped;
}

Move with_colours_swapped(Move move) {
  if (!move) return move;
  const Square to = rotated(move.to());
  if (move.is_drop()) return Move::drop(move.dropped(), to);
  const Square from = rotated(move.from());
  return move.is_promotion() ? Move::promotion(from, to) : Move::normal(from, to);
}

std::vector<BookMove> listed_moves(const Book& book, const Game& game, const BookPolicy& policy) {
  std::optional<int> number;
  if (!policy.ignore_move_number) number = game.move_number();
  std::vector<BookMove> moves = book.find(game.board(), number);
  if (!moves.empty() || !policy.try_flipped) return moves;
  moves = book.find(with_colours_swapped(game.board()), number);
  for (BookMove& entry : moves) {
    entry.move = with_colours_swapped(entry.move);
    entry.reply = with_colours_swapped(entry.reply);
  }
  return moves;
}

// A book knows nothing of the game so far, so its move may complete a perpetual check.
bool is_playable_from_book(Game& game, Move move) {
  if (!is_legal(game.board(), move)) return false;
  game.play(move);
  const bool loses = game.result().winner == game.board().side();
  game.undo();
  return !loses;
}

}  // namespace

BookCandidates book_candidates(const Book& book, const Game& game, const BookPolicy& policy) {
  if (game.move_number() > policy.last_move_number) return {};
  BookCandidates candidates{listed_moves(book, game, policy), {}};
  std::vector<BookMove>& moves = candidates.moves;
  if (moves.empty()) return candidates;
  const auto rule_out = [&](std::string_view objection, auto is_unfit) {
    if (std::erase_if(moves, is_unfit) > 0 && moves.empty()) candidates.objection = objection;
  };

  Game trial = game;
  rule_out("illegal", [&](const BookMove& m) { return !is_playable_from_book(trial, m.move); });
  if (moves.empty()) return candidates;

  // As in YaneuraOu, the first-ranked move sets the measure for the others.
  std::ranges::stable_sort(moves, std::greater{},
                           [](const BookMove& m) { return std::tuple(m.count, m.score); });
  const BookMove first = moves.front();
  const bool is_shallow =
      policy.least_depth > 0 && first.depth && *first.depth < policy.least_depth;
  rule_out("below BookDepthLimit", [&](const BookMove&) { return is_shallow; });
  const std::int64_t least = std::int64_t{first.score} - policy.score_margin;
  std::erase_if(moves, [&](const BookMove& m) { return m.score < least; });
  const Color us = game.board().side();
  rule_out(us == kBlack ? "below BookEvalBlackLimit" : "below BookEvalWhiteLimit",
           [&](const BookMove& m) { return m.score < policy.least_score[us]; });

  for (BookMove& entry : moves) {
    if (!is_legal(game.board().after(entry.move), entry.reply)) entry.reply = Move{};
  }
  return candidates;
}

BookMove pick_book_move(const std::vector<BookMove>& moves, const BookPolicy& policy,
                        Random& random) {
  const bool by_count = policy.weigh_by_count && std::ranges::any_of(moves, &BookMove::count);
  const auto weight = [&](const BookMove& entry) {
    return by_count ? static_cast<double>(entry.count) : 1.0;
  };
  return moves[random.weighted_index(moves, weight)];
}

}  // namespace yomikiri
