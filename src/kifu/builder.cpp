#include "kifu/builder.h"

#include <fmt/core.h>

#include <utility>

#include "base/text.h"
#include "kifu/scanner.h"
#include "kifu/size_limits.h"
#include "kifu/start.h"
#include "shogi/moves/legal_move.h"
#include "shogi/moves/movegen.h"
#include "shogi/rules/piece_set.h"
#include "shogi/rules/validate.h"
#include "yomikiri/error.h"

namespace yomikiri::kifu {
namespace {

constexpr int kMaxWarnings = 20;

std::string over_limit(std::string_view what, int limit) {
  return fmt::format("more than the limit of {} {}", group_digits(limit), what);
}

// Whether an impossible position is wrong only in where pawns, lances or knights stand.
bool is_playable_diagram(const Board& board) {
  for (const PieceType type : kHandTypes) {
    if (count_in_play(board, type) > count_in_set(type)) return false;
  }
  for (const Square square : board.occupied()) {
    const Piece piece = board.at(square);
    if (type_of(piece) == kKing && board.king(color_of(piece)) != square) return false;
  }
  return !in_check(board, ~board.side());
}

// Whether Board::play() can make the move at all.
bool can_be_made(const Board& board, Move move) {
  const Piece target = board.at(move.to());
  if (move.is_drop()) return board.hand(board.side()).has(move.dropped()) && target == kNoPiece;
  const Bitboard own = board.pieces(board.side());
  return own.contains(move.from()) && !own.contains(move.to()) && type_of(target) != kKing &&
         (!move.is_promotion() || can_promote(type_of(board.at(move.from()))));
}

bool follows_gait(const Board& board, Move move) {
  if (move.is_drop()) return true;
  const Color us = board.side();
  const Square from = move.from();
  return attacks(us, type_of(board.at(from)), from, board.occupied()).contains(move.to()) &&
         (!move.is_promotion() || in_promotion_zone(us, from) || in_promotion_zone(us, move.to()));
}

// is_legal() takes it for granted that no file has two pawns of one side.
bool is_legal_in_composition(const Board& board, Move move) {
  if (!move.is_drop() || move.dropped() != kPawn) return is_legal(board, move);
  const Color us = board.side();
  for (const Square pawn : board.pawns() & board.pieces(us)) {
    if (file_of(pawn) == file_of(move.to())) return false;
  }
  return can_be_made(board, move) && relative_rank(us, move.to()) > 0 &&
         !in_check(board.after(move), us) &&
         !(pawn_check_square(board, us).contains(move.to()) &&
           is_pawn_drop_mate(board, us, move.to()));
}

bool speaks_of_foul(const Node& node) {
  return node.ending == Ending::kFoulWin || node.ending == Ending::kFoulLoss ||
         contains(node.comment, "反則") || contains(to_lower(node.comment), "illegal");
}

}  // namespace

void Builder::fail(std::string_view cause) const {
  throw InputError(fmt::format("{}, line {}: {}", source_, line_, cause));
}

void Builder::fail_move(std::string_view text, std::string_view cause) const {
  fail(fmt::format("move {}, {}: {}", plies() + 1, quote(text), cause));
}

void Builder::warn(std::string_view text) {
  if (++warnings_ > kMaxWarnings) return;
  reading_.warnings.push_back(fmt::format("{}, line {}: {}", source_, line_, text));
}

void Builder::warn_ignored(std::string_view line) {
  warn(warnings_ < kMaxWarnings ? "ignored " + quote(line) + ", which is no part of a record" : "");
}

void Builder::add_header(std::string_view key, std::string_view value) {
  record_.add_header(key, value);
  if (record_.headers.size() > kMaxHeaders) fail(over_limit("headers", kMaxHeaders));
}

void Builder::start(const Setup& setup, int line) {
  const int present_line = std::exchange(line_, line);
  if (reading_.games.size() == kMaxGamesInFile) fail(over_limit("games", kMaxGamesInFile));
  const bool is_even = setup.board == even_start();
  const std::optional<std::string> cause = is_even ? std::nullopt : why_impossible(setup.board);
  composed_ = cause.has_value();
  if (cause) {
    if (!is_playable_diagram(setup.board)) fail("impossible position: " + *cause);
    warn("the diagram could not arise in play: " + *cause);
  }
  line_ = present_line;
  record_.start = setup;
  constexpr int kUsualLength = 200;
  record_.nodes.reserve(kUsualLength);
  boards_.reserve(kUsualLength);
  boards_.push_back(setup.board);
}

Node& Builder::append() {
  if (++nodes_in_file_ > kMaxMovesInFile) fail(over_limit("moves in a file", kMaxMovesInFile));
  const int index = static_cast<int>(record_.nodes.size());
  int depth = path_.back().depth;
  if (replaced_ == kNoNode) {
    last().next = index;
  } else {
    if (++depth > kMaxVariationDepth) fail(over_limit("nested variations", kMaxVariationDepth));
    record_.nodes[std::exchange(replaced_, kNoNode)].alternative = index;
  }
  path_.push_back({index, depth});
  return record_.nodes.emplace_back();
}

void Builder::note_foul(Move move, std::string_view text) {
  const std::string cause = why_illegal(board(), move).value_or("it breaks the rules for pawns");
  if (!can_be_made(board(), move)) fail_move(text, cause);
  foul_ = Foul{line_, fmt::format("move {}, {}, is illegal: {}", plies() + 1, quote(text), cause),
               !follows_gait(board(), move)};
}

void Builder::check_open(std::string_view text) {
  if (foul_) {
    line_ = foul_->line;
    fail(foul_->message);
  }
  if (ended()) fail_move(text, "the game has already ended");
}

void Builder::play(const WrittenMove& written, std::string_view text) {
  check_open(text);
  std::string cause;
  const Square previous = last().move ? last().move.to() : kNoSquare;
  const Move move = resolve_move(written, board(), previous, cause);
  if (!move) fail_move(text, cause);
  play(move, text);
}

void Builder::play(Move move, std::string_view text) {
  check_open(text);
  if (plies() == kMaxGamePlies) fail(over_limit("moves in a game", kMaxGamePlies));
  const bool legal = composed_ ? is_legal_in_composition(board(), move) : is_legal(board(), move);
  if (!legal) note_foul(move, text);
  Node& node = append();
  node.move = move;
  node.foul = !legal;
  boards_.push_back(boards_.back());
  boards_.back().play(move);
}

void Builder::end(Ending ending, std::string_view words) {
  if (ended()) {
    if (last().ending != ending) warn("ignored a second ending");
    return;
  }
  Node& node = append();
  node.ending = ending;
  if (ending == Ending::kOther) node.closing_words = words;
}

void Builder::close_line() {
  if (!foul_) return;
  const int present_line = std::exchange(line_, foul_->line);
  const Node& move = record_.nodes[path_[plies()].node];
  if (foul_->needs_mention && !speaks_of_foul(move) && !speaks_of_foul(last())) {
    fail(foul_->message);
  }
  warn(foul_->message + "; it is kept as the foul that ends the game");
  line_ = present_line;
  foul_.reset();
}

void Builder::branch(int ply) {
  close_line();
  if (replaced_ != kNoNode) path_.push_back({replaced_, path_.back().depth});  // It was empty.
  if (ply < 1 || ply >= static_cast<int>(path_.size())) {
    fail(fmt::format("the variation replaces move {}, which the line before it lacks", ply));
  }
  replaced_ = path_[ply].node;
  while (record_.nodes[replaced_].alternative != kNoNode) {
    replaced_ = record_.nodes[replaced_].alternative;
  }
  path_.resize(ply);
  boards_.resize(ply);
}

void Builder::finish_game() {
  close_line();
  // Only a file of many games is worth the copy.
  if (!reading_.games.empty()) record_.nodes.shrink_to_fit();
  reading_.games.push_back(std::exchange(record_, {}));
  path_.assign(1, {});
  boards_.clear();
  replaced_ = kNoNode;
}

Reading Builder::finish_file() {
  if (started()) finish_game();
  if (reading_.games.empty()) fail("the file holds no game");
  if (warnings_ > kMaxWarnings) {
    reading_.warnings.push_back(
        fmt::format("{}: {} more warnings", source_, warnings_ - kMaxWarnings));
  }
  return std::move(reading_);
}

void Builder::end_by_csa_word(std::string_view word) {
  const Ending ending = parse_csa_ending(word, board().side());
  if (ending == Ending::kNone) warn("the ending " + quote(word) + " is unknown");
  end(ending == Ending::kNone ? Ending::kOther : ending, word);
}

}  // namespace yomikiri::kifu
