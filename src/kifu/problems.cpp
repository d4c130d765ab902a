#include "kifu/problems.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "kifu/scanner.h"
#include "kifu/start.h"
#include "shogi/text/position_table.h"

namespace yomikiri::kifu {
namespace {

constexpr std::size_t kMaxListBytes = std::size_t{256} << 20;

// Comments and headers of records may hold anything, an SFEN too.
bool is_a_list(std::string_view first_bytes) {
  const PositionTable table = parse_position_table(first_bytes);
  if (trimmed_line(trim(to_utf8(first_bytes))).starts_with('{')) return false;
  return std::ranges::any_of(table.rows, [&](const PositionRow& row) {
    const std::string& first = row.cells.front();
    const bool is_of_a_record = first.find_first_of("*'{[$") == 0 || contains(first, "：");
    return holds_a_position(row.position) &&
           (!is_of_a_record || (row.cells.size() > 1 && !table.titles.empty()) ||
            (contains(first, "：") && !holds_a_position(first)));
  });
}

std::vector<MateProblem> listed_problems(std::string_view bytes, const std::string& file) {
  std::vector<MateProblem> problems;
  for (const PositionRow& row : parse_position_table(bytes).rows) {
    const std::string place = fmt::format("{}:{}", file, row.line);
    MateProblem& problem = problems.emplace_back();
    problem.name = row.name.empty() ? place : row.name;
    try {
      const Game game = parse_game(row.position);
      problem.setup = Setup{game.board(), game.move_number()};
    } catch (const InputError& error) {
      problem.error = fmt::format("{}: {}", place, error.what());
    }
  }
  return problems;
}

// A diagram is the problem, and the moves its solution. Of a game, it is the last position.
Setup problem_in(const Record& record, const std::string& name) {
  const Game game = playable_game(record, name);
  const bool is_game = record.start.board == even_start() || record.is_handicap_game();
  return is_game ? Setup{game.board(), game.move_number()} : record.start;
}

std::vector<MateProblem> recorded_problems(RecordReader& reader) {
  std::vector<MateProblem> problems;
  while (!reader.done()) {
    MateProblem& problem = problems.emplace_back();
    problem.name = fmt::format("{}, game {}", reader.source(), problems.size());
    try {
      const Record record = reader.next();
      if (reader.done() && problems.size() == 1) problem.name = reader.source();
      problem.setup = problem_in(record, problem.name);
    } catch (const InputError& error) {
      problem.error = error.what();
    }
  }
  return problems;
}

}  // namespace

std::vector<MateProblem> read_mate_problems(const std::string& file, const WarningSink& warn) {
  try {
    const ByteSource source = bytes_of_file(file);
    std::string bytes(source());
    if (!is_a_list(bytes)) {
      RecordReader reader(
          [&, is_first = true]() mutable {
            return std::exchange(is_first, false) ? std::string_view(bytes) : source();
          },
          file, warn);
      return recorded_problems(reader);
    }
    for (std::string_view block = source(); !block.empty(); block = source()) {
      if (bytes.append(block).size() <= kMaxListBytes) continue;
      throw InputError(fmt::format("'{}' is larger than the limit of {} bytes for a list", file,
                                   group_digits(kMaxListBytes)));
    }
    return listed_problems(bytes, file);
  } catch (const InputError& error) {
    return {{file, std::nullopt, error.what()}};
  }
}

}  // namespace yomikiri::kifu
