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
#include "shogi/rules/game_result.h"

namespace yomikiri::match {

struct PlayedMove {
  Move move{};
  Microseconds elapsed{};
  SearchReport report;

  bool operator==(const PlayedMove&) const = default;
};

struct Outcome {
  EndReason ending = EndReason::kMoveLimit;
  std::optional<Color> winner;
  std::string detail;  // Of a fault. It reads on from the loser's name.

  bool operator==(const Outcome&) const = default;
};

// Two engines of a tournament, by their places in its list.
struct Pairing {
  int first = 0;
  int second = 1;  // After the first

  bool operator==(const Pairing&) const = default;
  bool operator<(const Pairing& other) const {
    return first != other.first ? first < other.first : second < other.second;
  }
};

// Each pairing numbers its own games. Games 2n and 2n + 1 are a pair. The first engine is Black in
// the even one.
struct PlayedGame {
  std::int64_t number = 0;
  std::string opening;  // A "position ..." line
  Color first_mover = kBlack;
  std::vector<PlayedMove> moves;          // After the opening
  std::array<Microseconds, 2> granted{};  // By colour; see GameClock
  Outcome outcome;
  std::optional<Pairing> pairing;  // Empty in a match of two

  // 0 for the first engine, 1 for the second.
  int engine_of(Color color) const { return static_cast<int>((number ^ color) & 1); }
  Color mover(std::size_t index) const { return index % 2 == 0 ? first_mover : ~first_mover; }

  // Of the first engine: 0 for a loss, 1 for a draw, 2 for a win.
  int half_points() const { return outcome.winner ? 2 - 2 * engine_of(*outcome.winner) : 1; }

  bool operator==(const PlayedGame&) const = default;
};

}  // namespace yomikiri::match
