#include "match/journal.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/io/files.h"
#include "base/io/json_text.h"
#include "base/os/machine.h"
#include "base/text.h"
#include "shogi/rules/game.h"
#include "shogi/text/names.h"
#include "yomikiri/error.h"

namespace yomikiri::match {
namespace {

using Json = nlohmann::ordered_json;
using JsonSink = std::function<void(const Json&)>;
using SettingsSink = std::function<void(const Settings&)>;

constexpr int kJournalVersion = 1;
constexpr std::string_view kMatchFormat = "yomikiri-match";
constexpr std::string_view kTournamentFormat = "yomikiri-tournament";
constexpr std::string_view kSpsaFormat = "yomikiri-spsa";
constexpr std::size_t kMaxJournalBytes = 2048 * kMebibyte;
constexpr std::int64_t kLargestCount = INT64_MAX / 4;

std::string as_line(const Json& json) { return json_text(json) + '\n'; }

// Discarded if it is no JSON. Deep nesting is left out, as copying it would overflow the stack.
Json parse_line(std::string_view line) {
  const auto is_shallow = [](int depth, Json::parse_event_t, Json&) { return depth < 8; };
  return Json::parse(line, is_shallow, false);
}

std::int64_t whole_number(const Json& json, std::int64_t lowest, std::int64_t highest) {
  if (json.is_number_integer() && json.get<std::int64_t>() >= lowest &&
      json.get<std::int64_t>() <= highest) {
    return json.get<std::int64_t>();
  }
  throw InputError(fmt::format("expected a whole number from {} to {}, not {}", lowest, highest,
                               quote(json.dump())));
}

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json score_json(const std::optional<ReportedScore>& score) {
  if (!score) return {};
  return score->is_mate ? Json(fmt::format("mate {}", score->value)) : Json(score->value);
}

std::optional<ReportedScore> score_from(const Json& json) {
  if (json.is_null()) return std::nullopt;
  if (!json.is_string()) {
    return ReportedScore{false, static_cast<int>(whole_number(json, -INT32_MAX, INT32_MAX))};
  }
  SearchReport report;
  read_info_line("info score " + json.get<std::string>(), report);
  if (!report.score) throw InputError(fmt::format("{} is no score", quote(json.dump())));
  return report.score;
}

std::string_view result_name(std::optional<Color> winner) {
  return !winner ? "draw" : *winner == kBlack ? "black-wins" : "white-wins";
}

Outcome outcome_from(const Json& json) {
  const auto result = json.at("result").get<std::string>();
  const auto ending = json.at("ending").get<std::string>();
  Outcome outcome;
  for (const Color color : kColors) {
    if (result == result_name(color)) outcome.winner = color;
  }
  if (result != result_name(outcome.winner)) throw InputError("unknown result " + quote(result));
  const auto* known = std::ranges::find(kEndReasonNames.begin() + 1, kEndReasonNames.end(), ending);
  if (known == kEndReasonNames.end()) throw InputError("unknown ending " + quote(ending));
  outcome.ending = static_cast<EndReason>(known - kEndReasonNames.begin());
  outcome.detail = json.at("detail").get<std::string>();
  return outcome;
}

// A game that names no engines is of the first two.
Pairing pairing_from(const Json& json, int engines) {
  if (!json.contains("engines")) return {};
  const std::int64_t first = whole_number(json.at("engines").at(0), 1, engines - 1);
  const std::int64_t second = whole_number(json.at("engines").at(1), first + 1, engines);
  return {static_cast<int>(first - 1), static_cast<int>(second - 1)};
}

PlayedGame game_from(const Json& json, int engines) {
  PlayedGame played;
  if (engines > 2) played.pairing = pairing_from(json, engines);
  played.number = whole_number(json.at("game"), 0, kLargestCount);
  played.opening = json.at("opening").get<std::string>();
  played.outcome = outcome_from(json);
  for (const Color color : kColors) {
    played.granted[color] =
        Microseconds(whole_number(json.at("granted_us").at(color), 0, INT64_MAX));
  }
  Game game = parse_game(played.opening);
  played.first_mover = game.board().side();
  const std::size_t opening_plies = game.moves().size();
  game.play_usi(json.at("moves").get<std::string>());
  for (std::size_t i = 0; opening_plies + i < game.moves().size(); ++i) {
    PlayedMove& move = played.moves.emplace_back();
    move.move = game.moves()[opening_plies + i];
    move.elapsed = Microseconds(whole_number(json.at("time_us").at(i), 0, kLargestCount));
    move.report.score = score_from(json.at("score").at(i));
    if (const Json& nodes = json.at("nodes").at(i); !nodes.is_null()) {
      move.report.nodes = whole_number(nodes, 0, INT64_MAX);
    }
    if (const Json& depth = json.at("depth").at(i); !depth.is_null()) {
      move.report.depth = static_cast<int>(whole_number(depth, 0, INT32_MAX));
    }
  }
  return played;
}

// Programs that know only matches must refuse a tournament, so it has a format of its own.
std::string header_line(std::string_view format, const Settings& settings) {
  if (format == kMatchFormat && engine_count(settings) > 2) format = kTournamentFormat;
  return as_line({{"format", format}, {"version", kJournalVersion}, {"settings", settings}});
}

Settings settings_from(const Json& header, std::string_view format) {
  const auto is_of = [&](std::string_view name) {
    return header.contains("format") && header.at("format") == std::string(name);
  };
  if (!is_of(format) && !(format == kMatchFormat && is_of(kTournamentFormat))) {
    throw InputError(fmt::format("this is not a {} journal", format));
  }
  if (header.at("version") != kJournalVersion) {
    throw InputError(fmt::format("the journal is of version {}; this program reads version {}",
                                 quote(header.at("version").dump()), kJournalVersion));
  }
  return header.at("settings").get<Settings>();
}

// Returns the length of the text without a torn last line.
std::size_t scan_journal(const std::filesystem::path& path, std::string_view text,
                         std::string_view format, const SettingsSink& on_settings,
                         const JsonSink& on_record) {
  bool has_header = false;
  int line_number = 0;
  for (const std::string_view line : split_lines(text)) {
    ++line_number;
    if (trim(line).empty()) continue;
    const auto at_line = [&](std::string_view cause) {
      return InputError(fmt::format("'{}', line {}: {}", path.string(), line_number, cause));
    };
    try {
      const Json json = parse_line(trim(line));
      if (!std::exchange(has_header, true)) {
        on_settings(settings_from(json, format));
      } else if (!json.is_discarded()) {
        on_record(json);
      } else if (line.data() + line.size() == text.data() + text.size()) {
        return text.size() - line.size();
      } else {
        throw InputError("this is not JSON; remove the line to go on without it");
      }
    } catch (const Json::exception& error) {
      throw at_line(error.what());
    } catch (const InputError& error) {
      throw at_line(error.what());
    }
  }
  if (!has_header) throw InputError(fmt::format("'{}' is empty", path.string()));
  return text.size();
}

LogFile open_journal(const std::filesystem::path& path, std::string_view format,
                     const Settings& settings, const JsonSink& on_record) {
  LogFile file(path);
  const std::string text = read_file(path, kMaxJournalBytes);
  const std::string header = header_line(format, settings);
  if (header.starts_with(text)) {
    file.append(std::string_view(header).substr(text.size()));
    return file;
  }
  const auto check_settings = [&](const Settings& stored) {
    // Read back, because bytes that are not UTF-8 were replaced in writing.
    const Settings wanted = settings_from(parse_line(header), format);
    const std::string difference = describe_difference(stored, wanted, Strictness::kSameMachine);
    if (!difference.empty()) throw InputError("the journal has other settings: " + difference);
  };
  const std::size_t length = scan_journal(path, text, format, check_settings, on_record);
  if (length < text.size()) file.truncate(length);
  if (text[length - 1] != '\n') file.append("\n");
  return file;
}

}  // namespace

LogFile open_match_journal(const std::filesystem::path& path, const Settings& settings,
                           const GameSink& on_game) {
  const int engines = engine_count(settings);
  return open_journal(path, kMatchFormat, settings,
                      [&](const Json& json) { on_game(game_from(json, engines)); });
}

LogFile open_spsa_journal(const std::filesystem::path& path, const Settings& settings,
                          const std::function<void(const SpsaStep&)>& on_step) {
  return open_journal(path, kSpsaFormat, settings, [&](const Json& json) {
    on_step({whole_number(json.at("pair"), 0, kLargestCount),
             static_cast<int>(whole_number(json.at("lead"), -2, 2)),
             static_cast<int>(whole_number(json.at("faults"), 0, 2))});
  });
}

void read_match_journal(const std::filesystem::path& path, const SettingsSink& on_settings,
                        const GameSink& on_game) {
  int engines = 0;
  const auto take_settings = [&](const Settings& settings) {
    engines = engine_count(settings);
    on_settings(settings);
  };
  scan_journal(path, read_file(path, kMaxJournalBytes), kMatchFormat, take_settings,
               [&](const Json& json) { on_game(game_from(json, engines)); });
}

std::string match_journal_header(const Settings& settings) {
  return header_line(kMatchFormat, settings);
}

std::string journal_line(const PlayedGame& game) {
  std::vector<Move> moves;
  Json::array_t times;
  Json::array_t nodes;
  Json::array_t depths;
  Json::array_t scores;
  for (const PlayedMove& move : game.moves) {
    moves.push_back(move.move);
    times.emplace_back(move.elapsed.count());
    nodes.push_back(or_null(move.report.nodes));
    depths.push_back(or_null(move.report.depth));
    scores.push_back(score_json(move.report.score));
  }
  Json json = {{"game", game.number},
               {"result", result_name(game.outcome.winner)},
               {"ending", to_string(game.outcome.ending)},
               {"detail", game.outcome.detail},
               {"opening", game.opening},
               {"moves", to_usi(moves)},
               {"granted_us", {game.granted[kBlack].count(), game.granted[kWhite].count()}},
               {"time_us", times},
               {"nodes", nodes},
               {"depth", depths},
               {"score", scores}};
  if (game.pairing) json["engines"] = {game.pairing->first + 1, game.pairing->second + 1};
  return as_line(json);
}

std::string journal_line(const SpsaStep& step) {
  return as_line({{"pair", step.number}, {"lead", step.lead}, {"faults", step.faults}});
}

}  // namespace yomikiri::match
