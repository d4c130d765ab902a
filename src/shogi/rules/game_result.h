// How a game ends.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "shogi/rules/entering_king.h"

namespace yomikiri {

// From kIllegalMove on, the loser is at fault.
enum class EndReason : std::uint8_t {
  kOngoing,
  kNoLegalMove,
  kResignation,
  kDeclaration,
  kTry,
  kRepetition,
  kPerpetualCheck,
  kMoveLimit,
  kAdjudication,
  kIllegalMove,
  kFalseDeclaration,
  kTime,
  kHang,
  kCrash,
  kFlood,
};

inline constexpr std::array<std::string_view, 15> kEndReasonNames = {"ongoing",
                                                                     "no-legal-move",
                                                                     "resignation",
                                                                     "declaration",
                                                                     "try",
                                                                     "repetition",
                                                                     "perpetual-check",
                                                                     "move-limit",
                                                                     "adjudication",
                                                                     "illegal-move",
                                                                     "false-declaration",
                                                                     "time",
                                                                     "hang",
                                                                     "crash",
                                                                     "flood"};

constexpr std::string_view to_string(EndReason reason) {
  return kEndReasonNames[static_cast<int>(reason)];
}
constexpr bool is_fault(EndReason reason) { return reason >= EndReason::kIllegalMove; }

// What the players have agreed on, beyond the rules of every game.
struct GameRules {
  EnteringKingRule entering_king = EnteringKingRule::kNone;
  std::int64_t max_moves = 0;  // Drawn once the move of this number is played; 0: never
};

struct GameResult {
  EndReason reason = EndReason::kOngoing;
  std::optional<Color> winner;

  bool is_over() const { return reason != EndReason::kOngoing; }
};

// "ongoing", "draw:repetition", "white-wins:perpetual-check", "black-wins:no-legal-move"
std::string to_string(const GameResult& result);

}  // namespace yomikiri
