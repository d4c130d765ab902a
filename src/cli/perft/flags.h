// The flags of `perft`, and what they ask for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/common/common_flags.h"
#include "cli/common/devices.h"
#include "cli/common/progress_bar.h"
#include "perft/journal/ledger.h"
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
  DeviceFlag device;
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

}  // namespace yomikiri::cli
