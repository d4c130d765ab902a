#include "kifu/reading/builder.h"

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
#include "shogi/text/names.h"

namespace yomikiri::kifu {
namespace {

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

bool is_piece_move(const Board& board, Move move) {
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

std::string verdict_text(Verdict verdict, Color side) {
  if (verdict == Verdict::kNobodyWins) return "nobody wins";
  return fmt::format("{} wins", english_name(verdict == Verdict::kMoverWins ? side : ~side));
}

void set_ending(Node& node, Ending ending, std::string_view words) {
  node.ending = ending;
  node.closing_words = ending == Ending::kOther ? words : "";
}

}  // namespace

void Builder::fail_move(std::string_view text, std::string_view cause) const {
  fail(fmt::format("move {}, {}: {}", plies() + 1, quote(text), cause));
}

void Builder::add_header(std::string_view key, std::string_view value) {
  record_.add_header(key, value);
  if (record_.headers.size() > kMaxHeaders) fail_limit("headers", kMaxHeaders);
}

void Builder::start(const Setup& setup, int line_of_position, Square previous) {
  const int present_line = line();
  at_line(line_of_position);
  const bool is_even = setup.board == even_start();
  const std::optional<std::string> cause = is_even ? std::nullopt : why_impossible(setup.board);
  composed_ = cause.has_value();
  if (cause) {
    if (!is_playable_diagram(setup.board)) fail("impossible position: " + *cause);
    warn("the diagram could not arise in play: " + *cause);
  }
  at_line(present_line);
  record_.start = setup;
  before_start_ = previous;
  tree_.start(setup.board);
}

void Builder::note_foul(Move move, std::string_view text) {
  const std::string cause = why_illegal(board(), move).value_or("it breaks the rules for pawns");
  if (!can_be_made(board(), move)) fail_move(text, cause);
  foul_ = Foul{line(), fmt::format("move {}, {}, is illegal: {}", plies() + 1, quote(text), cause),
               !is_piece_move(board(), move), plies() + 1};
}

// People may overlook a check or a second pawn, and play on.
void Builder::play_past_foul(std::string_view text) {
  if (!foul_) return;
  if (foul_->needs_mention) {
    at_line(foul_->line);
    fail(foul_->message);
  }
  if (plies() == kMaxGamePlies) fail_limit("moves in a game", kMaxGamePlies);
  foul_->sequel.add_comment(fmt::format("{} {}", ++foul_->written_plies, text));
}

void Builder::play(const WrittenMove& written, std::string_view text) {
  if (ended()) fail_move(text, "the game has already ended");
  if (foul_) return play_past_foul(text);
  std::string cause;
  const Square previous = last().move ? last().move.to() : before_start_;
  const Move move = resolve_move(written, board(), previous, cause);
  if (!move) fail_move(text, cause);
  play(move, text);
}

void Builder::play(Move move, std::string_view text) {
  if (ended()) fail_move(text, "the game has already ended");
  if (foul_) return play_past_foul(text);
  if (plies() == kMaxGamePlies) fail_limit("moves in a game", kMaxGamePlies);
  const bool legal = composed_ ? is_legal_in_composition(board(), move) : is_legal(board(), move);
  if (!legal) note_foul(move, text);
  tree_.append(move).foul = !legal;
}

void Builder::end(Ending ending, std::string_view words) {
  if (ended()) {
    if (last().ending != ending) warn("ignored a second ending");
  } else if (is_past_foul()) {
    last().ending = ending;
    last().add_comment(ending_words(ending, words));
  } else {
    set_ending(tree_.append(Move{}), ending, words);
  }
}

void Builder::end_by_csa_word(std::string_view word) {
  const Ending ending = parse_csa_ending(word, board().side());
  if (ending == Ending::kNone) warn("the ending " + quote(word) + " is unknown");
  end(ending == Ending::kNone ? Ending::kOther : ending, word);
}

Verdict Builder::verdict_on_line() {
  if (foul_) return Verdict::kMoverWins;
  return verdict_of(last().ending, last().closing_words, board().side());
}

void Builder::state_result(std::string_view words) {
  if (is_past_foul()) return last().add_comment(words);
  const Color side = board().side();
  const Ending stated = parse_summary(words, side, foul_.has_value());
  const Verdict verdict = verdict_of(stated, words, side);
  if (!ended()) end(stated, words);
  if (verdict == verdict_on_line() || !(winner_named_in(words) || is_draw(stated))) return;
  warn(fmt::format("by the stated result {}, but by the {} {}; the {} is kept",
                   verdict_text(verdict, side), foul_ ? "foul" : "ending",
                   verdict_text(verdict_on_line(), side), foul_ ? "foul" : "stated result"));
  if (!foul_) set_ending(last(), stated, words);
}

// A comment may give the ending where the record has none, or where it has only a stand-in. The
// lines after it are about the ending.
void Builder::take_ending_from_comment() {
  const int ply = plies();
  Node& noted = find_ending_note(last().comment) ? last() : tree_.at_ply(ply);
  const std::optional<EndingNote> note = find_ending_note(noted.comment);
  if (!note) return;
  const std::string words(note->words);
  const Ending stated = parse_summary(words, board().side(), foul_.has_value());
  if (ended() ? words != ending_words(stated, words) ||
                    verdict_of(stated, words, board().side()) != verdict_on_line()
              : !is_bare_ending(words)) {
    return;
  }
  const std::string sequel(note->after);
  noted.comment.resize(note->before.size());
  if (!ended()) end(stated, words);
  set_ending(last(), stated, words);
  last().comment += sequel;
}

// Programs differ on whose turn a closing "illegal move" speaks of. The move itself settles it.
void Builder::close_line_after_foul() {
  if (!foul_) return;
  const int present_line = line();
  const Foul foul = *std::move(foul_);
  foul_.reset();
  at_line(foul.line);
  if (foul.needs_mention && !speaks_of_foul(tree_.at_ply(plies())) && !speaks_of_foul(last())) {
    fail(foul.message);
  }
  warn(fmt::format("{}; it is kept as the foul that ends the game, and {}{}", foul.message,
                   verdict_text(Verdict::kMoverWins, board().side()),
                   foul.sequel.comment.empty() ? "" : "; what follows it is kept as a comment"));
  at_line(present_line);
  if (!ended()) end(Ending::kFoulWin);
  set_ending(last(), Ending::kFoulWin, "");
  last().comment += foul.sequel.comment;
}

void Builder::close_line() {
  if (tree_.is_at_branch()) return;
  if (!is_past_foul()) take_ending_from_comment();
  close_line_after_foul();
}

void Builder::branch(int ply) {
  if (foul_ && is_past_foul() && ply > tree_.plies() && ply <= kMaxGamePlies) {
    foul_->written_plies = ply - 1;
    foul_->sequel.ending = Ending::kNone;
    return foul_->sequel.add_comment(fmt::format("変化：{}手", ply));
  }
  close_line();
  tree_.branch(ply);
}

void Builder::finish_game() {
  close_line();
  record_.nodes = tree_.take_nodes();
  if (!games_.empty()) record_.nodes.shrink_to_fit();
  games_.push_back(std::exchange(record_, {}));
  tree_ = MoveTree(*this);
}

std::vector<Record> Builder::finish() {
  if (started()) finish_game();
  if (games_.empty()) fail("the file holds no game");
  return std::move(games_);
}

}  // namespace yomikiri::kifu
