// What a centipawn is worth. Networks and engines do not agree on it.
#pragma once

namespace yomikiri::review {

class Analyst;
struct Effort;

// The centipawns at which a side scores e to 1, as bench/fit_chances.py fits them to games.
inline constexpr double kBuiltInChanceScale = 740;

inline constexpr double kMinChanceScale = 50;
inline constexpr double kMaxChanceScale = 5000;

// The scale at which the analyst's scores best give the known odds of some stored positions. It
// takes a glance at each.
double fit_chance_scale(Analyst& analyst, const Effort& mean);

// That, unless it is known.
double chance_scale_of(Analyst& analyst, const Effort& mean);

}  // namespace yomikiri::review
