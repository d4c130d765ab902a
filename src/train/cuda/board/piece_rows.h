// The rows of a network's first layer that the pieces turn on; see eval/native/inputs.h.
#pragma once

#include "train/cuda/board/mailbox.h"
#include "train/parameter_layout.h"

namespace yomikiri::train::cuda {

// Rows, for each side's view, in no fixed order.
struct RowLists {
  static constexpr int kRoom = native::AttackLayout::kMaxActive + 4;

  alignas(8) std::uint16_t rows[2][kRoom];
  int sizes[2];

  YOMIKIRI_PORTABLE void clear() { sizes[0] = sizes[1] = 0; }

  // For a lane to call. Returns the room for `count` more.
  YOMIKIRI_PORTABLE std::uint16_t* grow(int view, int count) {
    return &rows[view][fetch_add(sizes[view], count)];
  }
};

class PieceInputs {
 public:
  YOMIKIRI_PORTABLE PieceInputs(const Mailbox& board, int view)
      : viewer_(view, board.kings[view]),
        king_file_(viewer_.file(board.kings[view])),
        king_rank_(viewer_.rank(board.kings[view])) {}

  // These write two rows.
  YOMIKIRI_PORTABLE void on_board(int piece, int cell, std::uint16_t* rows) const {
    using namespace native;
    const int owner = piece >> 4 ^ viewer_.side;
    const int across = min(viewer_.file(cell) - king_file_, kRight) + kLeft;
    const int down = clamp(viewer_.rank(cell) - king_rank_, -kAhead, kBehind) + kAhead;
    const int kind = kPieceKinds * owner + kind_of(static_cast<PieceType>(piece & 15));
    rows[0] = (14 * owner + (piece & 15) - 1) * kSquareCount + viewer_.square(cell);
    rows[1] = kOffsetInputs + kind * kOffsets + across * (kAhead + 1 + kBehind) + down;
  }

  YOMIKIRI_PORTABLE void in_hand(int side, int type, int index, std::uint16_t* rows) const {
    using namespace native;
    const int slot = kHandSlots / 2 * (side ^ viewer_.side) + first_slot(type) + index;
    rows[0] = kHandInputs + slot;
    rows[1] = first_band_input(king_rank_) + slot;
  }

 private:
  Viewer viewer_;
  int king_file_;
  int king_rank_;
};

// What leads from the sums of one position to those of the next.
struct PieceRows {
  RowLists added;
  alignas(8) std::uint16_t removed[2][4];  // As many as are added, in a view that is not fresh

  // `side` made the move to `ply`. The views in `fresh`, a bit for each, start from nothing.
  YOMIKIRI_PORTABLE void find(const Mailbox& board, const Ply& ply, int side, int fresh) {
    added.sizes[0] = added.sizes[1] = ply.victim != 0 ? 4 : ply.move != 0 ? 2 : 0;
    if (fresh != 3) list_changes(board, ply, side);
    for (int views = fresh; views != 0; views &= views - 1) list_all(board, ply, ~views & 1);
  }

  YOMIKIRI_PORTABLE void list_all(const Mailbox& board, const Ply& ply, int view) {
    const PieceInputs inputs(board, view);
    added.rows[view][0] = ParameterLayout::kBiasRow;
    added.sizes[view] = 1;
    each_index(kLastCell + 1 - kFirstCell, [&](int i) {
      const int piece = board.cells[kFirstCell + i] % kWall;
      if (piece != 0) inputs.on_board(piece, kFirstCell + i, added.grow(view, 2));
    });
    each_lane([&](int lane) {
      const int side = lane >> 3;
      const int type = lane & 7;
      const int count = side < 2 && type != 0 ? held(ply.hands[side], type) : 0;
      if (count == 0) return;
      std::uint16_t* rows = added.grow(view, 2 * count);
      YOMIKIRI_ROLLED for (int i = 0; i < count; ++i) inputs.in_hand(side, type, i, rows + 2 * i);
    });
  }

 private:
  // Four lanes to a view: the mover arrives and leaves, and its victim enters the hand and leaves.
  YOMIKIRI_PORTABLE void list_changes(const Mailbox& board, const Ply& ply, int side) {
    each_lane([&](int lane) {
      const int view = lane >> 2;
      const int part = lane & 3;
      const int move = ply.move;
      const int piece = part == 0 ? landed(ply.mover, move) : part == 1 ? ply.mover : ply.victim;
      if (view > 1 || piece == 0) return;
      const PieceInputs inputs(board, view);
      std::uint16_t* rows = (part % 2 == 0 ? added.rows[view] : removed[view]) + (part & 2);
      if (part == 2 || (part == 1 && is_drop(move))) {
        inputs.in_hand(side, piece & 7, held(ply.hands[side], piece & 7) + 1 - part, rows);
      } else {
        inputs.on_board(piece, part == 1 ? from_of(move) : to_of(move), rows);
      }
    });
  }
};

// The views in which the move to `ply`, by `side`, changes every row.
YOMIKIRI_PORTABLE int views_renewed(const Ply& ply, int side) {
  return (ply.mover & 15) == kKing ? 1 << side : 0;
}

}  // namespace yomikiri::train::cuda
