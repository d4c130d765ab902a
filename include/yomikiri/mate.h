#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "yomikiri/position.h"

namespace yomikiri {

struct MateOptions {
  double seconds = 30;
  bool shorten = true;     // False: stop at the first proof
  bool fill_hand = false;  // Give the defender every remaining piece, as composed problems do
  int threads = 1;
  std::size_t hash_mib = 256;
  std::uint64_t nodes = 0;             // 0: no limit
  bool for_composer = false;           // Also fill in the last four fields of the result
  std::function<bool()> is_stopped{};  // Asked often, on the caller's thread
};

struct MateResult {
  enum class Verdict { kMate, kNoMate, kTimeout };

  Verdict verdict = Verdict::kTimeout;
  std::vector<std::string> moves;
  bool shortest = false;  // It is proved that no mate is shorter
  std::uint64_t nodes = 0;

  // The line without futile interpositions; empty if time ran out.
  std::optional<std::vector<std::string>> composer_moves{};
  std::map<Position::PieceType, int> left_in_hand{};  // At the end of that line
  std::vector<std::string> other_first_moves{};       // That also mate
  std::vector<std::string> undecided_first_moves{};
};

// Looks for a mate by the side to move in which its every move is a check.
MateResult solve_mate(const Position& position, const MateOptions& options = {});

}  // namespace yomikiri
