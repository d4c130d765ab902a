#include "cli/common/engine_flags.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "cli/common/messages.h"
#include "cli/file_flags.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {

void NetworkFlags::add_to(Command& command) {
  command.flags.insert(
      command.flags.end(),
      {reads({"--net", "PATH",
              "A network of ours, an nn.bin or its folder, or \"material\" (default: the built-in "
              "one)",
              &net},
             network_files),
       {"--fv-scale", "N",
        fmt::format("Divide an nn.bin's output by this (default: what its files say, or {})",
                    kAssumedFvScale),
        &fv_scale, 1, kMaxFvScale}});
}

std::shared_ptr<const Network> NetworkFlags::network() const {
  auto network = net ? load_network(*net) : built_in_network();
  if (const auto scale = network->stated_fv_scale();
      scale && scale->source == FvScale::kAssumed && fv_scale == kDefaultFvScale) {
    print_problem(to_string(*scale) + "; see --fv-scale");
  }
  return network;
}

void EngineFlags::add_to(Command& command, std::int64_t default_hash_mib) {
  hash_mib_ = default_hash_mib;
  evaluation_.add_to(command);
  command.flags.insert(
      command.flags.end(),
      {{"--hash", "MIB", fmt::format("Size of the table (default: {})", hash_mib_), &hash_mib_, 0,
        search::kMaxHashMib},
       {"--improving", "MODE", "off, boolean (the default), dynamic or placebo", &improving_}});
}

search::Settings EngineFlags::settings() const {
  const auto& modes = search::kImprovingModeNames;
  const auto mode = std::ranges::find(modes, improving_) - modes.begin();
  if (mode == std::ssize(modes)) {
    throw InputError(fmt::format("--improving must be off, boolean, dynamic or placebo, not {}",
                                 quote(improving_)));
  }
  search::Settings settings;
  settings.improving.mode = static_cast<search::ImprovingMode>(mode);
  settings.hash_mib = hash_mib_;
  settings.fv_scale = static_cast<int>(evaluation_.fv_scale);
  settings.network = evaluation_.network();
  return settings;
}

std::unique_ptr<player::Player> ready_player(const search::Settings& settings) {
  auto player = std::make_unique<player::Player>(player::Options{settings}, print_problem);
  player->prepare();
  return player;
}

}  // namespace yomikiri::cli
