#include "kifu/noted_score.h"

#include <algorithm>

#include "kifu/notation.h"
#include "kifu/scanner.h"

namespace yomikiri::kifu {
namespace {

std::optional<NotedScore> score_in_line(Scanner line, Scorer scorer) {
  if (!(scorer == Scorer::kPlayer ? line.take("*") : line.take("#"))) return std::nullopt;
  if (line.take("詰み=")) {
    const std::optional<Color> winner = scan_side_name(line);
    if (!winner || !line.take("勝ち")) return std::nullopt;
    const int plies = std::max(line.take(":") ? line.number().value_or(1) : 1, 1);
    return NotedScore{true, winner == kBlack ? plies : -plies};
  }
  if (!line.take("評価値=") && !(scorer == Scorer::kPlayer && line.take(" "))) return std::nullopt;
  line.take("+");
  const std::optional<int> centipawns = parse_number<int>(scan_word(line));
  return centipawns ? std::optional(NotedScore{false, *centipawns}) : std::nullopt;
}

}  // namespace

std::optional<NotedScore> noted_score(std::string_view comment, Scorer scorer) {
  while (!comment.empty()) {
    if (const auto score = score_in_line(Scanner(take_line(comment)), scorer)) return score;
  }
  return std::nullopt;
}

}  // namespace yomikiri::kifu
