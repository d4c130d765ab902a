#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "base/io/log_file.h"
#include "base/shard.h"
#include "perft/journal/finished_units.h"

namespace yomikiri::perft {

// A count under way, and its checkpoint. Threads may share it. Throws InputError.
class Ledger {
 public:
  // With a checkpoint, locks it, takes up its units and adds every new one to it. A checkpoint of
  // the same count keeps its own splits, unless `exact_split` insists on the last one of `job`.
  explicit Ledger(const Job& job, const std::optional<std::filesystem::path>& checkpoint = {},
                  bool exact_split = false);

  const JournalFormat& format() const { return finished_->format(); }
  const Job& job() const { return finished_->job(); }
  const std::vector<std::string>& warnings() const { return warnings_; }

  std::size_t units_taken_up() const { return units_taken_up_; }

  void add(const UnitResult& result);

  std::vector<bool> pending(int depth, Shard shard = {}) const;  // By unit

  // Refuses a depth of which a unit is missing.
  std::vector<Branch> branches(int depth) const;

  // Counts what is pending of a depth, on this process's threads.
  void complete(int depth, const Options& options, Shard shard = {});

 private:
  std::optional<FinishedUnits> finished_;
  std::optional<LogFile> file_;
  std::vector<std::string> warnings_;
  mutable std::mutex mutex_;
  std::size_t units_taken_up_ = 0;
};

}  // namespace yomikiri::perft
