// What a position is worth, in terms that can be shown to a player.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "review/words.h"
#include "shogi/rules/game.h"

namespace yomikiri::review {

inline constexpr int kMaxCentipawns = 9999;

enum class Decision : std::uint8_t {
  kNone,
  kTsume,       // By checks alone, and proved by the mate solver
  kForcedMate,  // Found by a search, perhaps with quiet moves
  kDeclaration,
  kPerpetualCheck
};

inline constexpr std::array<std::string_view, 5> kDecisionNames = {
    "", "tsume", "forced mate", "declaration", "perpetual check"};

constexpr std::string_view name_of(Decision decision) {
  return kDecisionNames[static_cast<int>(decision)];
}

// For one side.
struct Value {
  int centipawns = 0;  // ±kMaxCentipawns where the game is decided
  Decision decision = Decision::kNone;
  int plies = 0;         // To that decision
  bool at_most = false;  // `plies` is only a bound

  static Value estimate(int centipawns);
  static Value win(Decision decision, int plies, bool at_most = false) {
    return {kMaxCentipawns, decision, plies, at_most};
  }
  static Value searched_mate(int signed_plies);

  bool is_decided() const { return decision != Decision::kNone; }
  bool is_win() const { return is_decided() && centipawns > 0; }
  bool is_loss() const { return is_decided() && centipawns < 0; }
  int signed_plies() const { return centipawns > 0 ? plies : -plies; }

  // The expected result, from 0 to 1. At `scale` centipawns a side scores e to 1.
  double chance(double scale) const;

  Value operator-() const { return {-centipawns, decision, plies, at_most}; }
  bool operator==(const Value&) const = default;
};

// "+312", "White mates in at most 15"
std::string value_text(const Value& for_black, Language language, bool is_handicap_game = false);

struct Line {
  Value value;  // For the side that plays the first move
  std::vector<Move> moves{};

  Move first() const { return moves.empty() ? Move{} : moves.front(); }

  // The same from one ply earlier.
  Line led_by(Move move) const;

  bool operator==(const Line&) const = default;
};

// A search has one score for every kind of win. This plays out the line to see which it is.
void name_the_decision(Line& line, const Game& game);

}  // namespace yomikiri::review
