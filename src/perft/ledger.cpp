#include "perft/ledger.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "base/files.h"
#include "yomikiri/error.h"

namespace yomikiri::perft {
namespace {

void refuse_other_count(const Journal& journal, const Job& job, bool same_splits) {
  const Job& other = journal.format->job();
  std::optional<std::string> cause = difference(job, other);
  if (!cause && same_splits && other.splits != job.splits) {
    cause = fmt::format("another split (ply {}, {} units{})", other.splits.back().ply,
                        other.splits.back().units, other.splits.back().grouped ? "" : ", --hash 0");
  }
  if (cause) throw InputError(fmt::format("'{}' is a count of {}", journal.path.string(), *cause));
}

std::string describe(const Journal& journal, Journal::BadLine line) {
  return fmt::format("'{}', line {}: damaged or from another count", journal.path.string(),
                     line.number);
}

// Turns them into comments, in place, so that the file keeps its lock and a merge accepts it.
std::vector<std::string> set_bad_lines_aside(const Journal& journal) {
  constexpr std::size_t kMaxWarnings = 10;
  std::vector<std::string> warnings;
  std::fstream file(journal.path, std::ios::in | std::ios::out | std::ios::binary);
  for (const Journal::BadLine& line : journal.bad_lines) {
    file.seekp(static_cast<std::streamoff>(line.offset)).put('#');
    if (warnings.size() < kMaxWarnings)
      warnings.push_back(describe(journal, line) + ", and set aside");
  }
  return warnings;
}

}  // namespace

Ledger::Ledger(const Job& job, const std::optional<std::filesystem::path>& checkpoint,
               bool exact_split) {
  if (!checkpoint) {
    begin(job);
    return;
  }
  make_folder(*checkpoint);
  file_.emplace(journal_path(*checkpoint));
  const Journal journal = read_journal(*checkpoint);
  if (journal.format) refuse_other_count(journal, job, exact_split);
  begin(journal.format ? journal.format->job() : job);
  take_up(journal);
  warnings_ = set_bad_lines_aside(journal);
  file_->truncate(journal.whole_bytes);
  if (!journal.format) file_->append(format_->header());
}

Ledger::Ledger(std::span<const std::string> checkpoints) {
  if (checkpoints.empty()) throw InputError("give at least one checkpoint folder");
  for (const std::string& checkpoint : checkpoints) {
    Journal journal = read_journal(checkpoint);
    if (!journal.format) throw InputError(fmt::format("'{}' is empty", journal.path.string()));
    if (!format_) begin(journal.format->job());
    refuse_other_count(journal, job(), true);
    if (!journal.bad_lines.empty()) {
      throw InputError(describe(journal, journal.bad_lines.front()) +
                       "; resume that count to repair it");
    }
    take_up(journal);
    for (UnitResult& result : journal.units) {
      const std::pair place(result.depth, result.unit);
      kept_.emplace(place, std::move(result));
    }
  }
}

void Ledger::begin(const Job& job) {
  format_.emplace(job);
  for (const Split& split : job.splits)
    depths_.push_back({std::vector<bool>(split.units), BranchTotals(job.root)});
}

void Ledger::take_up(const Journal& journal) {
  for (const UnitResult& result : journal.units) {
    if (depths_[result.depth - 1].done[result.unit]) {
      throw InputError(fmt::format("'{}' doubles unit {} of depth {}", journal.path.string(),
                                   result.unit, result.depth));
    }
    count_in(result);
  }
  units_taken_up_ += journal.units.size();
}

void Ledger::count_in(const UnitResult& result) {
  Depth& depth = depths_[result.depth - 1];
  depth.done[result.unit] = true;
  depth.totals.add(result);
  seconds_ += result.seconds;
}

void Ledger::add(const UnitResult& result) {
  const std::lock_guard lock(mutex_);
  if (file_) file_->append(format_->write(result));
  count_in(result);
}

std::vector<bool> Ledger::pending(int depth, Shard shard) const {
  const std::lock_guard lock(mutex_);
  std::vector<bool> units;
  for (const bool done : depths_[depth - 1].done) {
    units.push_back(!done && shard.holds(static_cast<int>(units.size())));
  }
  return units;
}

std::optional<UnitResult> Ledger::result(int depth, int unit) const {
  const auto found = kept_.find({depth, unit});
  return found == kept_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Branch> Ledger::branches(int depth) const {
  const std::vector<bool> missing = pending(depth);
  if (const auto first = std::find(missing.begin(), missing.end(), true); first != missing.end()) {
    throw InputError(fmt::format("{} of the {} units of depth {} are missing, the first being {}",
                                 std::count(first, missing.end(), true), missing.size(), depth,
                                 first - missing.begin()));
  }
  return depths_[depth - 1].totals.branches();
}

std::string Ledger::text() const {
  std::string text = format_->header();
  for (const auto& [place, result] : kept_) text += format_->write(result);
  return text;
}

void Ledger::complete(int depth, const Options& options, Shard shard) {
  const std::vector<bool> units = pending(depth, shard);
  if (std::find(units.begin(), units.end(), true) == units.end()) return;
  const UnitFilter wanted = [&units](int unit) { return units[unit]; };
  job().count(depth, options, wanted, units_in_order(job().split(depth).units, wanted),
              [this](const UnitResult& result) { add(result); });
}

}  // namespace yomikiri::perft
