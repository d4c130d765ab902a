#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/usi_replies.h"
#include "match/limit.h"
#include "shogi/move.h"

namespace yomikiri::match {

// From kIllegalMove on, the loser is at fault.
enum class Ending : std::uint8_t {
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

inline constexpr std::array<std::string_view, 14> kEndingNames = {
    "no-legal-move", "resignation",
    "declaration",   "try",
    "repetition",    "perpetual-check",
    "move-limit",    "adjudication",
    "illegal-move",  "false-declaration",
    "time",          "hang",
    "crash",         "flood"};

constexpr std::string_view to_string(Ending ending) {
  return kEndingNames[static_cast<int>(ending)];
}
constexpr bool is_fault(Ending ending) { return ending >= Ending::kIllegalMove; }

struct PlayedMove {
  Move move{};
  Microseconds elapsed{};
  SearchReport report;

  bool operator==(const PlayedMove&) const = default;
};

struct Outcome {
  Ending ending = Ending::kMoveLimit;
  std::optional<Color> winner;
  std::string detail;  // Of a fault. It reads on from the loser's name.

  bool operator==(const Outcome&) const = default;
};

// Games 2n and 2n + 1 are a pair. The first engine is Black in the even one.
struct PlayedGame {
  std::int64_t number = 0;
  std::string opening;  // A "position ..." line
  Color first_mover = kBlack;
  std::vector<PlayedMove> moves;          // After the opening
  std::array<Microseconds, 2> granted{};  // By colour; see GameClock
  Outcome outcome;

  // 0 for the first engine, 1 for the second.
  int engine_of(Color color) const { return static_cast<int>((number ^ color) & 1); }
  Color mover(std::size_t index) const { return index % 2 == 0 ? first_mover : ~first_mover; }

  // Of the first engine: 0 for a loss, 1 for a draw, 2 for a win.
  int half_points() const { return outcome.winner ? 2 - 2 * engine_of(*outcome.winner) : 1; }

  bool operator==(const PlayedGame&) const = default;
};

}  // namespace yomikiri::match
