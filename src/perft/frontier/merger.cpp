#include "perft/frontier/merger.h"

#include <algorithm>

#include "shogi/moves/movegen.h"

namespace yomikiri::perft {

bool line_precedes(std::span<const Move> a, std::span<const Move> b) {
  return std::ranges::lexicographical_compare(a, b, {}, &Move::bits, &Move::bits);
}

Merger::Merger(std::size_t bytes, int plies, bool merges)
    : bytes_(bytes), plies_(plies), merges_(merges), weight_of_branch_(kMaxMoves) {}

std::uint32_t Merger::keep(std::string_view route_bytes) {
  routes_ += route_bytes;
  return static_cast<std::uint32_t>(routes_.size() - route_bytes.size());
}

std::uint32_t Merger::keep(const Route& route) {
  const auto place = static_cast<std::uint32_t>(routes_.size());
  write_route(route, routes_);
  return place;
}

void Merger::drain(Order order, const Visitor& visit) {
  link_equal_keys();
  if (order == Order::kByGroup) std::ranges::sort(heads_);
  for (const std::uint64_t head : heads_) {
    visit(static_cast<std::uint32_t>(head >> 32), join(static_cast<std::uint32_t>(head)));
  }
  routes_.clear();
  entries_.clear();
}

void Merger::link_equal_keys() {
  heads_.clear();
  slots_.assign(entries_.size() * 3, kNone);
  for (std::uint32_t index = 0; index < entries_.size(); ++index) {
    Entry& entry = entries_[index];
    std::size_t at = slot_of(entry.key, slots_.size());
    while (merges_ && slots_[at] != kNone && entries_[slots_[at]].key != entry.key) {
      at = at + 1 == slots_.size() ? 0 : at + 1;
    }
    if (merges_ && slots_[at] != kNone) {
      entry.next = std::exchange(entries_[slots_[at]].next, index);
    } else {
      slots_[at] = index;
      heads_.push_back(std::uint64_t{entry.group} << 32 | index);
    }
  }
}

Route Merger::join(std::uint32_t head) {
  weights_.clear();
  for (std::uint32_t index = head; index != kNone; index = entries_[index].next) {
    const Entry& entry = entries_[index];
    const char* bytes = routes_.data() + entry.route;
    rival_line_.resize(plies_);
    read_line(bytes, rival_line_);
    if (entry.last) rival_line_.push_back(entry.last);
    if (index == head || line_precedes(rival_line_, line_)) line_.swap(rival_line_);

    read_weights(bytes, [this](const Weight& weight) {
      // The place may be left over from another position, so it is checked and never cleared.
      std::uint16_t& place = weight_of_branch_[weight.branch];
      if (place < weights_.size() && weights_[place].branch == weight.branch) {
        weights_[place].sequences = checked_sum(weights_[place].sequences, weight.sequences);
      } else {
        place = static_cast<std::uint16_t>(weights_.size());
        weights_.push_back(weight);
      }
    });
  }
  return {line_, weights_};
}

}  // namespace yomikiri::perft
