#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace yomikiri {

// SplitMix64. Unlike the standard distributions, it gives the same numbers on every platform.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  // In [0, limit).
  constexpr std::uint64_t below(std::uint64_t limit) {
    return static_cast<std::uint64_t>((static_cast<unsigned __int128>(next()) * limit) >> 64);
  }

  // In [0, 1).
  constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  template <typename Items>
  constexpr void shuffle(Items& items) {
    for (auto size = items.size(); size > 1; --size) std::swap(items[size - 1], items[below(size)]);
  }

  // The index of one of `items`, in proportion to its `weight`. Some weight must be positive.
  template <typename Items, typename Weight>
  std::size_t weighted_index(const Items& items, Weight weight) {
    double total = 0;
    for (const auto& item : items) total += weight(item);
    double left = fraction() * total;
    std::size_t chosen = 0;
    for (std::size_t index = 0; index < items.size() && left >= 0; ++index) {
      const double share = weight(items[index]);
      if (share > 0) chosen = index;
      left -= share;
    }
    return chosen;
  }

  // The generator for one numbered part of a job, unrelated to those of other parts and seeds.
  // An SPSA journal is replayed through it, so it cannot change without a new version of those.
  static constexpr Random for_part(std::uint64_t seed, std::uint64_t part) {
    return Random(Random(seed).next() + part);
  }

 private:
  std::uint64_t state_;
};

// With no seed, one that differs on every run.
std::uint64_t seed_or_entropy(std::optional<std::uint64_t> seed);

}  // namespace yomikiri
