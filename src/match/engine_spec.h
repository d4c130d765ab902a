#pragma once

#include <filesystem>
#include <functional>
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

  // Told what the engine warns of as it starts, from any thread. May be empty.
  std::function<void(const std::string&)> on_warning;

  // As ChildProcess takes it.
  std::string command() const;

  // With the program's full path and the folder that it starts in. Unless one is given, that is its
  // own, as under a GUI; but Yomikiri itself and a bare name start here. Throws InputError.
  EngineSpec located() const;

  // The program, and whatever its arguments and options may name.
  std::vector<std::filesystem::path> files() const;
};

// Reads "PROGRAM KEY=VALUE ...", where PROGRAM may be "self" or "random". `defaults` holds further
// pairs, which those of `text` override. Throws InputError.
EngineSpec parse_engine_spec(std::string_view text, std::string_view defaults = "");

// The same for work that sets the limit itself, so that the text need have none.
EngineSpec parse_untimed_engine_spec(std::string_view text);

}  // namespace yomikiri::match
