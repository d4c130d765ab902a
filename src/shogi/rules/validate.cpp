#include "shogi/rules/validate.h"

#include <fmt/core.h>

#include "shogi/moves/king_safety.h"
#include "shogi/rules/piece_set.h"
#include "shogi/text/names.h"
#include "yomikiri/error.h"

namespace yomikiri {
namespace {

std::optional<std::string> why_misplaced(const Board& board) {
  std::array<std::array<int, 9>, 2> pawns_on_file{};
  std::array<int, 2> kings{};
  for (const Square square : board.occupied()) {
    const Color color = color_of(board.at(square));
    const PieceType type = type_of(board.at(square));
    if (relative_rank(color, square) < dead_rank_count(type)) {
      return fmt::format("{}'s {} on {} could never move", english_name(color), english_name(type),
                         to_usi(square));
    }
    if (type == kPawn && ++pawns_on_file[color][file_of(square)] > 1) {
      return fmt::format("{} has two pawns on file {}", english_name(color), file_of(square) + 1);
    }
    if (type == kKing && ++kings[color] > 1) {
      return fmt::format("too many kings: {} has more than one", english_name(color));
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> why_impossible(const Board& board) {
  for (const PieceType type : kHandTypes) {
    if (const int count = count_in_play(board, type); count > count_in_set(type)) {
      return fmt::format("too many {}s: {}, where a set has {}", english_name(type), count,
                         count_in_set(type));
    }
  }
  if (auto cause = why_misplaced(board)) return cause;
  if (in_check(board, ~board.side())) {
    return fmt::format("{} is in check, but it is {}'s move", english_name(~board.side()),
                       english_name(board.side()));
  }
  return std::nullopt;
}

void validate(const Board& board) {
  if (const auto cause = why_impossible(board)) throw InputError("impossible position: " + *cause);
}

}  // namespace yomikiri
