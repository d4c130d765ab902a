// Runs the kernels ply by ply: list the moves, merge the children, count below them, and add up.
#pragma once

#include <algorithm>
#include <bit>
#include <deque>

#include "base/cuda/buffer.h"
#include "perft/cuda/kernels.h"

namespace yomikiri::perft::cuda {

template <typename Runtime>
class Pipeline final : public Counter {
 public:
  static constexpr Word kMostEdges = 1 << 22;  // More could overflow a Word

  // Transpositions are merged among `most_edges` moves at a time.
  Pipeline(const Tables& tables, Word most_edges) : host_tables_(tables), most_edges_(most_edges) {}

  const char* count(std::span<const Position> positions, int plies,
                    std::span<Sums> sums) noexcept override {
    return failure_.of([&] {
      if (tables_.room() == 0) tables_.upload({&host_tables_, 1});
      while (std::ssize(levels_) <= plies) levels_.emplace_back();
      for (std::size_t first = 0; first < positions.size(); first += most_edges_) {
        const std::size_t size = std::min<std::size_t>(positions.size() - first, most_edges_);
        count_batch(&positions[first], static_cast<Word>(size), plies, &sums[first]);
      }
    });
  }

 private:
  template <typename T>
  using Buffer = gpu::Buffer<Runtime, T>;

  // For positions with one number of plies to go.
  struct Level {
    Buffer<Position> positions;
    Buffer<Sums> sums;
    Buffer<Range> ranges;
    Buffer<Edge> edges;
    Buffer<Word> owners, places;
  };

  void count_batch(const Position* positions, Word size, int plies, Sums* sums) {
    Level& top = levels_[plies];
    Runtime::copy(top.positions.with_room(size), positions, size * sizeof(Position));
    count_below(top.positions.data(), size, plies, top.sums.with_room(size));
    Runtime::copy(sums, top.sums.data(), size * sizeof(Sums));
  }

  // Runs a kernel that adds to a total, and returns that.
  template <typename Kernel>
  Word total_of(Word threads, Kernel kernel) {
    kernel.total = total_.cleared(1);
    Runtime::launch(threads, kernel);
    Word total = 0;
    total_.download({&total, 1});
    return total;
  }

  void count_below(const Position* parents, Word size, int plies, Sums* sums) {
    if (plies == 1) {
      const LastCounts* counts = count_last_moves({parents, nullptr}, size);
      return Runtime::launch(size, AddUp<LastCounts>{nullptr, nullptr, nullptr, counts, sums});
    }
    Level& level = levels_[plies];
    Range* ranges = level.ranges.with_room(size);
    const Word edges = total_of(size, ReserveEdges{tables_.data(), parents, ranges, nullptr});
    if (edges > most_edges_ && size > 1) {
      const Word part =
          std::clamp<Word>(std::uint64_t{size} * most_edges_ / edges * 7 / 8, 1, size);
      for (Word first = 0; first < size; first += part) {
        count_below(parents + first, std::min(part, size - first), plies, sums + first);
      }
      return;
    }
    Runtime::launch(size, ListEdges{tables_.data(), parents, ranges, level.edges.with_room(edges)});
    const Children children{parents, level.edges.data()};
    if (plies == 2) {
      const LastCounts* counts = count_last_moves(children, edges);
      return Runtime::launch(size, AddUp<LastCounts>{ranges, nullptr, nullptr, counts, sums});
    }
    Level& next = levels_[plies - 1];
    const Word distinct = merge(children, edges, level, next);
    count_below(next.positions.data(), distinct, plies - 1, next.sums.with_room(distinct));
    Runtime::launch(size, AddUp<Sums>{ranges, level.owners.data(), level.places.data(),
                                      next.sums.data(), sums});
  }

  Word merge(Children children, Word size, Level& level, Level& next) {
    const Word slots = std::bit_ceil(2 * size + 1);
    slots_.cleared(slots);
    return total_of(
        size, MergeChildren{children, slots_.data(), slots - 1, level.owners.with_room(size),
                            level.places.with_room(size), next.positions.with_room(size), nullptr});
  }

  const LastCounts* count_last_moves(Children children, Word size) {
    LastCounts* counts = last_counts_.with_room(size);
    for (;;) {
      const Word checks = total_of(size, CountLastMoves{tables_.data(), children, counts,
                                                        checks_.data(), checks_.room(), nullptr});
      if (checks <= checks_.room()) {
        Runtime::launch(checks, TestChecks{tables_.data(), children, checks_.data(), counts});
        return counts;
      }
      checks_.with_room(checks);
    }
  }

  Tables host_tables_;
  Word most_edges_;
  Failure failure_;
  Buffer<Tables> tables_;
  Buffer<Word> total_, slots_;
  Buffer<LastCounts> last_counts_;
  Buffer<Edge> checks_;
  std::deque<Level> levels_;  // By plies to go
};

}  // namespace yomikiri::perft::cuda
