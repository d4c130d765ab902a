// The inputs of our own networks that follow the pieces. Every piece turns on two: where it stands,
// and where it stands as seen from the viewer's king. That says much of what HalfKP does with 4% of
// its weights, and so can be learned from few games.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "eval/differences.h"
#include "eval/native/layout.h"
#include "eval/view.h"

namespace yomikiri::native {

using InputPair = std::array<std::uint16_t, 2>;

namespace tables {

struct Starts {
  std::uint16_t square;
  std::uint16_t offset;
  std::uint16_t hand;
};

// By piece, as Black sees it. Near the king, promoted small pieces count as golds.
inline constexpr auto kStarts = [] {
  std::array<Starts, kPieceCount> starts{};
  for (const Color color : kColors) {
    for (int type = kPawn; type < kPieceTypeCount; ++type) {
      Starts& start = starts[make_piece(color, static_cast<PieceType>(type))];
      start.square = (14 * color + type - 1) * kSquareCount;
      start.offset =
          kOffsetInputs + (kPieceKinds * color + kind_of(static_cast<PieceType>(type))) * kOffsets;
      start.hand = kHandSlots / 2 * color + first_slot(type & 7);
    }
  }
  return starts;
}();

struct Place {
  std::uint8_t square;
  std::uint8_t offset;
};

// By king, then square, as Black sees them. The files are mirrored to keep the king on the first
// five.
inline constexpr auto kPlaces = [] {
  std::array<std::array<Place, kSquareCount>, kSquareCount> places{};
  for (int king = 0; king < kSquareCount; ++king) {
    const bool mirrored = king / 9 > 4;
    const int king_file = mirrored ? 8 - king / 9 : king / 9;
    for (int square = 0; square < kSquareCount; ++square) {
      const int file = mirrored ? 8 - square / 9 : square / 9;
      const int across = std::min(file - king_file, kRight) + kLeft;
      const int down = std::clamp(square % 9 - king % 9, -kAhead, kBehind) + kAhead;
      places[king][square].square = 9 * file + square % 9;
      places[king][square].offset = across * (kAhead + 1 + kBehind) + down;
    }
  }
  return places;
}();

// By king.
inline constexpr auto kBands = [] {
  std::array<std::uint16_t, kSquareCount> bands{};
  for (int king = 0; king < kSquareCount; ++king) {
    bands[king] = first_band_input(king % 9);
  }
  return bands;
}();

}  // namespace tables

// One side's view, while its king stays where it is.
class Viewpoint {
 public:
  Viewpoint(const Board& board, Color view) : view_(view), king_(seen_by(view, board.king(view))) {}

  InputPair inputs(OnBoard where) const {
    const tables::Starts& start = tables::kStarts[seen_by(view_, where.piece)];
    const tables::Place place = tables::kPlaces[king_][seen_by(view_, where.square)];
    return pair(start.square + place.square, start.offset + place.offset);
  }

  InputPair inputs(InHand where) const {
    const int slot = tables::kStarts[seen_by(view_, where.piece)].hand + where.index;
    return pair(kHandInputs + slot, tables::kBands[king_] + slot);
  }

 private:
  static InputPair pair(int first, int second) {
    return {static_cast<std::uint16_t>(first), static_cast<std::uint16_t>(second)};
  }

  Color view_;
  int king_;
};

}  // namespace yomikiri::native
