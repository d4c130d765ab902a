#include "kifu/problems.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "kifu/pasted.h"
#include "kifu/scanner.h"
#include "kifu/start.h"
#include "shogi/text/names.h"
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

std::vector<MateProblem> listed_problems(std::string_view bytes, const std::string& file,
                                         MovesAre moves_are) {
  const PositionTable table = parse_position_table(bytes);
  std::optional<std::size_t> solution;
  for (const std::string_view title : {"solution", "answer", "作意", "解答", "手順"}) {
    if (!solution) solution = table.column(title);
  }
  std::vector<MateProblem> problems;
  for (const PositionRow& row : table.rows) {
    const std::string place = fmt::format("{}:{}", file, row.line);
    MateProblem& problem = problems.emplace_back();
    try {
      problem = problem_of(parse_game(row.position), solution ? MovesAre::kTheWayThere : moves_are);
      if (solution && *solution < row.cells.size()) problem.solution = row.cells[*solution];
    } catch (const InputError& error) {
      problem.error = fmt::format("{}: {}", place, error.what());
    }
    problem.name = row.name.empty() ? place : row.name;
  }
  return problems;
}

// A diagram is the problem, and the moves its solution. Of a game, it is the last position.
void take_record(const Record& record, MateProblem& problem) {
  const Game game = playable_game(record, problem.name);
  if (record.start.board == even_start() || record.is_handicap_game()) {
    problem.setup = Setup{game.board(), game.move_number()};
    return;
  }
  problem.setup = record.start;
  problem.headers = record.headers;
  std::vector<Move> moves;  // With a closing foul, which `game` lacks
  for (const int node : record.main_line()) {
    if (record.nodes[node].move) moves.push_back(record.nodes[node].move);
  }
  problem.solution = to_usi(moves);
}

std::vector<MateProblem> recorded_problems(RecordReader& reader) {
  std::vector<MateProblem> problems;
  while (!reader.done()) {
    MateProblem& problem = problems.emplace_back();
    problem.name = fmt::format("{}, game {}", reader.source(), problems.size());
    try {
      const Record record = reader.next();
      if (reader.done() && problems.size() == 1) problem.name = reader.source();
      take_record(record, problem);
    } catch (const InputError& error) {
      problem.error = error.what();
    }
  }
  return problems;
}

}  // namespace

MateProblem problem_of(const Game& game, MovesAre moves_are) {
  if (moves_are == MovesAre::kTheWayThere) return {"", Setup{game.board(), game.move_number()}};
  return {"", game.setup(), "", to_usi(game.moves())};
}

std::vector<Move> written_solution(const MateProblem& problem) {
  const std::string place = problem.name.empty() ? "" : printable(problem.name) + ": ";
  const std::vector<std::string_view> words = split_words(problem.solution);
  if (words.empty() || !problem.setup) throw InputError(place + "no solution is written");
  std::vector<Move> moves;
  for (const std::string_view word : words) {
    if (const std::optional<Move> move = parse_usi_move(word)) moves.push_back(*move);
  }
  if (moves.size() == words.size()) return moves;
  try {
    Game game(*problem.setup);
    play_pasted_moves(game, problem.solution.substr(0, problem.solution.find("まで")));
    return game.moves();
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}in the solution, {}", place, error.what()));
  }
}

std::vector<MateProblem> read_mate_problems(const std::string& file, MovesAre moves_are,
                                            const WarningSink& warn) {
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
    return listed_problems(bytes, file, moves_are);
  } catch (const InputError& error) {
    return {{file, std::nullopt, error.what()}};
  }
}

}  // namespace yomikiri::kifu
