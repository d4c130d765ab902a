#include "shogi/rules/game.h"

#include <fmt/core.h>

#include <cassert>

#include "base/text.h"
#include "shogi/moves/legal_move.h"
#include "shogi/moves/movegen.h"
#include "shogi/text/names.h"
#include "yomikiri/error.h"

namespace yomikiri {

std::string to_string(const GameResult& result) {
  if (result.reason == GameResult::kOngoing) return "ongoing";
  if (!result.winner) return "draw:repetition";
  return fmt::format(
      "{}-wins:{}", to_lower(english_name(*result.winner)),
      result.reason == GameResult::kPerpetualCheck ? "perpetual-check" : "no-legal-move");
}

Game::Game(const Setup& setup) : boards_{setup.board}, first_move_number_(setup.move_number) {}

std::string Game::usi_position() const {
  const std::string start = to_sfen(boards_.front(), first_move_number_);
  std::string text = start == kStartSfen ? "position startpos" : "position sfen " + start;
  return moves_.empty() ? text : text + " moves " + to_usi(moves_);
}

void Game::play(Move move) {
  assert(is_legal(board(), move));
  boards_.push_back(board().after(move));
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

GameResult Game::result() const {
  int occurrences = 1;
  for (int ply = plies() - 2; ply >= 0; ply -= 2) {
    if (boards_[ply] != board() || ++occurrences < 4) continue;
    for (const Color color : {~board().side(), board().side()}) {
      if (checked_throughout(color, ply)) return {GameResult::kPerpetualCheck, ~color};
    }
    return {GameResult::kRepetition, std::nullopt};
  }
  if (MoveList(board()).empty()) return {GameResult::kNoLegalMove, ~board().side()};
  return {};
}

Game parse_game(std::string_view text) {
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
