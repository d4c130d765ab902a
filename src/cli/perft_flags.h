// The perft command is several files, one for each kind of answer. They share these.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/common_flags.h"
#include "cli/progress_bar.h"
#include "perft/ledger.h"
#include "perft/mates.h"
#include "perft/perft.h"

namespace yomikiri::cli {

struct PerftFlags {
  PositionFlags position;
  std::optional<std::int64_t> depth;
  std::int64_t threads = 1;
  std::optional<std::int64_t> hash_mib;
  bool nodes_only = false;
  bool divide = false;
  bool unique = false;
  bool mates = false;
  std::optional<std::string> html;
  bool ascii = false;
  std::optional<std::string> suite;
  std::optional<std::int64_t> max_depth;
  std::optional<std::string> against;
  std::vector<std::string> engine_options;
  std::optional<std::string> checkpoint;
  std::optional<std::string> shard;
  std::optional<std::int64_t> split;
  std::int64_t seed = 0;
  std::optional<double> recorded_seconds;  // Of a count that is only read back
  bool json = false;
  bool progress = false;
};

// The command without its `run`.
Command describe_perft(PerftFlags& flags);

// These three throw InputError.
void check_perft_flags(const PerftFlags& flags);
perft::Options perft_options(const PerftFlags& flags, ProgressBar& bar);
perft::Ledger open_ledger(const PerftFlags& flags, const perft::Options& options);

void warn_of_ledger(const PerftFlags& flags, const perft::Ledger& ledger);

using DepthCounter = std::function<std::vector<perft::Branch>(int depth)>;

// Each prints its answer and returns the exit code.
int run_perft_table(const Game& game, const PerftFlags& flags, const perft::Options& options,
                    ProgressBar& bar, const DepthCounter& count_depth = {});
int run_perft_deep(const PerftFlags& flags, const perft::Options& options, ProgressBar& bar);
int run_perft_suite(const PerftFlags& flags, const perft::Options& options, ProgressBar& bar);
int run_perft_against(const PerftFlags& flags, const perft::Options& options, ProgressBar& bar);

// The mated positions after `game`, for a terminal and as a whole HTML page.
void print_mates(const Game& game, const std::vector<perft::MatedPosition>& mates, bool ascii);
std::string mates_page(const Game& game, int depth, const std::vector<perft::MatedPosition>& mates,
                       bool ascii);
Setup mated_setup(const Game& game, const perft::MatedPosition& mate);

// JSON is written by hand here, as the library has no 128-bit integers.
std::string counts_json(const perft::Counts& counts, perft::Columns columns);  // Without braces
std::string moves_json(std::span<const Move> moves);

}  // namespace yomikiri::cli
