// The one document that a command prints with --json.
#pragma once

#include <fmt/core.h>

#include <cmath>

#include "base/io/json_text.h"

namespace yomikiri::cli {

using Json = nlohmann::ordered_json;

inline void print_json(const Json& document) { fmt::print("{}\n", json_text(document)); }

// For a measurement, whose further digits say nothing.
inline double to_decimals(double value, int decimals) {
  const double scale = std::pow(10, decimals);
  return std::round(value * scale) / scale;
}

}  // namespace yomikiri::cli
