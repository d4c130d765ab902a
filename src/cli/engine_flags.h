// The flags that set up the engine for `search` and `bench`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/command.h"
#include "eval/evaluator.h"
#include "search/engine.h"

namespace yomikiri::cli {

// --net, --fv-scale, --hash and --improving.
class EngineFlags {
 public:
  void add_to(Command& command, std::int64_t default_hash_mib);

  // Throws InputError.
  search::Settings settings() const;

 private:
  std::optional<std::string> net_;
  std::int64_t fv_scale_ = kDefaultFvScale;
  std::int64_t hash_mib_ = 0;
  std::string improving_ = "boolean";
};

// Says so on stderr if the engine has to settle for less.
void configure_aloud(search::Engine& engine, const search::Settings& settings);

}  // namespace yomikiri::cli
