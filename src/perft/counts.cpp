#include "perft/counts.h"

#include <fmt/format.h>

#include <stdexcept>

namespace yomikiri::perft {

std::string to_string(Count count) { return fmt::to_string(count); }

std::optional<Count> parse_count(std::string_view digits) {
  if (digits.empty()) return std::nullopt;
  Count count = 0;
  for (const char digit : digits) {
    if (digit < '0' || digit > '9' || count > (~Count{0} - (digit - '0')) / 10) return std::nullopt;
    count = count * 10 + (digit - '0');
  }
  return count;
}

void report_overflow() {
  throw std::overflow_error("the count does not fit in 128 bits; choose a smaller depth");
}

}  // namespace yomikiri::perft
