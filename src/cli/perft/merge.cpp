#include <fmt/core.h>

#include <memory>

#include "base/io/files.h"
#include "cli/commands.h"
#include "cli/perft/answers.h"
#include "perft/journal/merged_journal.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

struct PerftMergeFlags {
  std::vector<std::string> checkpoints;
  std::optional<std::string> output;
  PerftFlags table;
};

void save_merged(const perft::MergedJournal& journal, const std::string& folder) {
  const std::filesystem::path path = perft::journal_path(folder);
  std::error_code error;
  if (std::filesystem::exists(path, error)) {
    throw InputError(fmt::format("'{}' exists; merge into a new folder", path.string()));
  }
  make_folder(folder);
  write_file(path, journal.text());
}

int run_perft_merge(PerftMergeFlags& flags) {
  const perft::MergedJournal journal(flags.checkpoints);
  const perft::Job& job = journal.job();
  std::vector<std::vector<perft::Branch>> depths(job.depth());
  for (int depth = job.depth(); depth >= 1; --depth)
    depths[depth - 1] = journal.finished().branches(depth);
  if (flags.output) save_merged(journal, *flags.output);

  flags.table.depth = job.depth();
  flags.table.recorded_seconds = journal.finished().seconds();
  ProgressBar bar(false);
  return run_perft_table(Game(Setup{job.root}), flags.table, {job.columns}, bar,
                         [&](int depth) { return depths[depth - 1]; });
}

}  // namespace

Command perft_merge_command() {
  const auto flags = std::make_shared<PerftMergeFlags>();
  return {"perft-merge",
          "Add up the checkpoints of a count's shards",
          "  yomikiri perft 9 --shard 1/2 --checkpoint part1\n"
          "  yomikiri perft 9 --shard 2/2 --checkpoint part2\n"
          "  yomikiri perft-merge part1 part2 --divide\n\n"
          "A missing, doubled or foreign unit is refused.",
          {{"checkpoints", "FOLDER", "The checkpoints", &flags->checkpoints},
           {"--divide", "", "Split the last depth by first move", &flags->table.divide},
           {"-o,--output", "FOLDER", "Also save them as one new checkpoint", &flags->output},
           json_flag(flags->table.json)},
          [flags] { return run_perft_merge(*flags); }};
}

}  // namespace yomikiri::cli
