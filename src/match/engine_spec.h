#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "match/limit.h"

namespace yomikiri::match {

// Names and values, in the order in which they are sent.
using Options = std::vector<std::pair<std::string, std::string>>;

// Replaces the value of an option that is there already.
void put_option(Options& options, const std::string& name, const std::string& value);

// One side of a match.
struct EngineSpec {
  std::string name;  // Empty: the engine's own
  bool is_random_mover = false;
  std::string program;
  std::vector<std::string> arguments;
  std::filesystem::path folder;
  Options options;
  Limit limit;
  Milliseconds timeout = std::chrono::seconds(60);  // For starting, and for an untimed move

  // As ChildProcess takes it.
  std::string command() const;
};

// Reads "PROGRAM KEY=VALUE ...", where PROGRAM may be "self" or "random". `defaults` holds further
// pairs, which those of `text` override. Throws InputError.
EngineSpec parse_engine_spec(std::string_view text, std::string_view defaults = "");

}  // namespace yomikiri::match
