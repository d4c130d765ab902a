#pragma once

#include <cstddef>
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
};

struct MateResult {
  enum class Verdict { kMate, kNoMate, kTimeout };

  Verdict verdict = Verdict::kTimeout;
  std::vector<std::string> moves;
  bool shortest = false;  // It is proved that no mate is shorter
};

// Looks for a mate by the side to move in which its every move is a check.
MateResult solve_mate(const Position& position, const MateOptions& options = {});

}  // namespace yomikiri
