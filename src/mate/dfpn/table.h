#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <shared_mutex>

#include "base/os/large_array.h"
#include "mate/dfpn/proof_state.h"
#include "mate/futility.h"

namespace yomikiri::mate {

// The board and side to move as a key, and the attacker's hand.
struct PositionKey {
  std::uint64_t key;
  Hand hand;
};

// States by board, so that a proof serves every richer hand and a disproof every poorer one.
// Entries are chained and handed out in order: a small problem touches little memory, however large
// the table. When it fills, the half that took the least work is forgotten.
class Table {
 public:
  struct Lookup {
    ProofState state;  // If not known, the least numbers that other hands imply
    bool known = false;
    bool seen_higher = false;  // Open, and met nearer to the root before
    std::uint32_t work = 0;
  };

  // A thread holds one of these while it uses the table.
  using SharedLock = std::shared_lock<std::shared_mutex>;

  Table(std::size_t bytes, bool shared_between_threads);  // Throws std::bad_alloc

  void reset();
  SharedLock enter() { return SharedLock(upkeep_mutex_); }

  // To be called every few nodes.
  void keep_up(SharedLock& held) {
    if (crowded()) make_room(held);
  }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&heads_[key & head_mask_]); }

  // Follows prefetch() when that has had time.
  void prefetch_entry(std::uint64_t key) const {
    if (!shared_) __builtin_prefetch(&entries_[heads_[key & head_mask_]]);
  }

  // `plies_left` is the longest mate that counts. A proof also serves wherever more is futile, and
  // a disproof wherever less is.
  Lookup find(PositionKey position, int ply, int plies_left, Futility futility);

  // `state` must not depend on a loop.
  void store(PositionKey position, int ply, const ProofState& state, Futility futility,
             std::uint64_t work);

  int collections() const { return collections_; }

 private:
  struct Entry {
    std::uint64_t key;
    Hand hand;
    std::uint32_t next;  // Entry 0 is never used, and ends a chain
    ProofNumber proof;
    ProofNumber disproof;
    std::uint32_t work;  // 0 for an entry that has been unlinked
    std::int16_t plies;  // Of the proof or disproof; if open, the lowest ply it was met at
    Futility futility;
    bool weaker_may_win;
  };

  class ChainLock;

  bool crowded() const { return size_.load(std::memory_order_relaxed) > upkeep_size_; }
  void make_room(SharedLock& held);
  void forget_cheapest();
  void relink(std::size_t head_count);

  LargeArray<std::uint32_t> heads_;
  LargeArray<Entry> entries_;
  std::atomic<std::size_t> size_ = 1;
  std::size_t head_mask_ = 0;
  std::size_t upkeep_size_ = 0;
  int collections_ = 0;

  bool shared_;
  std::mutex turn_mutex_;
  std::shared_mutex upkeep_mutex_;
  std::array<std::atomic<bool>, 1 << 14> locks_{};
};

}  // namespace yomikiri::mate
