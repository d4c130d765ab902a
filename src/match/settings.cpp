#include "match/settings.h"

#include <fmt/core.h>

#include "base/encoding.h"
#include "base/io/checksum.h"
#include "base/os/program_files.h"
#include "base/text.h"
#include "client/child_process.h"

namespace yomikiri::match {
namespace {

std::string fingerprint(std::uint64_t sum) { return fmt::format("{:016x}", sum); }

std::string program_fingerprint(const EngineSpec& spec) {
  try {
    return fingerprint(program_checksum(locate_program(spec.program, spec.folder)));
  } catch (const std::runtime_error&) {
    return "unreadable";  // It may still be executable.
  }
}

// A journal of 0.1.0 lost a name in CP932. The program's checksum tells the engine all the same.
bool is_garbled_name(const Settings& stored, const std::string& key) {
  return (key == "engine1.name" || key == "engine2.name") && stored.contains(key) &&
         stored.at(key).find(kReplacementCharacter) != std::string::npos;
}

}  // namespace

Settings settings_of(const Conditions& conditions) {
  const Rules& rules = conditions.rules;
  std::string openings;
  for (const std::string& opening : conditions.openings) openings += opening + '\n';
  Settings settings;
  settings["openings"] =
      fmt::format("{} ({})", conditions.openings.size(), fingerprint(checksum(openings)));
  settings["seed"] = std::to_string(conditions.seed);
  settings["entering_king"] = kEnteringKingRuleNames[static_cast<int>(rules.entering_king)];
  settings["max_moves"] = std::to_string(rules.max_moves);
  if (rules.resign_score) {
    settings["resign"] = fmt::format("score={} moves={}", *rules.resign_score, rules.resign_moves);
  }
  if (rules.draw_score) {
    settings["draw"] = fmt::format("score={} moves={} after={}", *rules.draw_score,
                                   rules.draw_moves, rules.draw_after);
  }
  return settings;
}

void add_engine_settings(Settings& settings, const std::string& prefix, const EngineSpec& spec) {
  settings[prefix + ".name"] = spec.name;
  settings[prefix + ".limit"] = to_string(spec.limit);
  for (const auto& [name, value] : spec.options) {
    settings[fmt::format("{}.option.{}", prefix, name)] = value;
  }
  if (spec.is_random_mover) return;
  settings["local." + prefix + ".command"] = spec.command();
  settings["local." + prefix + ".folder"] = spec.folder.string();
  settings["local." + prefix + ".program_checksum"] = program_fingerprint(spec);
}

std::string engine_prefix(int engine) { return fmt::format("engine{}", engine + 1); }

int engine_count(const Settings& settings) {
  int count = 2;
  while (settings.contains(engine_prefix(count) + ".name")) ++count;
  return count;
}

Settings settings_of_engine(const Settings& settings, int engine, int place) {
  Settings own;
  for (const std::string scope : {"", "local."}) {
    const std::string prefix = scope + engine_prefix(engine) + '.';
    const std::string new_prefix = scope + engine_prefix(place) + '.';
    for (auto entry = settings.lower_bound(prefix);
         entry != settings.end() && entry->first.starts_with(prefix); ++entry) {
      own[new_prefix + entry->first.substr(prefix.size())] = entry->second;
    }
  }
  return own;
}

Settings without_engines(Settings settings) {
  std::erase_if(settings, [](const auto& entry) {
    return entry.first.starts_with("engine") || entry.first.starts_with("local.engine");
  });
  return settings;
}

std::string describe_difference(const Settings& stored, const Settings& wanted,
                                Strictness strictness) {
  const auto shown = [](const Settings& settings, const std::string& key) {
    return settings.contains(key) ? quote(settings.at(key)) : "unset";
  };
  for (const Settings* side : {&stored, &wanted}) {
    for (const auto& [key, value] : *side) {
      if (strictness == Strictness::kAnyMachine && key.starts_with("local.")) continue;
      if (strictness == Strictness::kSameMachine && is_garbled_name(stored, key)) continue;
      if (stored.contains(key) && wanted.contains(key) && stored.at(key) == wanted.at(key))
        continue;
      return fmt::format("{} is {} there, not {}", quote(key), shown(stored, key),
                         shown(wanted, key));
    }
  }
  return "";
}

}  // namespace yomikiri::match
