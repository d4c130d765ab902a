#include "perft/frontier/frontier.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <mutex>

#include "base/os/parallel.h"
#include "base/stopwatch.h"
#include "perft/frontier/merger.h"
#include "shogi/moves/movegen.h"
#include "shogi/text/names.h"

namespace yomikiri::perft {
namespace {

// What may be spent beyond Options::hash_bytes on having enough units for the threads.
constexpr std::size_t kSplittingBytes = 32 * kMebibyte;

// A thread has two mergers and a writer, and a growing buffer may take twice its size.
constexpr std::size_t kScratchesPerThread = 6;

// Shares a UnitSource between the threads of a walk, and knows how far they have come.
class Dispatcher {
 public:
  Dispatcher(UnitSource source, int units) : source_(std::move(source)), units_(units) {}

  std::optional<int> take() {
    const std::lock_guard lock(mutex_);
    const std::optional<int> unit = closed_ ? std::nullopt : source_();
    if (!unit) closed_ = true;
    if (unit && first_ < 0) first_ = *unit;
    if (unit) fraction_ = static_cast<double>(*unit - first_) / (units_ - first_);
    return unit;
  }

  void close() { closed_ = true; }
  double fraction() const { return fraction_; }

 private:
  UnitSource source_;
  int units_;
  std::mutex mutex_;
  int first_ = -1;
  std::atomic<bool> closed_ = false;
  std::atomic<double> fraction_ = 0;
};

}  // namespace

UnitSource units_in_order(int units, UnitFilter wanted) {
  return [units, wanted = std::move(wanted), next = 0]() mutable -> std::optional<int> {
    while (next < units && wanted && !wanted(next)) ++next;
    return next < units ? std::optional(next++) : std::nullopt;
  };
}

std::vector<Move> first_moves(const Board& root) {
  const MoveList legal(root);
  std::vector<Move> moves(legal.begin(), legal.end());
  std::ranges::sort(moves, {}, [](Move move) { return to_usi(move); });
  return moves;
}

// Turns the bytes of units back into positions, on one thread.
class Frontier::UnitReader {
 public:
  using Visitor = std::function<void(const KeyedBoard&, const Route&)>;

  UnitReader(const Frontier& frontier, Visitor visit)
      : frontier_(frontier),
        visit_(std::move(visit)),
        merger_(frontier.scratch_bytes(), frontier.plies(), frontier.options_.hash_bytes != 0),
        line_(frontier.plies()) {}

  void read(int unit) {
    frontier_.store_->read(unit, [this](std::string_view routes) { gather(routes); });
    drain();
  }

 private:
  KeyedBoard replay(std::span<const Move> line) const {
    KeyedBoard position = frontier_.root_;
    for (const Move move : line) position.play(move);
    return position;
  }

  void gather(std::string_view routes) {
    for (const char* bytes = routes.data(); bytes != routes.data() + routes.size();) {
      const char* start = bytes;
      read_line(bytes, line_);
      read_weights(bytes, [](const Weight&) {});
      const KeyedBoard position = replay(line_);
      merger_.add(position.key, frontier_.split_.group_of(position.board),
                  merger_.keep(std::string_view(start, bytes)));
      if (merger_.full()) drain();
    }
  }

  void drain() {
    merger_.drain(Merger::Order::kByGroup,
                  [this](std::uint32_t, const Route& route) { visit_(replay(route.line), route); });
  }

