// Flags of the commands that make engines play.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/command.h"
#include "match/match.h"
#include "match/results/records.h"
#include "match/results/standings.h"
#include "match/settings.h"

namespace yomikiri::cli {

inline constexpr double kMaxMatchGames = 1e8;

// The openings, the rules and adjudication.
class ConditionFlags {
 public:
  void add_to(Command& command);

  // Throws InputError.
  match::Conditions conditions() const;

 private:
  std::optional<std::string> openings_;
  std::optional<std::string> entering_king_;
  match::Rules rules_;
  std::int64_t seed_ = 1;
};

// --save and --format.
class SaveFlags {
 public:
  void add_to(Command& command);

  // Does nothing without --save. Throws InputError, here and when it is called.
  match::GameObserver saver(match::RecordFolder::Age age) const;

 private:
  std::optional<std::string> folder_;
  std::string format_ = "kifu";
};

// Each of its warnings is printed once. Throws InputError.
match::EngineSpec engine_from_flag(std::string_view text, std::string_view defaults = "");

// For a flag whose value is a SPEC: the engine's files are inputs.
Flag names_engine(Flag flag, const std::string* defaults = nullptr);

// Throws InputError.
void check_even_games(std::int64_t games);

Flag concurrency_flag(std::int64_t& concurrency);
Flag seed_flag(std::int64_t& seed);
Flag journal_flag(std::optional<std::string>& journal);
Flag sprt_flag(std::optional<std::string>& sprt);

// What --engine takes, for the foot of --help.
std::string engine_spec_help();

}  // namespace yomikiri::cli
