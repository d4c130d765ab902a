// The transposition table, which all threads share without locks. A race can pair one position's
// key with another's entry, as a collision can, so a move from here must be checked for legality.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>

#include "base/hash_index.h"
#include "base/os/large_array.h"
#include "base/prefetch.h"
#include "search/result.h"
#include "search/score.h"

namespace yomikiri::search {

inline constexpr int kQuiescenceDepth = 0;
inline constexpr int kUnsearchedDepth = -1;  // The entry holds only an evaluation

struct TableEntry {
  Move move{};
  int score = kNoScore;
  int eval = kNoScore;  // Before correction
  int depth = kUnsearchedDepth;
  Bound bound = Bound::kNone;

  bool is_lower_bound() const { return (static_cast<int>(bound) & 2) != 0; }
  bool is_upper_bound() const { return (static_cast<int>(bound) & 1) != 0; }

  // Whether the true score is known to lie on the same side of `value` as the stored one.
  bool decides(int value) const { return score >= value ? is_lower_bound() : is_upper_bound(); }
};

// The table counts a mate's distance from the node, and the search from the root.
constexpr int score_to_table(int score, int ply) {
  if (score == kNoScore || !is_mate(score)) return score;
  return score > 0 ? score + ply : score - ply;
}
constexpr int score_from_table(int score, int ply) { return score_to_table(score, -ply); }

class Table {
  struct Bucket;

 public:
  // Where a position is, or would go.
  struct Slot {
    Bucket* bucket = nullptr;
    int index = 0;
    bool hit = false;
  };

  // Empties the table. Returns the size it got, which is less if memory is short.
  std::int64_t resize(std::int64_t mebibytes, int threads);
  void release() { buckets_ = LargeArray<Bucket>(); }
  void clear(int threads);
  void start_search() { search_ = search_ % kSearchNumbers + 1; }
  int permille_full() const;

  void prefetch(std::uint64_t key) const { yomikiri::prefetch(&buckets_[bucket_index(key)]); }

  // Fills in `entry` on a hit.
  Slot probe(std::uint64_t key, int ply, TableEntry& entry) {
    Bucket& bucket = buckets_[bucket_index(key)];
    const std::uint64_t tags = load(bucket.tags);
    for (int index = 0; index < kWays; ++index) {
      if (tag_at(tags, index) != tag_of(key)) continue;
      const auto packed = std::bit_cast<Packed>(load(bucket.entries[index]));
      if (packed.search == 0) break;
      entry = {Move::from_bits(packed.move), score_from_table(packed.score, ply), packed.eval,
               packed.depth, static_cast<Bound>(packed.bound)};
      return {&bucket, index, true};
    }
    int poorest = worth(load(bucket.entries[0])) * 4;
    for (int index = 1; index < kWays; ++index) {
      poorest = std::min(poorest, worth(load(bucket.entries[index])) * 4 + index);
    }
    return {&bucket, poorest & 3, false};
  }

  // A result for the same position that is over twice as deep stays.
  void store(Slot slot, std::uint64_t key, int ply, const TableEntry& entry) const {
    assert(slot.bucket == &buckets_[bucket_index(key)]);
    assert(entry.bound == Bound::kNone ? entry.score == kNoScore
                                       : is_score(score_to_table(entry.score, ply)));
    assert(entry.eval == kNoScore || !is_decisive(entry.eval));
    assert(kUnsearchedDepth <= entry.depth && entry.depth <= kMaxDepth);
    std::uint64_t& word = slot.bucket->entries[slot.index];
    const std::uint64_t tags = load(slot.bucket->tags);
    const std::uint64_t tag_change = tag_at(tags, slot.index) ^ tag_of(key);
    auto packed = std::bit_cast<Packed>(load(word));
    if (tag_change != 0 || packed.depth <= 2 * (entry.depth + 1)) {
      packed = {entry.move.bits(),
                static_cast<std::int16_t>(score_to_table(entry.score, ply)),
                static_cast<std::int16_t>(entry.eval),
                static_cast<std::int8_t>(entry.depth),
                static_cast<std::uint8_t>(entry.bound),
                0};
    }
    packed.search = search_;
    save(word, std::bit_cast<std::uint64_t>(packed));
    save(slot.bucket->tags, tags ^ tag_change << (kTagBits * slot.index));
  }

 private:
  static constexpr int kWays = 3;
  static constexpr int kTagBits = 21;
  static constexpr int kSearchNumbers = 63;

  struct Packed {
    std::uint16_t move;
    std::int16_t score;
    std::int16_t eval;
    std::int8_t depth;
    std::uint8_t bound : 2;
    std::uint8_t search : 6;  // The number of the last that stored here; 0 if empty
  };

  struct Bucket {
    std::uint64_t tags;  // The low bits of each entry's key; the high bits chose the bucket
    std::array<std::uint64_t, kWays> entries;
  };

  static std::uint64_t load(const std::uint64_t& word) {
    return __atomic_load_n(&word, __ATOMIC_RELAXED);
  }
  static void save(std::uint64_t& word, std::uint64_t value) {
    __atomic_store_n(&word, value, __ATOMIC_RELAXED);
  }
  static std::uint64_t tag_of(std::uint64_t key) { return key & ((1U << kTagBits) - 1); }
  static std::uint64_t tag_at(std::uint64_t tags, int index) {
    return tag_of(tags >> (kTagBits * index));
  }

  std::size_t bucket_index(std::uint64_t key) const { return hash_index(key, buckets_.size()); }

  // An empty place is taken first, then one from an earlier search, then the shallowest.
  int worth(std::uint64_t word) const {
    const auto packed = std::bit_cast<Packed>(word);
    return packed.search == 0 ? 0 : (packed.search == search_ ? 512 : 256) + packed.depth;
  }

  LargeArray<Bucket> buckets_;
  int search_ = 1;
};

}  // namespace yomikiri::search
