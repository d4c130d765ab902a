#include "mpi/ranks.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "base/text.h"
#include "cli/perft/answers.h"
#include "cli/program.h"
#include "yomikiri/error.h"

namespace yomikiri::mpi {
namespace {

// Which units of a depth are to be counted, a character each.
class Pending {
 public:
  explicit Pending(std::string marks) : marks_(std::move(marks)) {}
  explicit Pending(const std::vector<bool>& units) {
    for (const bool pending : units) marks_ += pending ? '1' : '0';
  }

  const std::string& text() const { return marks_; }
  int units() const { return static_cast<int>(marks_.size()); }
  auto count() const { return std::ranges::count(marks_, '1'); }
  bool operator()(int unit) const { return marks_[unit] == '1'; }

 private:
  std::string marks_;
};

// The other ranks would wait for ever for one that has failed.
void run_or_abort(const std::function<int()>& run) {
  if (const int exit_code = cli::exit_code_of(run); exit_code != 0) abort_all(exit_code);
}

class Coordinator {
 public:
  explicit Coordinator(perft::Ledger& ledger) : ledger_(ledger) {
    for (int depth = 1; depth <= ledger.job().depth(); ++depth) {
      const Pending pending(ledger.pending(depth));
      depths_.push_back(
          {pending, perft::units_in_order(pending.units(), pending), pending.count()});
      broadcast(pending.text());
    }
  }

  // Answers the other ranks until they have all left.
  void serve(int others) {
    while (others > 0) {
      const Message message = receive();
      if (message.kind == Message::kWantUnit) {
        const std::optional<int> unit = take(std::stoi(message.text));
        send({message.peer, Message::kUnit, unit ? std::to_string(*unit) : ""});
      } else if (message.kind == Message::kResult) {
        const auto result = ledger_.format().read(trim(message.text));
        if (!result) throw InputError("a rank sent a damaged result");
        add(*result);
      } else {
        --others;
      }
    }
  }

  std::vector<perft::Branch> count(int depth, const perft::Options& options) {
    const Depth& state = depths_[depth - 1];
    if (state.pending.count() != 0) {
      ledger_.job().count(
          depth, options, state.pending, [&] { return take(depth); },
          [this](const perft::UnitResult& result) { add(result); });
    }
    std::unique_lock lock(mutex_);
    finished_one_.wait(lock, [&] { return state.unfinished == 0; });
    return ledger_.branches(depth);
  }

 private:
  struct Depth {
    Pending pending;
    perft::UnitSource source;
    std::ptrdiff_t unfinished;
  };

  std::optional<int> take(int depth) {
    const std::lock_guard lock(mutex_);
    return depths_.at(depth - 1).source();
  }

  void add(const perft::UnitResult& result) {
    ledger_.add(result);
    const std::lock_guard lock(mutex_);
    --depths_[result.depth - 1].unfinished;
    finished_one_.notify_all();
  }

  perft::Ledger& ledger_;
  std::vector<Depth> depths_;
  std::mutex mutex_;
  std::condition_variable finished_one_;
};

void count_for_coordinator(const perft::JournalFormat& format, int depth, const Pending& pending,
                           const perft::Options& options) {
  std::mutex mutex;
  // The next unit is asked for while this one is counted. MPI buffers answers this short.
  const auto ask = [&] { send({kCoordinator, Message::kWantUnit, std::to_string(depth)}); };
  bool asked = true;
  ask();
  const auto take = [&]() -> std::optional<int> {
    const std::lock_guard lock(mutex);
    if (!asked) return std::nullopt;
    const std::optional<int> unit = parse_number<int>(receive().text);
    asked = unit.has_value();
    if (asked) ask();
    return unit;
  };
  format.job().count(depth, options, pending, take, [&](const perft::UnitResult& result) {
    const std::lock_guard lock(mutex);
    send({kCoordinator, Message::kResult, format.write(result)});
  });
}

}  // namespace

int coordinate(const World& world, const cli::PerftFlags& flags) {
  bool begun = false;
  const int exit_code = cli::exit_code_of([&] {
    cli::check_perft_flags(flags);
    if (flags.suite || flags.against || flags.shard || flags.mates || flags.unique) {
      throw InputError("--suite, --against, --shard, --mates and --unique do not run on MPI");
    }
    cli::ProgressBar bar(flags.progress);
    const perft::Options options = cli::perft_options(flags, bar);
    perft::Ledger ledger = cli::open_ledger(flags, options);
    cli::warn_of_ledger(flags, ledger);
    begun = true;
    broadcast(ledger.format().header());
    Coordinator coordinator(ledger);
    const std::jthread server([&] {
      run_or_abort([&] {
        coordinator.serve(world.size() - 1);
        return 0;
      });
    });
    run_or_abort([&] {
      return cli::run_perft_table(flags.position.game(), flags, options, bar,
                                  [&](int depth) { return coordinator.count(depth, options); });
    });
    return cli::kExitDone;
  });
  if (!begun) broadcast("");
  return exit_code;
}

int assist(const cli::PerftFlags& flags) {
  const std::string header = broadcast("");
  if (header.empty()) return cli::kExitDone;  // The coordinator says why, and its code counts.
  run_or_abort([&] {
    const auto format = perft::JournalFormat::from_header(trim(header));
    std::vector<Pending> depths;
    for (int depth = 1; depth <= format.job().depth(); ++depth) depths.emplace_back(broadcast(""));
    cli::ProgressBar bar(false);
    perft::Options options = cli::perft_options(flags, bar);
    options.progress = {};
    // The checkpoint need not be on a disk that all machines share.
    if (options.spill_folder && !std::filesystem::is_directory(*options.spill_folder)) {
      options.spill_folder = std::filesystem::temp_directory_path();
    }
    for (int depth = 1; depth <= format.job().depth(); ++depth) {
      const Pending& pending = depths[depth - 1];
      if (pending.count() != 0) count_for_coordinator(format, depth, pending, options);
    }
    send({kCoordinator, Message::kGoodbye, ""});
    return cli::kExitDone;
  });
  return cli::kExitDone;
}

}  // namespace yomikiri::mpi
