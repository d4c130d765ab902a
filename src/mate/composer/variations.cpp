#include "mate/composer/variations.h"

#include <deque>

namespace yomikiri::mate {
namespace {

// A line whose variations are yet to be found. The attacker is to move.
struct Stem {
  Board board;
  int ply;  // Of the first of `moves`
  std::span<const Move> moves;
  std::vector<Variation>* variations;
};

// False if anything is in doubt.
bool branch(LineFinder& finder, const Stem& stem, std::deque<Stem>& stems) {
  const std::vector<Board> boards = boards_along(stem.board, stem.moves);
  std::vector<Variation> found;
  bool settled = true;
  for (int index = 1; index < std::ssize(stem.moves); index += 2) {
    const Board& board = boards[index];
    const auto shown = static_cast<int>(stem.moves.size()) - index;
    // An unsettled line may be shorter than all that is proved of its defences.
    const int plies = finder.bound(board, shown);
    for (const Move evasion : evasions_of(board)) {
      if (evasion == stem.moves[index]) continue;
      const Truth futile = finder.is_futile(board, evasion, plies);
      settled = settled && futile != Truth::kUnsettled;
      if (futile != Truth::kNo) continue;
      const Line line = finder.line_from(board, evasion, plies);
      settled = settled && line.settled;
      // A piece that can be left over shows that this is not the answer.
      const std::vector<Move> moves = line.sparing.value_or(line.moves);
      const Hand left = boards_along(board, moves).back().hand(stem.board.side());
      found.push_back({stem.ply + index, moves, left});
    }
  }
  *stem.variations = std::move(found);
  for (Variation& variation : *stem.variations) {
    if (variation.moves.size() == 2) continue;
    stems.push_back({boards[variation.ply - stem.ply].after(variation.moves.front()),
                     variation.ply + 1, std::span(variation.moves).subspan(1),
                     &variation.variations});
  }
  return settled;
}

}  // namespace

bool grow_variations(LineFinder& finder, const Board& start, std::span<const Move> answer,
                     VariationTree& tree) {
  if (tree.settled) return true;
  std::deque<Stem> stems;
  bool settled = branch(finder, {start, 1, answer, &tree.variations}, stems);
  for (std::size_t nested = 0; settled && !stems.empty(); stems.pop_front()) {
    if (nested >= VariationTree::kMostNested) break;
    settled = branch(finder, stems.front(), stems);
    nested += stems.front().variations->size();
  }
  tree.is_cut = settled && !stems.empty();
  return tree.settled = settled;
}

}  // namespace yomikiri::mate
