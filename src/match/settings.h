// What a journal remembers of how its games were played, so that unlike games are never mixed.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "match/engine_spec.h"
#include "match/rules.h"

namespace yomikiri::match {

// What a match and a tuning run have in common.
struct Conditions {
  Rules rules;
  std::vector<std::string> openings = {"position startpos"};
  std::uint64_t seed = 1;  // Of the order of the openings, and of all else that is random
};

using Settings = std::map<std::string, std::string>;

Settings settings_of(const Conditions& conditions);

// Adds "PREFIX.limit", "PREFIX.option.Threads" and so on.
void add_engine_settings(Settings& settings, const std::string& prefix, const EngineSpec& spec);

// A match and a tournament list their engines under the prefixes "engine1", "engine2" and so on.
std::string engine_prefix(int engine);  // From 0
int engine_count(const Settings& settings);

// Those of one engine, as they would be if it stood at `place`.
Settings settings_of_engine(const Settings& settings, int engine, int place);
Settings without_engines(Settings settings);

// Another machine may keep an engine elsewhere, and have its own build of it.
enum class Strictness : std::uint8_t { kSameMachine, kAnyMachine };

// Names the first difference. Empty if there is none.
std::string describe_difference(const Settings& stored, const Settings& wanted,
                                Strictness strictness);

}  // namespace yomikiri::match
