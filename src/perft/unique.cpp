#include "perft/unique.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <optional>
#include <thread>

#include "perft/frontier/frontier.h"
#include "perft/kernel/leaves.h"
#include "shogi/moves/movegen.h"
#include "yomikiri/error.h"

namespace yomikiri::perft {
namespace {

// Shared between threads. The lowest bit of each word marks it as written, which leaves 126 bits.
class KeySet {
 public:
  static constexpr std::size_t kSlotBytes = 16;

  explicit KeySet(std::size_t slots) : slots_(slots) {}

  // Probing slows to a crawl long before the last slot is taken.
  void note_size(std::size_t keys) {
    if (keys > slots_.size() / 8 * 7) overflowed_ = true;
  }
  bool overflowed() const { return overflowed_; }
  void prefetch(Key key) const { __builtin_prefetch(&slots_[slot_of(key, slots_.size())]); }

  // Whether the key is new.
  bool add(Key key) {
    const std::uint64_t first = high_word(key) | 1;
    const std::uint64_t second = low_word(key) | 1;
    std::size_t at = slot_of(key, slots_.size());
    for (int probe = 0; probe < kMaxProbes; ++probe, at = at + 1 == slots_.size() ? 0 : at + 1) {
      Slot& slot = slots_[at];
      std::uint64_t found = slot.first.load(std::memory_order_relaxed);
      if (found == 0 && slot.first.compare_exchange_strong(found, first)) {
        slot.second.store(second, std::memory_order_release);
        return true;
      }
      if (found != first) continue;
      while (slot.second.load(std::memory_order_acquire) == 0) std::this_thread::yield();
      if (slot.second.load(std::memory_order_acquire) == second) return false;
    }
    overflowed_ = true;
    return false;
  }

 private:
  static constexpr int kMaxProbes = 1024;

  struct Slot {
    std::atomic<std::uint64_t> first;
    std::atomic<std::uint64_t> second;
  };

  LargeArray<Slot> slots_;
  std::atomic<bool> overflowed_ = false;
};

// The keys whose low word starts with the `bits` bits of `prefix`.
struct KeyRange {
  int bits = 0;
  std::uint64_t prefix = 0;

  bool contains(Key key) const { return bits == 0 || low_word(key) >> (64 - bits) == prefix; }
};

std::uint64_t add_leaves(const KeyedBoard& position, int depth, KeyRange range, KeySet& set) {
  if (set.overflowed()) return 0;
  std::uint64_t added = 0;
  const MoveList moves(position.board);
  if (depth > 1) {
    for (const Move move : moves) added += add_leaves({position, move}, depth - 1, range, set);
    return added;
  }
  std::array<Key, kMaxMoves> keys;
  int count = 0;
  for (const Move move : moves) {
    keys[count] = position.key_after(move);
    if (range.contains(keys[count])) set.prefetch(keys[count++]);
  }
  for (int index = 0; index < count; ++index) added += set.add(keys[index]) ? 1 : 0;
  return added;
}

// Nothing if the range's keys do not fit.
std::optional<std::uint64_t> count_range(const Frontier& frontier, int depth, KeyRange range,
                                         std::size_t slots) {
  KeySet set(slots);
  std::atomic<std::uint64_t> total = 0;
  const auto work = [&](int, const KeyedBoard& position, const Route&) {
    const std::uint64_t added = add_leaves(position, depth - frontier.plies(), range, set);
    set.note_size(total += added);
    return static_cast<double>(added);
  };
  const std::string stage = fmt::format("distinct at {}, part {} of {}", depth, range.prefix + 1,
                                        std::uint64_t{1} << range.bits);
  frontier.walk({stage, "positions", work});
  return set.overflowed() ? std::nullopt : std::optional(total.load());
}

}  // namespace

std::uint64_t count_unique(const Board& root, int depth, const Options& options) {
  check_depth(depth);
  if (options.hash_bytes == 0) {
    throw InputError("counting distinct positions needs memory: the hash must not be 0");
  }
  Frontier frontier(root, options, false);
  if (depth > 1) frontier.approach(split_at(root, depth - 1, true));
  constexpr double kMinSlots = 4096;
  const double moves = std::sqrt(count_two_plies(root, Columns::kNodes).nodes);
  const double leaves =
      static_cast<double>(frontier.size()) * std::pow(moves, depth - frontier.plies());
  const std::size_t room =
      std::max(frontier.spare_bytes(), options.hash_bytes / 16) / KeySet::kSlotBytes;
  auto slots = static_cast<std::size_t>(
      std::max(kMinSlots, std::min(leaves * 1.25, static_cast<double>(room))));

  std::uint64_t total = 0;
  std::vector<KeyRange> ranges(1);
  while (!ranges.empty()) {
    const KeyRange range = ranges.back();
    ranges.pop_back();
    if (const auto found = count_range(frontier, depth, range, slots)) {
      total += *found;
    } else if (slots < room) {
      slots = std::min(8 * slots, room);
      ranges.push_back(range);
    } else {
      ranges.push_back({range.bits + 1, range.prefix * 2 + 1});
      ranges.push_back({range.bits + 1, range.prefix * 2});
    }
  }
  return total;
}

}  // namespace yomikiri::perft
