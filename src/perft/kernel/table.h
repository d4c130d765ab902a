#pragma once

#include <array>
#include <atomic>
#include <optional>

#include "base/os/large_array.h"
#include "perft/counts.h"
#include "perft/kernel/keys.h"

namespace yomikiri::perft {

// The counts below positions, shared between threads without locks: an entry stores its key
// exclusive-ored with its counts, so a torn one matches no key.
class CountTable {
 public:
  static constexpr std::size_t kEntryBytes = 32;

  CountTable() = default;
  explicit CountTable(std::size_t bytes) : buckets_(bytes / sizeof(Bucket)) {}

  bool enabled() const { return buckets_.size() != 0; }

  // The key under which a position's count of `depth` plies is kept.
  static Key key_for(Key position, int depth) {
    constexpr Key kDepthStep = Key{0x9e3779b97f4a7c15} << 64 | 0xd1b54a32d192ed03;
    return position + kDepthStep * static_cast<unsigned>(depth);
  }

  void prefetch(Key key) const { __builtin_prefetch(&buckets_[slot_of(key, buckets_.size())]); }

  std::optional<Counts> find(Key key) const {
    for (const Entry& entry : buckets_[slot_of(key, buckets_.size())].entries) {
      const Key packed = entry.packed.load();
      if ((entry.check.load() ^ packed) == key) return unpack(packed);
    }
    return std::nullopt;
  }

  // Counts too large for an entry are not kept; their children's are.
  void store(Key key, const Counts& counts) {
    if (!fits(counts)) return;
    auto& [larger, newer] = buckets_[slot_of(key, buckets_.size())].entries;
    // Counts of the same depth take turns, so that old ones do not stay for ever.
    const bool rivals = counts.nodes * kSimilarSize >= field(larger.packed.load(), 0, kNodeBits);
    Entry& entry = rivals ? larger : newer;
    if (&entry == &larger && larger.check.load() != 0) {
      newer.packed.store(larger.packed.load());
      newer.check.store(larger.check.load());
    }
    const Key packed = pack(counts);
    entry.packed.store(packed);
    entry.check.store(key ^ packed);
  }

 private:
  static constexpr int kSimilarSize = 8;
  static constexpr int kNodeBits = 32;
  static constexpr int kEventBits = 26;  // Captures, promotions and checks
  static constexpr int kMateBits = 18;

  struct SharedWords {
    Key load() const {
      return Key{high.load(std::memory_order_relaxed)} << 64 | low.load(std::memory_order_relaxed);
    }
    void store(Key value) {
      low.store(low_word(value), std::memory_order_relaxed);
      high.store(high_word(value), std::memory_order_relaxed);
    }

    std::atomic<std::uint64_t> low;
    std::atomic<std::uint64_t> high;
  };

  struct Entry {
    SharedWords check;
    SharedWords packed;
  };

  struct Bucket {
    std::array<Entry, 2> entries;
  };
  static_assert(sizeof(Entry) == kEntryBytes);

  static constexpr int event_shift(int index) { return kNodeBits + index * kEventBits; }

  static Count field(Key packed, int shift, int bits) {
    return packed >> shift & ((Key{1} << bits) - 1);
  }

  static bool fits(const Counts& counts) {
    return (counts.nodes >> kNodeBits | counts.checkmates >> kMateBits |
            (counts.captures | counts.promotions | counts.checks) >> kEventBits) == 0;
  }

  static Key pack(const Counts& counts) {
    return counts.nodes | counts.captures << event_shift(0) | counts.promotions << event_shift(1) |
           counts.checks << event_shift(2) | counts.checkmates << event_shift(3);
  }

  static Counts unpack(Key packed) {
    return {field(packed, 0, kNodeBits), field(packed, event_shift(0), kEventBits),
            field(packed, event_shift(1), kEventBits), field(packed, event_shift(2), kEventBits),
            field(packed, event_shift(3), kMateBits)};
  }

  LargeArray<Bucket> buckets_;
};

}  // namespace yomikiri::perft