  const Frontier& frontier_;
  Visitor visit_;
  Merger merger_;
  std::vector<Move> line_;
};

Frontier::Frontier(const Board& root, const Options& options, bool by_first_move)
    : options_(options),
      by_first_move_(by_first_move),
      keys_(std::make_unique<Keys>(options.seed)),
      root_(root, *keys_),
      store_(std::make_unique<RouteStore>(1, kMebibyte, std::nullopt)) {
  const Weight once{0, 1};
  RouteStore::Writer writer(*store_, 0);
  writer.add(0, {{}, {&once, 1}});
  writer.flush();
}

std::size_t Frontier::scratch_bytes() const {
  const std::size_t quarter = std::max(options_.hash_bytes / 4, kSplittingBytes);
  return std::min(quarter / kScratchesPerThread / options_.threads, 32 * kMebibyte);
}

std::size_t Frontier::spare_bytes() const {
  const std::size_t scratch = scratch_bytes() * kScratchesPerThread * options_.threads;
  const std::size_t used = std::min(scratch, options_.hash_bytes / 4) + store_->bytes_in_memory();
  return options_.hash_bytes - std::min(options_.hash_bytes, used);
}

// A sixteenth stays free for the table.
std::size_t Frontier::room_for_next() const {
  const std::size_t spare = spare_bytes() - std::min(spare_bytes(), options_.hash_bytes / 16);
  return std::max(spare, options_.spill_folder ? 0 : kSplittingBytes);
}

Split Frontier::next_split(const Split& goal) const {
  return plies() + 1 == goal.ply ? goal : split_at(root_.board, plies() + 1, goal.grouped);
}

void Frontier::reach(const Split& goal, const UnitFilter& wanted) {
  while (plies() < goal.ply) {
    extend(next_split(goal), plies() + 1 == goal.ply ? wanted : UnitFilter{});
  }
}

void Frontier::approach(const Split& goal) {
  try {
    // Growth varies from ply to ply, but what would overshoot by far is not begun.
    while (plies() < goal.ply && (plies() < 2 || static_cast<double>(store_->bytes()) * growth_ <
                                                     1.5 * static_cast<double>(room_for_next()))) {
      extend(next_split(goal), {});
    }
  } catch (const RouteStore::Full&) {
    return;  // The last ply that fitted is still whole.
  }
}

void Frontier::extend(const Split& next, const UnitFilter& wanted) {
  auto store = std::make_unique<RouteStore>(next.units, room_for_next(), options_.spill_folder);
  struct alignas(64) Share {
    Merger children;
    RouteStore::Writer writer;
  };
  std::vector<std::optional<Share>> shares(options_.threads);
  const auto write_out = [&](int thread) {
    if (!shares[thread]) return;
    shares[thread]->children.drain(Merger::Order::kAny, [&](std::uint32_t group, const Route& to) {
      shares[thread]->writer.add(next.unit_of(group), to);
    });
  };

  const auto add_children = [&](int thread, const KeyedBoard& position, const Route& route) {
    if (!shares[thread]) {
      shares[thread].emplace(
          Share{{scratch_bytes(), plies(), options_.hash_bytes != 0}, {*store, scratch_bytes()}});
    }
    Merger& children = shares[thread]->children;
    const auto add = [&](std::uint32_t place, Move move) {
      const std::uint32_t group = next.group_after(position.board, move);
      if (wanted && !wanted(next.unit_of(group))) return;
      children.add(position.key_after(move), group, place, move);
    };
    if (plies() == 0 && by_first_move_) {
      Weight weight{0, 1};
      for (const Move move : first_moves(position.board)) {
        add(children.keep(Route{{}, {&weight, 1}}), move);
        ++weight.branch;
      }
    } else {
      const std::uint32_t place = children.keep(route);
      for (const Move move : MoveList(position.board)) add(place, move);
    }
    if (children.full()) write_out(thread);
    return 1.0;
  };
  walk({fmt::format("reaching ply {}", next.ply), "positions", add_children,
        [&](int thread, int, double) { write_out(thread); }});
  for (std::optional<Share>& share : shares) {
    if (share) share->writer.flush();
  }

  growth_ = static_cast<double>(store->bytes()) / static_cast<double>(store_->bytes() + 1);
  store_ = std::move(store);
  split_ = next;
}

void Frontier::walk(const Walk& work) const {
  Dispatcher dispatcher(work.source ? work.source : units_in_order(split_.units), split_.units);
  std::atomic<double> counted = 0;
  const auto take_units = [&](int thread) {
    double unreported = 0;
    int visits = 0;
    const auto report = [&] {
      counted += std::exchange(unreported, 0);
      visits = 0;
      if (thread != 0 || !options_.progress) return;
      options_.progress({work.stage, work.counted, dispatcher.fraction(), counted});
    };
    UnitReader reader(*this, [&](const KeyedBoard& position, const Route& route) {
      unreported += work.visit(thread, position, route);
      if (++visits == 4096 || unreported > 1e9) report();
    });
    while (const std::optional<int> unit = dispatcher.take()) {
      const Stopwatch clock;
      reader.read(*unit);
      if (work.finish_unit) work.finish_unit(thread, *unit, clock.seconds());
      report();
    }
  };
  run_in_parallel(std::min(options_.threads, split_.units), take_units,
                  [&] { dispatcher.close(); });
}

}  // namespace yomikiri::perft
