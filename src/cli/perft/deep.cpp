// Counts that are kept in a ledger: --checkpoint, --shard and --split.
#include <fmt/core.h>

#include "cli/common/messages.h"
#include "cli/perft/answers.h"
#include "cli/perft/count_json.h"

namespace yomikiri::cli {
namespace {

void print_shard(const PerftFlags& flags, const perft::Ledger& ledger, Shard shard,
                 double seconds) {
  const perft::Job& job = ledger.job();
  const int all = job.split(job.depth()).units;
  int own = 0;
  for (int unit = 0; unit < all; ++unit) own += shard.holds(unit) ? 1 : 0;
  if (flags.json) {
    print_json({{"sfen", flags.position.game().sfen()},
                {"seconds", to_decimals(seconds, 6)},
                {"shard", shard.index},
                {"shards", shard.count},
                {"units", own}});
  } else {
    fmt::print(
        "Shard {}/{} is done: {} of the {} units of depth {}, in {:.3f} s.\n"
        "Add the shards up with: yomikiri perft-merge FOLDER...\n",
        shard.index, shard.count, own, all, job.depth(), seconds);
  }
}

}  // namespace

perft::Ledger open_ledger(const PerftFlags& flags, const perft::Options& options) {
  const perft::Job job =
      perft::Job::plan(flags.position.game().board(), static_cast<int>(*flags.depth), options,
                       flags.split ? std::optional(static_cast<int>(*flags.split)) : std::nullopt);
  return perft::Ledger(job, options.spill_folder, flags.split.has_value());
}

void warn_of_ledger(const PerftFlags& flags, const perft::Ledger& ledger) {
  print_warnings(ledger.warnings());
  if (flags.seed == 0 || ledger.units_taken_up() == 0) return;
  print_warnings(
      {fmt::format("{} units come from the checkpoint and are not counted again; a second count "
                   "with --seed needs a folder of its own",
                   ledger.units_taken_up())});
}

int run_perft_deep(const PerftFlags& flags, const perft::Options& options, ProgressBar& bar) {
  const Shard shard = flags.shard ? parse_shard(*flags.shard) : Shard{};
  perft::Ledger ledger = open_ledger(flags, options);
  warn_of_ledger(flags, ledger);
  if (!flags.shard) {
    return run_perft_table(flags.position.game(), flags, options, bar, [&](int depth) {
      ledger.complete(depth, options);
      return ledger.branches(depth);
    });
  }
  const Stopwatch clock;
  for (int depth = 1; depth <= ledger.job().depth(); ++depth)
    ledger.complete(depth, options, shard);
  bar.clear();
  print_shard(flags, ledger, shard, clock.seconds());
  return kExitDone;
}

}  // namespace yomikiri::cli
