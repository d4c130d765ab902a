#include "cli/mate/problems.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/io/files.h"
#include "base/text.h"
#include "cli/common/messages.h"
#include "cli/common/record_files.h"
#include "kifu/encoding.h"
#include "kifu/size_limits.h"
#include "kifu/start.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

// Comments and headers of records may hold anything, an SFEN too.
bool holds_a_position(std::string_view text) {
  text = trim(text);
  if (text.find_first_of("#*'{\"[") == 0 || text.find("：") != std::string_view::npos) return false;
  const auto is_board = [](std::string_view word) {
    return word == "startpos" ||
           (std::ranges::count(word, '/') >= 7 && word.find(':') == word.npos);
  };
  return std::ranges::any_of(split_words(text), is_board);
}

bool is_a_list(std::span<const std::string_view> lines) {
  if (!lines.empty() && trim(lines.front()).starts_with('{')) return false;
  return std::ranges::any_of(lines, [](std::string_view line) {
    return holds_a_position(line) || (trim(line).starts_with('"') &&
                                      std::ranges::any_of(table_fields(line), holds_a_position));
  });
}

MateProblem problem_on_line(std::string_view line, const std::string& place) {
  const std::vector<std::string_view> fields = table_fields(line);
  const auto field = std::ranges::find_if(fields, holds_a_position);
  const bool named = field != fields.end() && field != fields.begin() && !trim(field[-1]).empty();
  MateProblem problem{named ? std::string(trim(field[-1])) : place, std::nullopt};
  try {
    const Game game = parse_game(field == fields.end() ? line : *field);
    problem.setup = Setup{game.board(), game.move_number()};
  } catch (const InputError& error) {
    problem.error = fmt::format("{}: {}", place, error.what());
  }
  return problem;
}

std::vector<MateProblem> listed_problems(std::span<const std::string_view> lines,
                                         const std::string& file) {
  std::vector<MateProblem> problems;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::string_view line = trim(lines[index]);
    const auto is_title = [](std::string_view field) { return to_lower(trim(field)) == "sfen"; };
    const bool is_header = problems.empty() && std::ranges::any_of(table_fields(line), is_title);
    if (table_fields(line).empty() || line.starts_with('#') || is_header) continue;
    problems.push_back(problem_on_line(line, fmt::format("{}:{}", file, index + 1)));
  }
  return problems;
}

// A diagram is the problem, and the moves its solution. Of a game, it is the last position.
std::vector<MateProblem> recorded_problems(std::string_view bytes, const std::string& file) {
  const kifu::Reading reading = kifu::read_records(bytes, file);
  print_warnings(reading.warnings);
  std::vector<MateProblem> problems;
  for (const kifu::Record& record : reading.games) {
    const std::string name =
        reading.games.size() == 1 ? file : fmt::format("{}, game {}", file, problems.size() + 1);
    try {
      const Game game = playable_game(record, name);
      const bool is_game = record.start.board == kifu::even_start() || record.is_handicap_game();
      problems.push_back({name, is_game ? Setup{game.board(), game.move_number()} : record.start});
    } catch (const InputError& error) {
      problems.push_back({name, std::nullopt, error.what()});
    }
  }
  return problems;
}

}  // namespace

std::vector<MateProblem> read_mate_problems(const std::string& file) {
  try {
    const std::string bytes = file == "-" ? read_standard_input(kifu::kMaxFileBytes)
                                          : read_file(file, kifu::kMaxFileBytes);
    std::string storage;
    const std::vector<std::string_view> lines =
        split_lines(kifu::decode_text(bytes, file, storage));
    return is_a_list(lines) ? listed_problems(lines, file) : recorded_problems(bytes, file);
  } catch (const InputError& error) {
    return {{file, std::nullopt, error.what()}};
  }
}

}  // namespace yomikiri::cli
