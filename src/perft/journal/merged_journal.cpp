#include "perft/journal/merged_journal.h"

#include <fmt/core.h>

#include "yomikiri/error.h"

namespace yomikiri::perft {

MergedJournal::MergedJournal(std::span<const std::string> checkpoints) {
  if (checkpoints.empty()) throw InputError("give at least one checkpoint folder");
  for (const std::string& checkpoint : checkpoints) {
    Journal journal = read_journal(checkpoint);
    if (!journal.format) throw InputError(fmt::format("'{}' is empty", journal.path.string()));
    if (!finished_) finished_.emplace(journal.format->job());
    refuse_other_count(journal, job(), true);
    if (!journal.bad_lines.empty()) {
      throw InputError(describe(journal, journal.bad_lines.front()) +
                       "; resume that count to repair it");
    }
    finished_->take_up(journal);
    for (UnitResult& result : journal.units) {
      const std::pair place(result.depth, result.unit);
      units_.emplace(place, std::move(result));
    }
  }
}

std::optional<UnitResult> MergedJournal::result(int depth, int unit) const {
  const auto found = units_.find({depth, unit});
  return found == units_.end() ? std::nullopt : std::optional(found->second);
}

std::string MergedJournal::text() const {
  std::string text = finished_->format().header();
  for (const auto& [place, result] : units_) text += finished_->format().write(result);
  return text;
}

}  // namespace yomikiri::perft
