#include "perft/journal/ledger.h"

#include <algorithm>
#include <fstream>

#include "base/io/files.h"
#include "yomikiri/error.h"

namespace yomikiri::perft {
namespace {

// Turns them into comments, in place, so that the file keeps its lock and a merge accepts it.
std::vector<std::string> set_bad_lines_aside(const Journal& journal) {
  constexpr std::size_t kMaxWarnings = 10;
  std::vector<std::string> warnings;
  if (journal.bad_lines.empty()) return warnings;
  std::fstream file(journal.path, std::ios::in | std::ios::out | std::ios::binary);
  for (const Journal::BadLine& line : journal.bad_lines) {
    file.seekp(static_cast<std::streamoff>(line.offset)).put('#');
    if (warnings.size() < kMaxWarnings)
      warnings.push_back(describe(journal, line) + ", and set aside");
  }
  if (!file.flush())
    throw InputError(describe(journal, journal.bad_lines[0]) + ", and cannot be set aside");
  if (const std::size_t more = journal.bad_lines.size() - warnings.size()) {
    warnings.push_back(std::to_string(more) + " more lines were set aside");
  }
  return warnings;
}

}  // namespace

Ledger::Ledger(const Job& job, const std::optional<std::filesystem::path>& checkpoint,
               bool exact_split) {
  if (!checkpoint) {
    finished_.emplace(job);
    return;
  }
  make_folder(*checkpoint);
  file_.emplace(journal_path(*checkpoint));
  const Journal journal = read_journal(*checkpoint);
  if (journal.format) refuse_other_count(journal, job, exact_split);
  finished_.emplace(journal.format ? journal.format->job() : job);
  finished_->take_up(journal);
  units_taken_up_ = journal.units.size();
  warnings_ = set_bad_lines_aside(journal);
  file_->truncate(journal.whole_bytes);
  if (!journal.format) file_->append(format().header());
}

void Ledger::add(const UnitResult& result) {
  const std::lock_guard lock(mutex_);
  if (file_) file_->append(format().write(result));
  finished_->add(result);
}

std::vector<bool> Ledger::pending(int depth, Shard shard) const {
  const std::lock_guard lock(mutex_);
  std::vector<bool> units;
  for (const bool done : finished_->done(depth)) {
    units.push_back(!done && shard.holds(static_cast<int>(units.size())));
  }
  return units;
}

std::vector<Branch> Ledger::branches(int depth) const {
  const std::lock_guard lock(mutex_);
  return finished_->branches(depth);
}

void Ledger::complete(int depth, const Options& options, Shard shard) {
  const std::vector<bool> units = pending(depth, shard);
  if (std::find(units.begin(), units.end(), true) == units.end()) return;
  const UnitFilter wanted = [&units](int unit) { return units[unit]; };
  job().count(depth, options, wanted, units_in_order(job().split(depth).units, wanted),
              [this](const UnitResult& result) { add(result); });
}

}  // namespace yomikiri::perft
