// What a USI engine says of its search, read leniently: a word that makes no sense is skipped.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace yomikiri {

// For the side to move.
struct ReportedScore {
  bool is_mate = false;
  int value = 0;  // Centipawns, or plies to mate: never 0, and negative when being mated.

  bool operator==(const ReportedScore&) const = default;
};

// One of the lines of a MultiPV search.
struct ReportedChoice {
  std::string move;  // As written
  ReportedScore score;

  bool operator==(const ReportedChoice&) const = default;
};

// An info line that has a score.
struct ReportedLine {
  int rank = 1;  // Its "multipv" number
  std::optional<int> depth;
  ReportedScore score;
  bool is_bound = false;
  std::vector<std::string> moves;  // As written; may be empty
};

// The latest figures that the info lines of one search gave.
struct SearchReport {
  std::optional<int> depth;
  std::optional<std::int64_t> nodes;
  std::optional<ReportedScore> score;

  bool operator==(const SearchReport&) const = default;
};

// Does nothing unless the line is an info line. Of a line for a second-best move, only the nodes
// count.
void read_info_line(std::string_view line, SearchReport& report);

std::optional<ReportedLine> parse_scored_line(std::string_view line);

// Keeps the latest first move and exact score under each "multipv" number.
void read_choice_line(std::string_view line, std::map<int, ReportedChoice>& choices);

}  // namespace yomikiri
