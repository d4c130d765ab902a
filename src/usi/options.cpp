#include "usi/options.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

#include "base/text.h"
#include "eval/evaluator.h"
#include "yomikiri/error.h"

namespace yomikiri::usi {
namespace {

constexpr std::string_view kEmptyValue = "<empty>";
constexpr int kDefaultHashMib = 256;
constexpr std::int64_t kMaxInt = std::numeric_limits<int>::max();
constexpr std::int64_t kMaxNodesLimit = std::numeric_limits<std::int64_t>::max();

// A path copied from a file manager often comes in quotes.
std::string_view without_quotes(std::string_view text) {
  const bool quoted = text.size() >= 2 && text.starts_with('"') && text.ends_with('"');
  return quoted ? text.substr(1, text.size() - 2) : text;
}

}  // namespace

player::NamedFile OptionValues::named_network() const {
  if (!eval_file.empty() || eval_dir.empty()) return {eval_file};
  return {std::filesystem::path(eval_dir) / kNnueName, eval_dir == kDefaultEvalDir};
}

player::NamedFile OptionValues::named_book() const {
  if (!own_book || book_file.empty() || book_file == "no_book") return {};
  const std::filesystem::path path = std::filesystem::path(book_dir) / book_file;
  return {path, path == std::filesystem::path(kDefaultBookDir) / kDefaultBookFile};
}

template <typename Number>
void Options::add_spin(std::string_view name, Number& target, std::int64_t lowest,
                       std::int64_t highest) {
  const auto assign = [&target, lowest, highest](std::string_view text) {
    const auto number = parse_number<std::int64_t>(text);
    if (!number || *number < lowest || *number > highest) return false;
    target = static_cast<Number>(*number);
    return true;
  };
  options_.push_back({std::string(name),
                      fmt::format("spin default {} min {} max {}", target, lowest, highest),
                      fmt::format("a whole number from {} to {}", lowest, highest), assign});
}

template <typename Enum>
void Options::add_combo(std::string_view name, Enum& target,
                        std::span<const std::string_view> choices) {
  const auto assign = [&target, choices](std::string_view text) {
    const auto choice = std::ranges::find(choices, to_lower(text), to_lower);
    if (choice == choices.end()) return false;
    target = static_cast<Enum>(choice - choices.begin());
    return true;
  };
  options_.push_back({std::string(name),
                      fmt::format("combo default {} var {}", choices[static_cast<int>(target)],
                                  fmt::join(choices, " var ")),
                      fmt::format("one of {}", fmt::join(choices, ", ")), assign});
}

void Options::add_check(std::string_view name, bool& target) {
  const auto assign = [&target](std::string_view text) {
    const std::string word = to_lower(text);
    if (word != "true" && word != "false") return false;
    target = word == "true";
    return true;
  };
  options_.push_back(
      {std::string(name), fmt::format("check default {}", target), "true or false", assign});
}

void Options::add_path(std::string_view name, std::string_view type, std::string& target) {
  const auto assign = [&target](std::string_view text) {
    target = text == kEmptyValue ? "" : without_quotes(text);
    return true;
  };
  options_.push_back({std::string(name),
                      fmt::format("{} default {}", type, target.empty() ? kEmptyValue : target),
                      "a path", assign});
}

Options::Options(std::vector<search::Tunable> tunables) {
  search::Settings& settings = values_.player.search;
  settings.hash_mib = kDefaultHashMib;
  settings.fv_scale = kAssumedFvScale;
  add_spin("Threads", settings.threads, 1, search::kMaxThreads);
  add_spin("USI_Hash", settings.hash_mib, 1, search::kMaxHashMib);
  add_check("USI_Ponder", settings.ponder_enabled);
  add_spin("MultiPV", settings.multi_pv, 1, search::kMaxMultiPv);
  add_path("EvalFile", "filename", values_.eval_file);
  add_path("EvalDir", "string", values_.eval_dir);
  add_spin("FV_SCALE", settings.fv_scale, 1, kMaxFvScale);
  add_search_options();
  add_book_options();

  add_combo("Improving", settings.improving.mode, search::kImprovingModeNames);
  for (int use = 0; use < search::kImprovingUseCount; ++use) {
    const std::string_view name = search::kImprovingUseNames[use];
    add_check(fmt::format("Improving{}", name), settings.improving.reads[use]);
    add_check(fmt::format("Placebo{}", name), settings.improving.placebo[use]);
  }
  add_check("ImprovingReversed", settings.improving.reversed);
  values_.player.tunables = std::move(tunables);
  for (search::Tunable& tunable : values_.player.tunables) {
    add_spin(tunable.name, tunable.value, tunable.lowest, tunable.highest);
  }
}

void Options::add_search_options() {
  search::Settings& settings = values_.player.search;
  add_spin("SkillLevel", settings.skill_level, 0, search::kFullSkill);
  add_spin("OpeningVariety", settings.opening_variety, 0, 1000);
  add_spin("OpeningVarietyMoves", settings.variety_plies, 0, 10000);
  add_spin("RandomSeed", values_.seed, 0, kMaxInt);
  add_spin("NetworkDelay", settings.network_delay_ms, 0, 10000);
  add_spin("NetworkDelay2", settings.network_delay2_ms, 0, 10000);
  add_check("ShortestMate", values_.shortest_mate);
  add_spin("SlowMover", settings.slow_mover, 1, 1000);
  add_spin("NodesLimit", values_.nodes_limit, 0, kMaxNodesLimit);
  add_spin("DepthLimit", values_.depth_limit, 0, kMaxInt);
  add_spin("PvInterval", values_.pv_interval_ms, 0, 100'000'000);
  add_combo("EnteringKingRule", settings.entering_king_rule, kEnteringKingRuleNames);
  add_spin("MaxMovesToDraw", settings.max_moves_to_draw, 0, kMaxGamePlies);
  add_spin("ResignValue", settings.resign_value, 0, 99999);
  add_spin("DrawValueBlack", settings.draw_value[kBlack], -30000, 30000);
  add_spin("DrawValueWhite", settings.draw_value[kWhite], -30000, 30000);
  add_check("GenerateAllLegalMoves", settings.all_legal_moves);
}

void Options::add_book_options() {
  BookPolicy& policy = values_.player.book_policy;
  add_check("USI_OwnBook", values_.own_book);
  add_combo("Opening", values_.opening, opening_names());
  add_path("BookDir", "string", values_.book_dir);
  add_path("BookFile", "filename", values_.book_file);
  add_spin("BookMoves", policy.last_move_number, 0, 10000);
  add_spin("BookEvalDiff", policy.score_margin, 0, 99999);
  add_spin("BookDepthLimit", policy.least_depth, 0, 99999);
  add_spin("BookEvalBlackLimit", policy.least_score[kBlack], -99999, 99999);
  add_spin("BookEvalWhiteLimit", policy.least_score[kWhite], -99999, 99999);
  add_check("ConsiderBookMoveCount", policy.weigh_by_count);
  add_check("IgnoreBookPly", policy.ignore_move_number);
  add_check("BookOnTheFly", values_.book_on_the_fly);
  add_check("FlippedBook", policy.try_flipped);
}

std::vector<std::string> Options::declarations() const {
  std::vector<std::string> lines;
  lines.reserve(options_.size());
  for (const Option& option : options_) {
    lines.push_back(fmt::format("option name {} type {}", option.name, option.declaration));
  }
  return lines;
}

void Options::set(std::string_view arguments) {
  const std::vector<std::string_view> words = split_words(arguments);
  if (words.size() < 2 || words[0] != "name" || (words.size() > 2 && words[2] != "value")) {
    throw InputError(
        fmt::format("setoption takes 'name NAME value VALUE', not {}", quote(trim(arguments))));
  }
  const auto option = std::ranges::find(options_, to_lower(words[1]),
                                        [](const Option& each) { return to_lower(each.name); });
  if (option == options_.end()) {
    throw InputError(fmt::format("there is no option {}", quote(words[1])));
  }
  const std::string_view value =
      words.size() > 3 ? trim(arguments.substr(words[3].data() - arguments.data())) : "";
  if (!option->assign(value)) {
    throw InputError(
        fmt::format("{} must be {}, not {}", option->name, option->expected, quote(value)));
  }
}

}  // namespace yomikiri::usi
