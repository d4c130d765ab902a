// Makes moves and takes them back.
#pragma once

#include "train/cuda/board/cells.h"

namespace yomikiri::train::cuda {

// What a position has beside its board, and the move to it.
struct Ply {
  Hand hands[2];
  std::uint16_t move;      // 0 after a pass
  std::uint16_t checkers;  // Their directions from the king
  std::uint8_t mover;      // Before any promotion
  std::uint8_t victim;
};

struct Mailbox {
  Rules rules;
  std::uint8_t cells[kCells];
  std::uint8_t kings[2];

  YOMIKIRI_PORTABLE int step(int direction) const { return int{rules.steps[direction]}; }
  YOMIKIRI_PORTABLE Reach reach(int piece) const { return rules.reach[piece]; }

  // The next cell that is not empty.
  YOMIKIRI_PORTABLE int blocker(int cell, int stride) const {
    do cell += stride;
    while (cells[cell] == 0);
    return cell;
  }

  // Whether a slider of `side` is next beyond `cell`, and aims back at it.
  YOMIKIRI_PORTABLE bool has_slider_behind(int cell, int direction, int side) const {
    if (direction >= 8 || cells[cell] == kWall) return false;
    const int piece = cells[blocker(cell, step(direction))];
    return piece >> 4 == side && reach(piece).slides(direction ^ 1);
  }

  // Both kings must be on the board.
  YOMIKIRI_PORTABLE void set_up(const Rules& all_rules, const Position& position, Ply& ply) {
    copy_together(rules, all_rules);
    each_index(kCells, [&](int cell) { cells[cell] = kWall; });
    each_index(kSquareCount, [&](int square) {
      const int cell = cell_at(square / 9, square % 9);
      const int piece = cells[cell] = position.squares[square];
      if ((piece & 15) == kKing) kings[piece >> 4] = cell;
    });
    ply = {{position.hands[0], position.hands[1]}, 0, 0, 0, 0};
    ply.checkers = find_checks(position.side) & 0xFFFF;
  }

  // False, with the board as it was, if the move leaves the king in check. `child` may be `parent`
  // only for a legal move.
  YOMIKIRI_PORTABLE bool play(const Ply& parent, Ply& child, int side, int move) {
    const int to = to_of(move);
    const int from = from_of(move);
    const int victim = cells[to];
    const int mover = is_drop(move) ? piece_of(side, from) : cells[from];
    Hand hand = parent.hands[side];
    if (is_drop(move)) {
      hand.remove(static_cast<PieceType>(from));
    } else {
      if (victim != 0) hand.add(static_cast<PieceType>(victim & 7));
      cells[from] = 0;
    }
    cells[to] = landed(mover, move);
    if ((mover & 15) == kKing) kings[side] = to;
    child.hands[side ^ 1] = parent.hands[side ^ 1];
    child.hands[side] = hand;
    child.move = move;
    child.mover = mover;
    child.victim = victim;
    const Word checks = find_checks(side ^ 1);
    child.checkers = checks & 0xFFFF;
    if (checks >> 16 != 0) take_back(child, side);
    return checks >> 16 == 0;
  }

  // `side` made the move to `child`.
  YOMIKIRI_PORTABLE void take_back(const Ply& child, int side) {
    const int move = child.move;
    const int mover = child.mover;
    cells[to_of(move)] = child.victim;
    if (!is_drop(move)) cells[from_of(move)] = mover;
    if ((mover & 15) == kKing) kings[side] = from_of(move);
  }

  // The directions in which each king is attacked, that of `side` in the low half.
  YOMIKIRI_PORTABLE Word find_checks(int side) const {
    return ballot([&](int lane) {
      const int direction = lane & 15;
      const int owner = side ^ lane >> 4;
      if (direction >= kDirections) return false;
      const int next = kings[owner] + step(direction);
      const bool is_far = cells[next] == 0 && direction < 8;
      const int piece = cells[is_far ? blocker(next, step(direction)) : next];
      return piece >> 4 != owner &&
             reach(piece).touches((direction ^ 1) + (is_far ? Reach::kSlideShift : 0));
    });
  }
};

}  // namespace yomikiri::train::cuda
