#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace yomikiri::perft {

using Count = unsigned __int128;

std::string to_string(Count count);
std::optional<Count> parse_count(std::string_view digits);

[[noreturn]] void report_overflow();

// Throws std::overflow_error.
inline Count checked_sum(Count a, Count b) {
  Count sum = 0;
  if (__builtin_add_overflow(a, b, &sum)) report_overflow();
  return sum;
}

enum class Columns : std::uint8_t { kNodes, kAll };

// The five columns of one or two plies, which are far from overflowing.
struct Tally {
  int nodes = 0;
  int captures = 0;
  int promotions = 0;
  int checks = 0;
  int checkmates = 0;

  void add(const Tally& other, int times = 1) {
    nodes += other.nodes * times;
    captures += other.captures * times;
    promotions += other.promotions * times;
    checks += other.checks * times;
    checkmates += other.checkmates * times;
  }
};

// Sequences, and those whose last move captures, promotes, checks or mates.
struct Counts {
  Count nodes = 0;
  Count captures = 0;
  Count promotions = 0;
  Count checks = 0;
  Count checkmates = 0;

  // Both throw std::overflow_error. No column exceeds `nodes`, so only that one is watched.
  Counts& operator+=(const Counts& other) {
    nodes = checked_sum(nodes, other.nodes);
    captures += other.captures;
    promotions += other.promotions;
    checks += other.checks;
    checkmates += other.checkmates;
    return *this;
  }
  Counts operator*(Count times) const {
    if ((nodes | times) >> 64 != 0 && times != 0 && nodes > ~Count{0} / times) report_overflow();
    return {nodes * times, captures * times, promotions * times, checks * times,
            checkmates * times};
  }

  bool operator==(const Counts&) const = default;
};

inline Counts to_counts(const Tally& tally) {
  const auto wide = [](int value) { return Count{static_cast<unsigned>(value)}; };
  return {wide(tally.nodes), wide(tally.captures), wide(tally.promotions), wide(tally.checks),
          wide(tally.checkmates)};
}

struct NamedColumn {
  std::string_view name;
  Count Counts::*member;
};

inline constexpr NamedColumn kNamedColumns[] = {{"nodes", &Counts::nodes},
                                                {"captures", &Counts::captures},
                                                {"promotions", &Counts::promotions},
                                                {"checks", &Counts::checks},
                                                {"checkmates", &Counts::checkmates}};

inline std::span<const NamedColumn> named_columns(Columns columns) {
  return {kNamedColumns, columns == Columns::kAll ? std::size(kNamedColumns) : 1};
}

}  // namespace yomikiri::perft
