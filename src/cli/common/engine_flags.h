// The flags that set up the engine.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/command.h"
#include "eval/evaluator.h"
#include "player/player.h"

namespace yomikiri::cli {

struct NetworkFlags {
  void add_to(Command& command);

  // Throws InputError.
  std::shared_ptr<const Network> network() const;

  std::optional<std::string> net;
  std::int64_t fv_scale = kDefaultFvScale;
};

// Those, --hash and --improving.
class EngineFlags {
 public:
  void add_to(Command& command, std::int64_t default_hash_mib);

  // Throws InputError.
  search::Settings settings() const;

  const NetworkFlags& evaluation() const { return evaluation_; }

 private:
  NetworkFlags evaluation_;
  std::int64_t hash_mib_ = 0;
  std::string improving_ = "boolean";
};

// A player that is ready to search. It says so on stderr if it has to settle for less.
std::unique_ptr<player::Player> ready_player(const search::Settings& settings);

}  // namespace yomikiri::cli
