#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "perft/frontier/route.h"
#include "perft/kernel/keys.h"

namespace yomikiri::perft {

// Gathers routes on one thread, and joins those that reach the same position.
class Merger {
 public:
  using Visitor = std::function<void(std::uint32_t group, const Route& route)>;
  enum class Order : std::uint8_t { kAny, kByGroup };

  // `plies` is the length of the routes that are kept.
  Merger(std::size_t bytes, int plies, bool merges);

  bool full() const { return routes_.size() + entries_.size() * kBytesPerEntry >= bytes_; }

  // Each returns the place of the route, for add().
  std::uint32_t keep(std::string_view route_bytes);
  std::uint32_t keep(const Route& route);

  // The position that a kept route reaches, after `last` if that is a move.
  void add(Key key, std::uint32_t group, std::uint32_t route, Move last = {}) {
    entries_.push_back({key, group, route, kNone, last});
  }

  // Visits each position once, with the first of its lines in the order of line_precedes(), and
  // forgets them all.
  void drain(Order order, const Visitor& visit);

 private:
  static constexpr std::uint32_t kNone = ~std::uint32_t{0};
  static constexpr std::size_t kBytesPerEntry = 56;  // With its share of `slots_` and `heads_`

  struct Entry {
    Key key;
    std::uint32_t group;
    std::uint32_t route;
    std::uint32_t next;  // With the same key
    Move last;
  };

  void link_equal_keys();
  Route join(std::uint32_t head);

  std::size_t bytes_;
  int plies_;
  bool merges_;
  std::string routes_;
  std::vector<Entry> entries_;
  std::vector<std::uint32_t> slots_;
  std::vector<std::uint64_t> heads_;  // A group, above the first entry of a position

  std::vector<Move> line_;
  std::vector<Move> rival_line_;
  std::vector<Weight> weights_;
  std::vector<std::uint16_t> weight_of_branch_;
};

bool line_precedes(std::span<const Move> a, std::span<const Move> b);

}  // namespace yomikiri::perft
