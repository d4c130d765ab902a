// From scores to winning chances, and from lost chances to a verdict.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>

#include "search/score.h"

namespace yomikiri::review {

// The centipawns at which a side scores e to 1, as bench/fit_chances.py fits them to our games.
inline constexpr double kChanceScale = 640;

// The expected result, from 0 to 1, for the side whose score it is.
inline double winning_chance(int score) {
  if (search::is_decisive(score)) return score > 0 ? 1 : 0;
  return 1 / (1 + std::exp(-search::to_centipawns(score) / kChanceScale));
}

enum class Judgement : std::uint8_t {
  kGood,
  kInaccuracy,
  kMistake,
  kBlunder,
  kMissedMate,
  kAllowedMate
};

struct JudgementNames {
  std::string_view english;
  std::string_view japanese;
};

inline constexpr std::array<JudgementNames, 6> kJudgementNames = {{{"good", "妥当"},
                                                                   {"inaccuracy", "緩手"},
                                                                   {"mistake", "疑問手"},
                                                                   {"blunder", "悪手"},
                                                                   {"missed mate", "詰み逃し"},
                                                                   {"allowed mate", "頓死"}}};

constexpr const JudgementNames& names_of(Judgement judgement) {
  return kJudgementNames[static_cast<int>(judgement)];
}

// Both scores are the mover's: with the best move, and after the one that was played.
constexpr Judgement judge(int best, int played, double loss) {
  const auto mates = [](int score) { return score >= search::kMateThreshold; };
  if (mates(best) && !mates(played)) return Judgement::kMissedMate;
  if (mates(-played) && !mates(-best)) return Judgement::kAllowedMate;
  if (loss >= 0.2) return Judgement::kBlunder;
  if (loss >= 0.1) return Judgement::kMistake;
  return loss >= 0.05 ? Judgement::kInaccuracy : Judgement::kGood;
}

}  // namespace yomikiri::review
