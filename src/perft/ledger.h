#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/log_file.h"
#include "perft/journal.h"

namespace yomikiri::perft {

// One of `count` shares of every depth's units. Indices are taken modulo `count`, so that an array
// of jobs may number them from 0 or from 1.
struct Shard {
  int index = 0;
  int count = 1;

  bool holds(int unit) const { return unit % count == index % count; }
};

// The finished units of a job, and their totals. Threads may share it. Throws InputError.
class Ledger {
 public:
  // With a checkpoint, locks it, takes up its units and adds every new one to it. A checkpoint of
  // the same count keeps its own splits, unless `exact_split` insists on the last one of `job`.
  explicit Ledger(const Job& job, const std::optional<std::filesystem::path>& checkpoint = {},
                  bool exact_split = false);

  // Reads the checkpoints of one job's shards. Refuses a doubled or foreign unit. Only this kind of
  // ledger keeps the units themselves, for result() and text().
  explicit Ledger(std::span<const std::string> checkpoints);

  const JournalFormat& format() const { return *format_; }
  const Job& job() const { return format_->job(); }
  const std::vector<std::string>& warnings() const { return warnings_; }

  std::size_t units_taken_up() const { return units_taken_up_; }

  void add(const UnitResult& result);

  std::vector<bool> pending(int depth, Shard shard = {}) const;  // By unit
  std::optional<UnitResult> result(int depth, int unit) const;
  double seconds() const { return seconds_; }  // That the units took, all threads together

  // Refuses a depth of which a unit is missing.
  std::vector<Branch> branches(int depth) const;

  // All units as one journal.
  std::string text() const;

  // Counts what is pending of a depth, on this process's threads.
  void complete(int depth, const Options& options, Shard shard = {});

 private:
  struct Depth {
    std::vector<bool> done;  // By unit
    BranchTotals totals;
  };

  void begin(const Job& job);
  void take_up(const Journal& journal);
  void count_in(const UnitResult& result);

  std::optional<JournalFormat> format_;
  std::optional<LogFile> file_;
  std::vector<std::string> warnings_;
  mutable std::mutex mutex_;
  std::vector<Depth> depths_;                       // From depth 1
  std::map<std::pair<int, int>, UnitResult> kept_;  // By depth and unit
  std::size_t units_taken_up_ = 0;
  double seconds_ = 0;
};

}  // namespace yomikiri::perft
