#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "review/reports.h"
#include "shogi/text/japanese.h"
#include "shogi/text/names.h"

namespace yomikiri::review {
namespace {

std::string black_score_text(int score) {
  if (!search::is_mate(score)) return fmt::format("{:+}", search::to_centipawns(score));
  return fmt::format("{}mate {}", score > 0 ? '+' : '-', std::abs(search::mate_plies(score)));
}

// Bars stand on the line of even chances or hang from it, in half rows.
std::string chance_graph(const Review& review) {
  constexpr int kRowsEachWay = 4;
  constexpr int kMaxColumns = 66;
  const int plies = review.game.plies();
  const int columns = std::min(plies + 1, kMaxColumns);
  std::string graph;
  for (int row = kRowsEachWay; row >= -kRowsEachWay; --row) {
    graph += row == kRowsEachWay    ? "Black 100% "
             : row == -kRowsEachWay ? "White 100% "
                                    : "           ";
    for (int column = 0; column < columns; ++column) {
      const double chance =
          review.positions[column * plies / std::max(columns - 1, 1)].black_chance;
      const long halves = std::lround((chance - 0.5) * 4 * kRowsEachWay) * (row > 0 ? 1 : -1);
      const long filled = halves - 2 * (std::abs(row) - 1);
      graph += row == 0 ? "─" : filled >= 2 ? "█" : filled < 1 ? " " : row > 0 ? "▄" : "▀";
    }
    graph.erase(graph.find_last_not_of(' ') + 1);
    graph += '\n';
  }
  return graph + fmt::format("{:>10} {:>{}}\n", "move", review.move_number(plies), columns);
}

std::string move_row(const Review& review, int ply) {
  const MoveVerdict& verdict = review.verdict(ply);
  const auto percent = [&](int position) {
    const double black = review.positions[position].black_chance;
    return 100 * (review.mover(ply) == kBlack ? black : 1 - black);
  };
  constexpr std::size_t kMovesShown = 5;
  return fmt::format("{:>5} {:<14} {:>8} {:>4.0f}% →{:>4.0f}%  {:<12} {}\n",
                     review.move_number(ply), review.move_text(ply),
                     black_score_text(review.black_score(ply)), percent(ply - 1), percent(ply),
                     names_of(verdict.judgement).english, review.line_text(ply - 1, kMovesShown));
}

std::string player_report(const Review& review, Color color) {
  const PlayerSummary summary = review.summary(color);
  const std::string_view name = review.record.player(color);
  std::string text = fmt::format(
      "\n{} {}: {} of {} moves were the best; each lost {:.1f}% on average\n",
      japanese::side_mark(color), name.empty() ? std::string(english_name(color)) : quote(name),
      summary.best_moves, summary.moves, 100 * summary.mean_loss);
  std::string counts;
  for (std::size_t kind = 1; kind < kJudgementNames.size(); ++kind) {
    if (summary.judged[kind] == 0) continue;
    counts += fmt::format("{}{} {}", counts.empty() ? "  " : ", ", kJudgementNames[kind].english,
                          summary.judged[kind]);
  }
  if (!counts.empty()) text += counts + "\n  Turning points, with the better line:\n";
  for (const int ply : summary.turning_points) text += move_row(review, ply);
  return text;
}

}  // namespace

std::string terminal_report(const Review& review, bool every_move) {
  std::string text =
      fmt::format("{}{}: {} moves", printable(review.file),
                  review.game_in_file > 1 ? fmt::format(", game {}", review.game_in_file) : "",
                  review.game.plies());
  if (const kifu::Ending ending = review.record.ending(); ending != kifu::Ending::kNone) {
    text += fmt::format(", {}", kifu::names_of(ending).english);
  }
  if (const std::optional<Color> winner = review.record.winner()) {
    text += fmt::format(", {} wins", english_name(*winner));
  }
  text += "\n\n" + chance_graph(review);
  if (every_move) text += '\n';
  for (int ply = 1; every_move && ply <= review.game.plies(); ++ply) text += move_row(review, ply);
  return text + player_report(review, kBlack) + player_report(review, kWhite);
}

}  // namespace yomikiri::review
