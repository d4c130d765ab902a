#include "shogi/rules/game.h"

#include <fmt/core.h>

#include <cassert>

#include "base/text.h"
#include "shogi/moves/legal_move.h"
#include "shogi/moves/movegen.h"
#include "shogi/text/names.h"
#include "shogi/text/pasted.h"
#include "yomikiri/error.h"

namespace yomikiri {

std::string to_string(const GameResult& result) {
  if (!result.is_over()) return std::string(to_string(result.reason));
  return fmt::format("{}:{}",
                     result.winner ? to_lower(english_name(*result.winner)) + "-wins" : "draw",
                     to_string(result.reason));
}

Game::Game(const Setup& setup) : boards_{setup.board}, first_move_number_(setup.move_number) {}

std::string Game::usi_position() const {
  const std::string start = to_sfen(boards_.front(), first_move_number_);
  std::string text = start == kStartSfen ? "position startpos" : "position sfen " + start;
  return moves_.empty() ? text : text + " moves " + to_usi(moves_);
}

void Game::play(Move move) {
  assert(is_legal(board(), move));
  boards_.push_back(boards_.back());
  boards_.back().play(move);
  moves_.push_back(move);
}

void Game::undo() {
  boards_.pop_back();
  moves_.pop_back();
}

void Game::play_usi(std::string_view moves) {
  const std::vector<std::string_view> words = split_words(moves);
  if (moves_.size() + words.size() > kMaxGamePlies) {
    throw InputError(fmt::format("the game is longer than the limit of {} moves", kMaxGamePlies));
  }
  for (const std::string_view word : words) {
    try {
      play(parse_legal_move(board(), word));
    } catch (const InputError& error) {
      throw InputError(fmt::format("move {}: {}", plies() + 1, error.what()));
    }
  }
}

bool Game::checked_throughout(Color color, int since_ply) const {
  for (int ply = since_ply + 1; ply <= plies(); ++ply) {
    if (boards_[ply].side() != color && !in_check(boards_[ply])) return false;
  }
  return true;
}

GameResult Game::result(const GameRules& rules) const {
  if (rules.entering_king == EnteringKingRule::kTry && plies() > 0 &&
      moves_.back() == try_move(boards_[plies() - 1])) {
    return {EndReason::kTry, ~board().side()};
  }
  int occurrences = 1;
  for (int ply = plies() - 2; ply >= 0; ply -= 2) {
    if (boards_[ply] != board() || ++occurrences < 4) continue;
    for (const Color color : {~board().side(), board().side()}) {
      if (checked_throughout(color, ply)) return {EndReason::kPerpetualCheck, ~color};
    }
    return {EndReason::kRepetition, std::nullopt};
  }
  if (MoveList(board()).empty()) return {EndReason::kNoLegalMove, ~board().side()};
  if (rules.max_moves > 0 && move_number() > rules.max_moves)
    return {EndReason::kMoveLimit, std::nullopt};
  return {};
}

GameResult Game::result_of_declaring(EnteringKingRule rule) const {
  const Declaration declaration = declare(board(), rule);
  if (declaration == Declaration::kInvalid) return {EndReason::kFalseDeclaration, ~board().side()};
  if (declaration == Declaration::kDraw) return {EndReason::kDeclaration, std::nullopt};
  return {EndReason::kDeclaration, board().side()};
}

Game parse_game(std::string_view pasted) {
  const std::string plain = plain_position_text(pasted);
  const std::string_view text = plain;
  std::string position;
  std::string_view moves;
  for (const std::string_view word : split_words(text)) {
    if (word == "moves") {
      moves = text.substr(word.data() + word.size() - text.data());
      break;
    }
    if (position.empty() && (word == "position" || word == "sfen")) continue;
    position.append(position.empty() ? "" : " ").append(word);
  }
  if (position.starts_with("startpos ")) {
    throw InputError(fmt::format("expected 'moves' after 'startpos' in {}", quote(position)));
  }
  Game game(parse_setup(position == "startpos" ? kStartSfen : position));
  game.play_usi(moves);
  return game;
}

}  // namespace yomikiri
