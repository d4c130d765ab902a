#include "perft/frontier.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <limits>

#include "base/parallel.h"
#include "perft/leaves.h"
#include "shogi/movegen.h"

namespace yomikiri::perft {
namespace {

// Finds the unit that already stands for a position.
class UnitIndex {
 public:
  static constexpr std::size_t kBytesPerUnit = 25;  // The slots stay a fifth empty.

  explicit UnitIndex(std::size_t units)
      : slots_(units == 0 ? 0 : units * kBytesPerUnit / sizeof(Slot) + 2) {}

  void prefetch(Key key) const { __builtin_prefetch(&slots_[slot_of(key, slots_.size())]); }

  // Returns `fresh` if the key is new.
  std::uint32_t find_or_add(Key key, std::uint32_t fresh) {
    for (std::size_t at = slot_of(key, slots_.size());; at = at + 1 == slots_.size() ? 0 : at + 1) {
      Slot& slot = slots_[at];
      if (slot.unit_plus_one == 0) slot = {key, fresh + 1};
      if (slot.key == key) return slot.unit_plus_one - 1;
    }
  }

 private:
  struct [[gnu::packed]] Slot {
    Key key;
    std::uint32_t unit_plus_one;
  };

  LargeArray<Slot> slots_;
};

}  // namespace

Frontier::Cursor::Cursor(const Frontier& frontier)
    : frontier_(frontier),
      positions_(frontier.plies() + 1, frontier.root_),
      units_(frontier.plies() + 1, std::numeric_limits<std::size_t>::max()) {}

const KeyedBoard& Frontier::Cursor::seek(int ply, std::size_t unit) {
  if (ply > 0 && units_[ply] != unit) {
    const Unit& step = frontier_.levels_[ply].units[unit];
    positions_[ply] = KeyedBoard(seek(ply - 1, step.parent), step.move);
    units_[ply] = unit;
  }
  return positions_[ply];
}

Frontier::Frontier(const Board& root, Merging merging) : root_(root), merging_(merging) {
  levels_.push_back({LargeArray<Unit>(1), 1, 1});
  levels_[0].units[0].sequences = 1;
}

std::size_t Frontier::bytes() const {
  std::size_t units = 0;
  for (const Level& level : levels_) units += level.size;
  return units * sizeof(Unit);
}

std::vector<Move> Frontier::line_to(std::size_t unit) const {
  std::vector<Move> line(plies());
  for (int ply = plies(); ply > 0; --ply) {
    line[ply - 1] = levels_[ply].units[unit].move;
    unit = levels_[ply].units[unit].parent;
  }
  return line;
}

Move Frontier::first_move(std::size_t unit) const { return levels_.back().units[unit].first_move; }

double Frontier::mean_moves() const {
  const std::size_t samples = std::min<std::size_t>(size(), 1024);
  Cursor cursor(*this);
  double moves = 0;
  for (std::size_t sample = 0; sample < samples; ++sample) {
    moves += count_one_ply(cursor.seek(sample * size() / samples).board, Columns::kNodes).nodes;
  }
  return samples == 0 ? 0 : moves / static_cast<double>(samples);
}

bool Frontier::extend(std::size_t max_bytes, const ProgressCallback& progress) {
  const Level& last = levels_.back();
  if (last.sequences > std::numeric_limits<std::uint64_t>::max() / kMaxMoves) return false;
  const bool merges = merging_ != Merging::kNone;
  const std::size_t unit_bytes = sizeof(Unit) + (merges ? UnitIndex::kBytesPerUnit : 0);
  const std::size_t room = std::min<std::size_t>(
      (max_bytes - std::min(max_bytes, bytes())) / unit_bytes, std::size_t{1} << 31);
  const double expected = static_cast<double>(size()) * mean_moves();
  // Merging seldom saves more than three children in four, so do not start what cannot end.
  if (expected > static_cast<double>(room) * (merges ? 4 : 1)) return false;
  const std::size_t capacity = std::min(room, static_cast<std::size_t>(expected * 1.2) + kMaxMoves);

  Level next{LargeArray<Unit>(capacity)};
  UnitIndex index(merges ? capacity : 0);
  const std::string stage = fmt::format("merging ply {}", plies() + 1);
  Cursor cursor(*this);
  std::array<Key, kMaxMoves> keys;
  for (std::uint32_t parent = 0; parent < last.size; ++parent) {
    const KeyedBoard& position = cursor.seek(parent);
    const Unit& origin = last.units[parent];
    const MoveList moves(position.board);
    if (next.size + moves.size() > capacity) return false;
    const Key salt = merging_ == Merging::kAll ? 0 : origin.first_move.bits();
    for (int child = 0; merges && child < moves.size(); ++child) {
      keys[child] = position.key_after(moves[child]) + salt;
      index.prefetch(keys[child]);
    }
    for (int child = 0; child < moves.size(); ++child) {
      const auto fresh = static_cast<std::uint32_t>(next.size);
      const std::uint32_t unit = merges ? index.find_or_add(keys[child], fresh) : fresh;
      if (unit == fresh) {
        const Move move = moves[child];
        next.units[next.size++] = {0, parent, move, plies() == 0 ? move : origin.first_move};
      }
      next.units[unit].sequences += origin.sequences;
    }
    next.sequences += origin.sequences * moves.size();
    if (progress && parent % 4096 == 4095) {
      progress({stage, "positions", parent / static_cast<double>(last.size),
                static_cast<double>(next.size)});
    }
  }
  levels_.push_back(std::move(next));
  return true;
}

void for_each_unit(const Frontier& frontier, int threads, const UnitWork& work, Progress stage,
                   const ProgressCallback& progress) {
  const std::size_t size = frontier.size();
  const std::size_t workers = std::clamp<std::size_t>(size, 1, threads);
  // Runs long enough to share ancestors, and short enough for the threads to end together.
  const std::size_t run = std::clamp<std::size_t>(size / (workers * 1024), 1, 256);
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> finished = 0;
  std::atomic<double> counted = 0;
  const auto take_runs = [&](int thread) {
    Frontier::Cursor cursor(frontier);
    for (std::size_t begin = next.fetch_add(run); begin < size; begin = next.fetch_add(run)) {
      const std::size_t end = std::min(begin + run, size);
      double sum = 0;
      for (std::size_t unit = begin; unit < end; ++unit) {
        sum += work(thread, unit, cursor.seek(unit));
      }
      if (!progress) continue;
      counted += sum;
      finished += end - begin;
      if (thread != 0) continue;
      stage.fraction = static_cast<double>(finished) / static_cast<double>(size);
      stage.done = counted;
      progress(stage);
    }
  };
  run_in_parallel(static_cast<int>(workers), [&](int thread) {
    try {
      take_runs(thread);
    } catch (...) {
      next = size;  // The other threads need not finish what has failed.
      throw;
    }
  });
}

}  // namespace yomikiri::perft
