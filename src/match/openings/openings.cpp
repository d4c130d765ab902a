#include "match/openings/openings.h"

#include <fmt/core.h>

#include "base/io/files.h"
#include "base/os/machine.h"
#include "base/random.h"
#include "shogi/rules/game.h"
#include "shogi/text/position_table.h"
#include "yomikiri/error.h"

namespace yomikiri::match {

std::vector<std::string> read_openings(const std::filesystem::path& path, const Rules& rules) {
  const std::string text = read_file(path, 256 * kMebibyte);
  std::vector<std::string> openings;
  for (const PositionRow& row : parse_position_table(text).rows) {
    try {
      const Game game = parse_game(row.position);
      const GameResult result = game.result(rules.of_game());
      if (result.reason == EndReason::kMoveLimit) {
        throw InputError(fmt::format("the game is past the limit of {} moves", rules.max_moves));
      }
      if (result.is_over()) throw InputError("the game is over");
      openings.push_back(game.usi_position());
    } catch (const InputError& error) {
      throw InputError(fmt::format("'{}', line {}: {}", path.string(), row.line, error.what()));
    }
  }
  if (openings.empty()) throw InputError(fmt::format("'{}' holds no opening", path.string()));
  return openings;
}

OpeningOrder::OpeningOrder(const Conditions& conditions) {
  Random random(conditions.seed);
  for (const std::string& opening : conditions.openings) {
    order_.push_back(&opening);
    std::swap(order_.back(), order_[random.below(order_.size())]);
  }
}

}  // namespace yomikiri::match
