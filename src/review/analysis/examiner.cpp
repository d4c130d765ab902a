#include "review/analysis/examiner.h"

#include <algorithm>

#include "shogi/moves/movegen.h"

namespace yomikiri::review {
namespace {

// A search ends a game at a position's third time, and the rules at its fourth: until then a side
// may still do something else. So the search is not told of the latest round.
Game without_last_cycle(const Game& game) {
  constexpr int kLongestCycle = 32;
  for (int end = game.plies(); end > std::max(game.plies() - kLongestCycle, 0); --end) {
    for (int start = end - 4; start >= std::max(end - kLongestCycle, 0); start -= 2) {
      if (game.board_at(start) != game.board_at(end)) continue;
      Game shorter = game;
      while (shorter.plies() > start) shorter.undo();
      for (const Move move : std::span(game.moves()).subspan(end)) shorter.play(move);
      return shorter;
    }
  }
  return game;
}

}  // namespace

std::optional<Line> final_line(const Game& game) {
  const Board& board = game.board();
  if (const GameResult result = game.result(); result.is_over()) {
    if (!result.winner) return Line{};
    const Decision decision = result.reason == EndReason::kPerpetualCheck
                                  ? Decision::kPerpetualCheck
                              : in_check(board) ? Decision::kTsume
                                                : Decision::kForcedMate;
    return Line{result.winner == board.side() ? Value::win(decision, 0) : -Value::win(decision, 0)};
  }
  if (declare(board, EnteringKingRule::kPoints27) != Declaration::kWin) return std::nullopt;
  return Line{Value::win(Decision::kDeclaration, 1)};
}

std::vector<Line> Examiner::examine(const Game& game, const Proof& tsume, double share) {
  if (const std::optional<Line> end = final_line(game)) return {*end};
  if (tsume.is_proved() && order_.lines == 1) return {tsume.line};
  std::vector<Line> lines = search_among(game, {}, share);
  const std::int64_t nodes = order_.effort.first_mate_nodes();
  if (!tsume.is_proved() && !lines.front().value.is_loss() &&
      refute(game.board(), lines.front(), nodes)) {
    lines = defences(game, share);
  }
  for (Line& line : std::span(lines).subspan(1)) refute(game.board(), line, nodes);
  std::stable_partition(lines.begin(), lines.end(),
                        [](const Line& line) { return !line.value.is_loss(); });
  return lines;
}

std::vector<Line> Examiner::search_among(const Game& game, std::vector<Move> moves, double share) {
  SearchOrder order = order_;
  order.effort = order_.effort.scaled(share);
  order.among = std::move(moves);
  std::vector<Line> lines = analyst_.search(without_last_cycle(game), order);
  spent_ += share;
  for (Line& line : lines) name_the_decision(line, game);
  return lines;
}

// If the line's first move allows a tsume, that becomes the line.
bool Examiner::refute(const Board& board, Line& line, std::int64_t nodes) {
  if (line.value.is_win()) return false;
  const Proof reply = finder_.mates(board.after(line.first()), nodes);
  if (reply.is_proved()) line = reply.line.led_by(line.first());
  return reply.is_proved();
}

// The search's choice allows a mate that is too long for it to see. So it chooses again, among the
// moves that a glance does not refute.
std::vector<Line> Examiner::defences(const Game& game, double share) {
  constexpr int kMostSearches = 4;
  const std::int64_t nodes = order_.effort.first_mate_nodes();
  const Board& board = game.board();
  Line longest;
  const auto fails = [&](Move move, std::int64_t limit) {
    Line line{{}, {move}};
    if (!refute(board, line, limit)) return false;
    if (line.value.plies > longest.value.plies) longest = line;
    return true;
  };
  const MoveList moves(board);
  std::vector<Move> open(moves.begin(), moves.end());
  std::erase_if(open, [&](Move move) { return fails(move, nodes / 10); });
  for (int searches = 1; !open.empty(); ++searches) {
    std::vector<Line> lines = search_among(game, open, share);
    if (std::ranges::count(open, lines.front().first()) == 0) {
      // The engine does not keep to a list of moves, so it scores one of them from behind.
      Game next = game;
      next.play(open.front());
      const std::optional<Line> end = final_line(next);
      lines = {(end ? *end : search_among(next, {}, share).front()).led_by(open.front())};
    }
    const Move choice = lines.front().first();
    if (!fails(choice, nodes)) return lines;
    std::erase(open, choice);
    if (searches == kMostSearches)
      std::erase_if(open, [&](Move move) { return fails(move, nodes); });
  }
  return {longest};
}

}  // namespace yomikiri::review
