#include "review/value.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "shogi/moves/king_safety.h"
#include "shogi/text/japanese.h"
#include "shogi/text/names.h"

namespace yomikiri::review {
namespace {

std::string english_decision(const Value& value, std::string_view winner) {
  const std::string length = fmt::format("{}{}", value.at_most ? "at most " : "", value.plies);
  if (value.decision == Decision::kDeclaration || value.decision == Decision::kPerpetualCheck) {
    return fmt::format(
        "{} wins {}", winner,
        value.decision == Decision::kDeclaration ? "by declaration" : "against perpetual check");
  }
  if (value.plies == 0) return fmt::format("{} has mated", winner);
  return fmt::format("{} {} in {}", winner, value.decision == Decision::kTsume ? "mates" : "wins",
                     length);
}

std::string japanese_decision(const Value& value, std::string_view winner) {
  if (value.decision == Decision::kDeclaration) return fmt::format("{}勝ち（入玉宣言）", winner);
  if (value.decision == Decision::kPerpetualCheck) {
    return fmt::format("{}勝ち（連続王手の千日手）", winner);
  }
  if (value.plies == 0) return fmt::format("{}勝ち（詰み）", winner);
  const bool is_tsume = value.decision == Decision::kTsume;
  return fmt::format("{}勝ち（{}手{}）", winner, value.plies,
                     !is_tsume       ? (value.at_most ? "以内" : "")
                     : value.at_most ? "以内の詰み"
                                     : "詰");
}

// Whether the last position has been there before, with `victim` in check at every turn since.
bool ends_in_perpetual_check(const Game& game, Color victim) {
  for (int ply = game.plies(); ply >= 0; --ply) {
    const Board& board = game.board_at(ply);
    if (board.side() == victim && !in_check(board)) return false;
    if (ply < game.plies() && board == game.board()) return true;
  }
  return false;
}

}  // namespace

Value Value::estimate(int centipawns) {
  return {std::clamp(centipawns, -kMaxCentipawns, kMaxCentipawns)};
}

Value Value::searched_mate(int signed_plies) {
  const int plies = std::abs(signed_plies);
  const Value value = win(Decision::kForcedMate, plies, plies > 1);
  return signed_plies > 0 ? value : -value;
}

double Value::chance(double scale) const {
  if (is_decided()) return is_win() ? 1 : 0;
  return 1 / (1 + std::exp(-centipawns / scale));
}

std::string value_text(const Value& for_black, Language language, bool is_handicap_game) {
  if (!for_black.is_decided()) return fmt::format("{:+}", for_black.centipawns);
  const Color winner = for_black.is_win() ? kBlack : kWhite;
  return language == Language::kEnglish
             ? english_decision(for_black, english_name(winner))
             : japanese_decision(for_black, japanese::side_name(winner, is_handicap_game));
}

Line Line::led_by(Move move) const {
  Line line{-value, moves};
  line.moves.insert(line.moves.begin(), move);
  if (value.is_decided()) ++line.value.plies;
  return line;
}

void name_the_decision(Line& line, const Game& game) {
  Value& value = line.value;
  if (std::abs(value.centipawns) < kMaxCentipawns) return;
  const Color winner = value.centipawns > 0 ? game.board().side() : ~game.board().side();
  Game end = game;
  for (const Move move : line.moves) end.play(move);
  if (ends_in_perpetual_check(end, winner)) {
    value = {value.centipawns, Decision::kPerpetualCheck, static_cast<int>(line.moves.size())};
    return;
  }
  // The line may stop before the loser's last move.
  Board board = end.board();
  board.set_side(winner);
  if (value.is_decided() && declare(board, EnteringKingRule::kPoints27) == Declaration::kWin) {
    value.decision = Decision::kDeclaration;
  }
}

}  // namespace yomikiri::review
