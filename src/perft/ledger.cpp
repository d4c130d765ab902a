#include "perft/ledger.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"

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

}  // namespace

Ledger::Ledger(const Job& job, const std::optional<std::filesystem::path>& checkpoint,
               bool exact_split) {
  if (!checkpoint) {
    begin(job);
    return;
  }
  std::error_code error;
  std::filesystem::create_directories(*checkpoint, error);
  if (error) {
    throw InputError(
        fmt::format("cannot make the folder '{}': {}", checkpoint->string(), error.message()));
  }
  file_.emplace(journal_path(*checkpoint));
  Journal journal = read_journal(*checkpoint);
  if (journal.format) refuse_other_count(journal, job, exact_split);
  begin(journal.format ? journal.format->job() : job);
  take_up(journal);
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
    take_up(journal);
  }
}

void Ledger::begin(const Job& job) {
  format_.emplace(job);
  for (const Split& split : job.splits) results_.emplace_back(split.units);
}

void Ledger::take_up(Journal& journal) {
  constexpr std::size_t kMaxWarnings = 10;
  for (const int line : journal.bad_lines) {
    if (warnings_.size() == kMaxWarnings) break;
    warnings_.push_back(fmt::format("'{}', line {}: damaged or from another count, and left out",
                                    journal.path.string(), line));
  }
  for (UnitResult& result : journal.units) {
    std::optional<UnitResult>& place = results_[result.depth - 1][result.unit];
    if (place) {
      throw InputError(fmt::format("'{}' doubles unit {} of depth {}", journal.path.string(),
                                   result.unit, result.depth));
    }
    place = std::move(result);
  }
}

void Ledger::add(const UnitResult& result) {
  const std::lock_guard lock(mutex_);
  if (file_) file_->append(format_->write(result));
  results_[result.depth - 1][result.unit] = result;
}

std::vector<bool> Ledger::pending(int depth, Shard shard) const {
  const std::lock_guard lock(mutex_);
  std::vector<bool> units;
  for (const std::optional<UnitResult>& result : results_[depth - 1]) {
    units.push_back(!result && shard.holds(static_cast<int>(units.size())));
  }
  return units;
}

std::optional<UnitResult> Ledger::result(int depth, int unit) const {
  const std::lock_guard lock(mutex_);
  return results_[depth - 1][unit];
}

double Ledger::seconds() const {
  const std::lock_guard lock(mutex_);
  double sum = 0;
  for (const auto& of_depth : results_) {
    for (const std::optional<UnitResult>& result : of_depth) sum += result ? result->seconds : 0;
  }
  return sum;
}

std::vector<Branch> Ledger::branches(int depth) const {
  const std::vector<bool> missing = pending(depth);
  if (const auto first = std::find(missing.begin(), missing.end(), true); first != missing.end()) {
    throw InputError(fmt::format("{} of the {} units of depth {} are missing, the first being {}",
                                 std::count(first, missing.end(), true), missing.size(), depth,
                                 first - missing.begin()));
  }
  BranchTotals totals(job().root);
  for (const std::optional<UnitResult>& result : results_[depth - 1]) totals.add(*result);
  return totals.branches();
}

std::string Ledger::text() const {
  const std::lock_guard lock(mutex_);
  std::string text = format_->header();
  for (const auto& of_depth : results_) {
    for (const std::optional<UnitResult>& result : of_depth) {
      if (result) text += format_->write(*result);
    }
  }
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
