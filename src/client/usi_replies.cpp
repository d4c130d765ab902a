#include "client/usi_replies.h"

#include <algorithm>

#include "base/text.h"

namespace yomikiri {
namespace {

std::optional<ReportedScore> parse_reported_score(std::string_view unit, std::string_view amount) {
  constexpr int kLargest = 1'000'000;
  const bool negative = amount.starts_with('-');
  const bool has_sign = negative || amount.starts_with('+');
  amount.remove_prefix(has_sign ? 1 : 0);
  const std::optional<std::uint64_t> size = parse_number<std::uint64_t>(amount);
  const int value = static_cast<int>(std::min<std::uint64_t>(size.value_or(0), kLargest));
  const int sign = negative ? -1 : 1;
  if (unit == "cp" && size) return ReportedScore{false, sign * value};
  if (unit != "mate" || !(size || (has_sign && amount.empty()))) return std::nullopt;
  return ReportedScore{true, sign * std::max(value, 1)};
}

struct InfoLine : SearchReport {
  int rank = 1;
  bool is_bound = false;
  std::string_view first_move;
  std::string_view later_moves;
};

InfoLine parse_info_line(std::string_view line) {
  InfoLine info;
  if (take_word(line) != "info") return info;
  std::string_view word = take_word(line);
  for (; !word.empty() && word != "pv" && word != "string"; word = take_word(line)) {
    if (word == "depth") {
      info.depth = parse_number<int>(take_word(line));
    } else if (word == "nodes") {
      info.nodes = parse_number<std::int64_t>(take_word(line));
    } else if (word == "multipv") {
      info.rank = parse_number<int>(take_word(line)).value_or(1);
    } else if (word == "score") {
      const std::string_view unit = take_word(line);
      info.score = parse_reported_score(unit, take_word(line));
    } else if (word == "lowerbound" || word == "upperbound") {
      info.is_bound = true;
    }
  }
  if (word == "pv") {
    info.first_move = take_word(line);
    info.later_moves = line;
  }
  return info;
}

}  // namespace

void read_info_line(std::string_view line, SearchReport& report) {
  const InfoLine info = parse_info_line(line);
  if (info.nodes.value_or(-1) >= 0) report.nodes = info.nodes;
  if (info.rank > 1) return;
  if (info.depth.value_or(-1) >= 0) report.depth = info.depth;
  if (info.score) report.score = info.score;
}

std::optional<ReportedLine> parse_scored_line(std::string_view line) {
  InfoLine info = parse_info_line(line);
  if (!info.score) return std::nullopt;
  ReportedLine scored{info.rank, info.depth, *info.score, info.is_bound, {}};
  for (std::string_view move = info.first_move; !move.empty(); move = take_word(info.later_moves)) {
    scored.moves.emplace_back(move);
  }
  return scored;
}

void read_choice_line(std::string_view line, std::map<int, ReportedChoice>& choices) {
  const InfoLine info = parse_info_line(line);
  if (info.score && !info.is_bound && !info.first_move.empty()) {
    choices[info.rank] = {std::string(info.first_move), *info.score};
  }
}

}  // namespace yomikiri
