#include "mate/dfpn/table.h"

#include <algorithm>
#include <bit>
#include <mutex>
#include <thread>

#include "base/os/machine.h"

namespace yomikiri::mate {
namespace {

constexpr std::size_t kFirstHeadCount = 1 << 15;

// A table of 1 MiB has that many heads. Entries are numbered in 32 bits.
std::size_t usable_bytes(std::size_t bytes) {
  return std::clamp<std::uint64_t>(bytes, kMebibyte, std::uint64_t{1} << 36);
}

}  // namespace

class Table::ChainLock {
 public:
  ChainLock(Table& table, std::uint64_t key)
      : lock_(table.shared_ ? &table.locks_[key % table.locks_.size()] : nullptr) {
    while (lock_ != nullptr && lock_->exchange(true, std::memory_order_acquire)) {
      std::this_thread::yield();
    }
  }
  ChainLock(const ChainLock&) = delete;
  ChainLock& operator=(const ChainLock&) = delete;
  ~ChainLock() {
    if (lock_ != nullptr) lock_->store(false, std::memory_order_release);
  }

 private:
  std::atomic<bool>* lock_;
};

Table::Table(std::size_t bytes, bool shared_between_threads)
    : heads_(std::bit_floor(usable_bytes(bytes) / sizeof(Entry))),
      entries_((usable_bytes(bytes) - heads_.bytes()) / sizeof(Entry)),
      shared_(shared_between_threads) {
  reset();
}

void Table::reset() {
  size_ = 1;
  collections_ = 0;
  relink(kFirstHeadCount);
}

Table::Lookup Table::find(PositionKey position, int ply, int plies_left, Futility futility) {
  const ChainLock lock(*this, position.key);
  Lookup lookup;
  for (std::uint32_t at = heads_[position.key & head_mask_]; at != 0; at = entries_[at].next) {
    const Entry& entry = entries_[at];
    if (entry.key != position.key) continue;
    const bool richer = position.hand.covers(entry.hand);
    const bool poorer = entry.hand.covers(position.hand);
    if (entry.proof == 0) {
      if (richer && entry.plies <= plies_left && entry.futility <= futility) {
        lookup = {ProofState::mate(entry.hand, entry.plies), true};
        plies_left = entry.plies - 1;  // There may be a shorter one.
      }
    } else if (lookup.state.proven()) {
      continue;
    } else if (entry.disproof == 0) {
      if (poorer && entry.plies >= plies_left && entry.futility >= futility) {
        lookup = {ProofState::no_mate(entry.hand, entry.plies), true};
        lookup.state.weaker_may_win = entry.weaker_may_win;
        return lookup;
      }
    } else if (richer && poorer) {
      lookup = {{entry.proof, entry.disproof}, true, entry.plies < ply, entry.work};
      lookup.state.weaker_may_win = entry.weaker_may_win;
    } else if (!lookup.known) {
      if (poorer) lookup.state.proof = std::max(lookup.state.proof, entry.proof);
      if (richer) lookup.state.disproof = std::max(lookup.state.disproof, entry.disproof);
    }
  }
  return lookup;
}

void Table::store(PositionKey position, int ply, const ProofState& state, Futility futility,
                  std::uint64_t work) {
  const ChainLock lock(*this, position.key);
  Entry fresh{position.key,
              state.settled() ? state.hand : position.hand,
              0,
              state.proof,
              state.disproof,
              0,
              static_cast<std::int16_t>(state.settled() ? state.plies : ply),
              state.plies == kAnyLength ? Futility::kAll : futility,
              state.weaker_may_win};
  const auto is_outdated = [&](const Entry& old) {
    const bool open = old.proof != 0 && old.disproof != 0;
    if (state.proven()) {
      return old.hand.covers(fresh.hand) && (open || (old.proof == 0 && old.plies >= fresh.plies &&
                                                      old.futility >= fresh.futility));
    }
    if (state.disproven()) {
      return fresh.hand.covers(old.hand) &&
             (open ||
              (old.disproof == 0 && old.plies <= fresh.plies && old.futility <= fresh.futility));
    }
    return open && old.hand == fresh.hand;
  };

  std::uint32_t& head = heads_[position.key & head_mask_];
  std::size_t place = 0;
  for (std::uint32_t* link = &head; *link != 0;) {
    Entry& old = entries_[*link];
    if (old.key != position.key || !is_outdated(old)) {
      link = &old.next;
      continue;
    }
    work += std::exchange(old.work, 0);
    place = std::exchange(*link, old.next);
    if (state.settled()) continue;
    fresh.plies = std::min(fresh.plies, old.plies);
    break;
  }
  if (place == 0) place = size_.fetch_add(1, std::memory_order_relaxed);
  if (place >= entries_.size()) return;
  fresh.work = static_cast<std::uint32_t>(std::clamp<std::uint64_t>(work, 1, kInfiniteNumber));
  fresh.next = std::exchange(head, static_cast<std::uint32_t>(place));
  entries_[place] = fresh;
}

// Every thread sees the table crowded and gives up its lock, and the first one in does the work.
// The others must not queue to be alone too: they would wait until it next lets go.
void Table::make_room(SharedLock& held) {
  held.unlock();
  if (const std::lock_guard turn(turn_mutex_); crowded()) {
    const std::unique_lock alone(upkeep_mutex_);
    size_ = std::min(size_.load(), entries_.size());
    if (head_mask_ + 1 == heads_.size()) forget_cheapest();
    relink(std::min(4 * (head_mask_ + 1), heads_.size()));
  }
  held.lock();
}

void Table::forget_cheapest() {
  // A proof is worth more than its work: the line is read from it.
  const auto worth = [](const Entry& entry) {
    return entry.work == 0 ? 0 : std::bit_width(entry.work) + (entry.proof == 0 ? 2 : 0);
  };
  std::array<std::size_t, 36> by_worth{};
  for (std::size_t at = 1; at < size_; ++at) ++by_worth[worth(entries_[at])];
  std::size_t excess = std::max(size_ / 2, by_worth[0]);
  for (std::size_t& doomed : by_worth) {
    doomed = std::min(doomed, excess);
    excess -= doomed;
  }
  std::size_t kept = 1;
  for (std::size_t at = 1; at < size_; ++at) {
    if (std::size_t& doomed = by_worth[worth(entries_[at])]; doomed > 0) {
      --doomed;
    } else {
      entries_[kept++] = entries_[at];
    }
  }
  size_ = kept;
  ++collections_;
}

void Table::relink(std::size_t head_count) {
  head_mask_ = head_count - 1;
  upkeep_size_ = head_count == heads_.size() ? entries_.size() / 16 * 15 : head_count / 2;
  std::fill_n(heads_.data(), head_count, 0);
  constexpr std::size_t kAhead = 16;
  const std::size_t size = size_;
  for (std::uint32_t at = 1; at < size; ++at) {
    if (at + kAhead < size) prefetch(entries_[at + kAhead].key);
    Entry& entry = entries_[at];
    if (entry.work != 0) entry.next = std::exchange(heads_[entry.key & head_mask_], at);
  }
}

}  // namespace yomikiri::mate
