#include "match/engine_spec.h"

#include <fmt/core.h>

#include "base/os/system.h"
#include "base/text.h"
#include "client/child_process.h"
#include "client/command_line.h"
#include "eval/network.h"
#include "yomikiri/error.h"

namespace yomikiri::match {
namespace {

std::int64_t parse_positive_count(std::string_view text) {
  const std::int64_t count = parse_number<std::int64_t>(text).value_or(0);
  if (count < 1 || count > 1'000'000'000'000'000) {
    throw InputError(fmt::format("expected a whole number from 1 to 10^15, not {}", quote(text)));
  }
  return count;
}

void set_spec_key(EngineSpec& spec, const std::string& key, const std::string& value) {
  constexpr std::string_view kOption = "option.";
  if (key.starts_with(kOption)) {
    put_option(spec.options, key.substr(kOption.size()), value);
  } else if (key == "cmd") {
    spec.program = value;
    spec.is_random_mover = false;
  } else if (key == "arg") {
    spec.arguments.push_back(value);
  } else if (key == "name") {
    spec.name = value;
  } else if (key == "dir") {
    spec.folder = value;
  } else if (key == "time") {
    spec.limit.time = parse_duration(value);
  } else if (key == "inc") {
    spec.limit.increment = parse_duration(value);
  } else if (key == "byoyomi") {
    spec.limit.byoyomi = parse_duration(value);
  } else if (key == "movetime") {
    spec.limit.movetime = parse_duration(value);
  } else if (key == "nodes") {
    spec.limit.nodes = parse_positive_count(value);
  } else if (key == "depth") {
    spec.limit.depth = parse_positive_count(value);
  } else if (key == "margin") {
    spec.limit.margin = parse_duration(value);
  } else if (key == "timeout") {
    spec.timeout = parse_duration(value);
  } else {
    throw InputError(
        "the keys are cmd, arg, name, dir, time, inc, byoyomi, movetime, nodes, depth, margin, "
        "timeout and option.NAME");
  }
}

void read_spec_words(EngineSpec& spec, std::string_view text) {
  const std::vector<std::string> words = split_command_line(text);
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i];
    const std::size_t equals = word.find('=');
    try {
      if (equals != std::string::npos) {
        set_spec_key(spec, word.substr(0, equals), word.substr(equals + 1));
      } else if (i == 0) {
        spec.is_random_mover = word == "random";
        spec.program = word == "self" ? os::program_path().string() : word;
      } else {
        throw InputError("expected KEY=VALUE; an argument of the program is written arg=VALUE");
      }
    } catch (const InputError& error) {
      throw InputError(fmt::format("at {}: {}", quote(word), error.what()));
    }
  }
}

}  // namespace

void put_option(Options& options, const std::string& name, const std::string& value) {
  for (auto& option : options) {
    if (option.first != name) continue;
    option.second = value;
    return;
  }
  options.emplace_back(name, value);
}

std::string EngineSpec::command() const {
  std::vector<std::string> words = arguments;
  words.insert(words.begin(), program);
  return join_command_line(words);
}

EngineSpec EngineSpec::located() const {
  EngineSpec spec = *this;
  const std::filesystem::path path = locate_program(program, folder);
  spec.program = path.string();
  if (folder.empty() && std::filesystem::path(program).has_parent_path() &&
      program != os::program_path().string()) {
    spec.folder = path.parent_path();
  }
  return spec;
}

std::vector<std::filesystem::path> EngineSpec::files() const {
  if (is_random_mover) return {};
  const EngineSpec spec = located();
  std::vector<std::filesystem::path> paths = {spec.program};
  for (const std::string& argument : arguments) paths.push_back(spec.folder / argument);
  for (const auto& [option, value] : options) {
    for (const auto& file : network_files(spec.folder / value)) {
      paths.push_back(file);
      if (!option.starts_with("Eval")) break;
    }
  }
  return paths;
}

namespace {

EngineSpec read_spec(std::string_view text, std::string_view defaults, bool needs_limit) {
  try {
    EngineSpec spec;
    read_spec_words(spec, defaults);
    read_spec_words(spec, text);
    if (spec.is_random_mover) {
      EngineSpec mover;  // What is meant for the other engine does not apply.
      mover.name = spec.name;
      mover.is_random_mover = true;
      mover.program = spec.program;
      return mover;
    }
    if (spec.program.empty()) throw InputError("name a program first, or self, or random");
    if (needs_limit) check_limit(spec.limit);
    return spec;
  } catch (const InputError& error) {
    throw InputError(fmt::format("engine {}: {}", quote(text), error.what()));
  }
}

}  // namespace

EngineSpec parse_engine_spec(std::string_view text, std::string_view defaults) {
  return read_spec(text, defaults, true);
}

EngineSpec parse_untimed_engine_spec(std::string_view text) { return read_spec(text, "", false); }

}  // namespace yomikiri::match
