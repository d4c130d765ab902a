#include <fmt/core.h>

#include <memory>

#include "cli/commands.h"
#include "cli/file_flags.h"
#include "cli/perft/answers.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

constexpr std::int64_t kDefaultPerftHashMib = 2048;

int run_perft(const PerftFlags& flags) {
  check_perft_flags(flags);
  ProgressBar bar(flags.progress);
  const perft::Options options = perft_options(flags, bar);
  if (flags.suite) return run_perft_suite(flags, options, bar);
  if (flags.against) return run_perft_against(flags, options, bar);
  if (flags.checkpoint || flags.split) return run_perft_deep(flags, options, bar);
  return run_perft_table(flags.position.game(), flags, options, bar);
}

}  // namespace

void check_perft_flags(const PerftFlags& flags) {
  const auto refuse = [](bool wrong, std::string_view cause) {
    if (wrong) throw InputError(std::string(cause));
  };
  const bool extras = flags.divide || flags.unique || flags.mates;
  refuse(flags.suite && (flags.depth || flags.position.given()),
         "--suite takes its positions and depths from the file; limit them with --max-depth");
  refuse(!flags.suite && !flags.depth, "give a depth, as in: yomikiri perft 5");
  refuse(flags.suite && flags.against, "give either --suite or --against, not both");
  refuse((flags.suite || flags.against) && extras,
         "--divide, --unique and --mates do not go with --suite or --against");
  refuse(flags.max_depth && !flags.suite, "--max-depth needs --suite");
  refuse(flags.html && !flags.mates, "--html needs --mates");
  refuse(!flags.engine_options.empty() && !flags.against, "--option needs --against");
  refuse(flags.unique && flags.hash_mib == 0, "--unique needs memory: --hash must not be 0");
  refuse((flags.suite || flags.against) && (flags.checkpoint || flags.split),
         "--checkpoint and --split do not go with --suite or --against");
  refuse(flags.checkpoint && flags.checkpoint->empty(), "--checkpoint needs a folder's name");
  refuse(flags.shard && !flags.checkpoint, "--shard needs a --checkpoint to keep its units in");
  refuse(flags.shard && (flags.unique || flags.mates),
         "--unique and --mates do not go with --shard");
}

perft::Options perft_options(const PerftFlags& flags, ProgressBar& bar) {
  return {flags.nodes_only || flags.against ? perft::Columns::kNodes : perft::Columns::kAll,
          static_cast<int>(flags.threads),
          affordable_bytes(flags.hash_mib.value_or(kDefaultPerftHashMib)),
          bar.callback(),
          static_cast<std::uint64_t>(flags.seed),
          flags.checkpoint,
          {},
          flags.device.for_counting()};
}

Command describe_perft(PerftFlags& flags) {
  Command command{
      "perft",
      "Count move sequences, with their captures, promotions, checks and checkmates",
      "  yomikiri perft 7\n"
      "  yomikiri perft 4 --divide --moves \"7g7f 3c3d\"\n"
      "  yomikiri perft 7 --mates --html mates.html\n"
      "  yomikiri perft 10 --hash 8192 --checkpoint run\n"
      "  yomikiri perft --suite counts.tsv --max-depth 5\n"
      "  yomikiri perft 4 --against ./my-engine",
      {{"depth", "D", fmt::format("Plies, from 1 to {}", perft::kMaxDepth), &flags.depth, 1,
        perft::kMaxDepth},
       {"--nodes-only", "", "Count the sequences alone, which is faster", &flags.nodes_only},
       {"--divide", "", "Split the last depth by first move", &flags.divide},
       {"--unique", "", "Also count the distinct positions at each depth", &flags.unique},
       {"--mates", "",
        fmt::format("Show the distinct mated positions at the last depth (at most {})",
                    perft::kMaxMatedPositions),
        &flags.mates},
       writes({"--html", "FILE", "With --mates, also write them as a page", &flags.html}, "a page",
              {".html", ".htm"}),
       {"--ascii", "", "With --mates or --against, draw the pieces as letters", &flags.ascii},
       {"--suite", "FILE", "Check a table of name, SFEN, depth and counts between tabs",
        &flags.suite},
       {"--max-depth", "D", "With --suite, skip deeper rows", &flags.max_depth, 1, 1000},
       {"--against", "COMMAND", "Find where another USI engine's 'go perft' differs",
        &flags.against},
       {"--option", "NAME=VALUE", "With --against, set a USI option of that engine",
        &flags.engine_options},
       {"--checkpoint", "DIR", "Keep finished work in DIR; the same command resumes",
        &flags.checkpoint},
       {"--shard", "I/N", "Count only the I-th of N shares, for perft-merge", &flags.shard},
       {"--split", "PLY", "Cut the last depth into units at this ply (default: 3 above the end)",
        &flags.split, 1, perft::kMaxDepth},
       {"--seed", "N", "Of the hash keys, for an independent second count", &flags.seed},
       flags.device.flag(),
       threads_flag(flags.threads),
       {"--hash", "MIB",
        fmt::format("Most memory for the table and for merging; 0 turns both off (default: {})",
                    kDefaultPerftHashMib),
        &flags.hash_mib, 0, 1 << 25},
       json_flag(flags.json),
       progress_flag(flags.progress)},
      {}};
  flags.position.add_to(command);
  return command;
}

Command perft_command() {
  const auto flags = std::make_shared<PerftFlags>();
  Command command = describe_perft(*flags);
  command.run = [flags] { return run_perft(*flags); };
  return command;
}

}  // namespace yomikiri::cli
