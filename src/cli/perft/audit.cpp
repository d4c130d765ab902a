#include "perft/journal/audit.h"

#include <fmt/core.h>

#include <memory>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/perft/answers.h"
#include "cli/perft/count_json.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

struct PerftAuditFlags {
  std::vector<std::string> checkpoints;
  std::int64_t units = 16;
  std::int64_t seed = 1;
  PerftFlags count;
};

void print_audit_json(int depth, const std::vector<perft::AuditedUnit>& audited,
                      std::int64_t failed, perft::Columns columns) {
  Json units = Json::array();
  for (const perft::AuditedUnit& unit : audited) {
    units.push_back({{"unit", unit.unit},
                     {"agree", unit.agrees},
                     {"recorded", counts_json(unit.recorded, columns)},
                     {"recounted", counts_json(unit.recounted, columns)}});
  }
  print_count_json({{"depth", depth},
                    {"passed", std::ssize(audited) - failed},
                    {"failed", failed},
                    {"units", units}});
}

void print_audit_text(int depth, const std::vector<perft::AuditedUnit>& audited,
                      std::int64_t failed, perft::Columns columns) {
  perft::Counts total;
  for (const perft::AuditedUnit& unit : audited) {
    total += unit.recounted;
    fmt::print("unit {:>5}  {:>20} nodes  {}\n", unit.unit,
               group_digits(perft::to_string(unit.recounted.nodes)),
               unit.agrees ? "agrees" : "DIFFERS");
    if (unit.agrees) continue;
    fmt::print("  recorded  {}\n  recounted {}\n",
               count_json_text(counts_json(unit.recorded, columns)),
               count_json_text(counts_json(unit.recounted, columns)));
  }
  fmt::print("\nDepth {}: {} units passed and {} failed, over {} sequences\n", depth,
             std::ssize(audited) - failed, failed, group_digits(perft::to_string(total.nodes)));
}

int run_perft_audit(const PerftAuditFlags& flags) {
  const perft::MergedJournal journal(flags.checkpoints);
  const auto depth = static_cast<int>(flags.count.depth.value_or(journal.job().depth()));
  if (depth > journal.job().depth()) {
    throw InputError(fmt::format("the count ends at depth {}", journal.job().depth()));
  }
  ProgressBar bar(flags.count.progress);
  perft::Options options = perft_options(flags.count, bar);
  options.spill_folder = flags.checkpoints.front();
  const auto audited =
      perft::audit(journal, depth, static_cast<int>(flags.units), flags.seed, options);
  bar.clear();
  if (audited.empty()) throw InputError(fmt::format("no unit of depth {} is finished yet", depth));
  const std::int64_t failed = std::ranges::count(audited, false, &perft::AuditedUnit::agrees);
  const auto print = flags.count.json ? print_audit_json : print_audit_text;
  print(depth, audited, failed, journal.job().columns);
  return failed == 0 ? kExitDone : kExitFailed;
}

}  // namespace

Command perft_audit_command() {
  const auto flags = std::make_shared<PerftAuditFlags>();
  return {
      "perft-audit",
      "Recount a sample of a checkpoint's units move by move, with no table",
      "  yomikiri perft 9 --checkpoint run\n"
      "  yomikiri perft-audit run --units 32 --seed 7",
      {{"checkpoints", "FOLDER", "A checkpoint, or those of its shards", &flags->checkpoints},
       {"--units", "N", "How many to recount (default: 16)", &flags->units, 1, perft::kMaxUnits},
       {"--seed", "N", "Of the sample (default: 1)", &flags->seed},
       {"--depth", "D", "The depth to audit (default: the last)", &flags->count.depth, 1,
        perft::kMaxDepth},
       threads_flag(flags->count.threads),
       {"--hash", "MIB", "Most memory for finding the units' positions", &flags->count.hash_mib, 1,
        1 << 25},
       json_flag(flags->count.json),
       progress_flag(flags->count.progress)},
      [flags] { return run_perft_audit(*flags); }};
}

}  // namespace yomikiri::cli
