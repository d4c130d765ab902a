// What the policy knows of a quiet move. Its weights lie in rows, one for each feature, with a
// column for each kind of move. Most features are of the destination alone, so one sum of rows
// scores every move to a square at once. docs/network.md lists them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "eval/attack_map.h"
#include "eval/policy/layout.h"
#include "eval/view.h"

namespace yomikiri::policy {

// The piece, and whether it moves, promotes or is dropped.
inline int column_of(const Board& board, Move move) {
  if (move.is_drop()) return 24 + move.dropped();
  return type_of(board.at(move.from())) + (move.is_promotion() ? 16 : 0);
}

class Features : public Layout {
  static_assert(kControls == Control::kCount);

 public:
  static constexpr int kMostRowsOfDestination = 7 + 2 * kDirections;

  // Both kings must be on the board. `last` is the move that led here, if there is one.
  Features(const Board& board, Move last)
      : board_(board),
        us_(board.side()),
        view_(board, us_),
        map_(board),
        lines_(line_bits()),
        last_(last ? last.to() : kNoSquare),
        on_them_(pressure_on(~us_)),
        on_us_(pressure_on(us_)),
        our_hand_(std::min(board.hand(us_).type_count(), 3)),
        their_hand_(std::min(board.hand(~us_).type_count(), 3)) {
    for (const Color color : kColors) {
      // An enemy piece matters more if it is undefended, and ours if it is attacked.
      for (const Square square : board.pieces(color)) {
        const bool weak = map_.control(~us_, square).any() == (color == us_);
        occupants_[kPadded[view_(square)]] =
            1 + 4 * kind_of(type_of(board.at(square))) + (color == us_ ? 0 : 2) + (weak ? 1 : 0);
      }
    }
  }

  // Calls visit(row) for each feature that all moves to a square share.
  template <typename Visit>
  void of_destination(Square to, Visit visit) const {
    const Control ours = map_.control(us_, to);
    const Control theirs = map_.control(~us_, to);
    const int safety = theirs.any() ? 1 + std::max(ours.pieces(), ours.bits & 1) : 0;
    visit(kSquare + in_play() * kSquareCount + view_(to));
    visit(kToTheirKing + (3 * on_them_ + std::min(safety, 2)) * kOffsets +
          offset(to, board_.king(~us_)));
    visit(kToOurKing + on_us_ * kOffsets + offset(to, board_.king(us_)));
    visit(kToLastMove + 2 * offset(to, last_) + std::min(safety, 1));
    visit(kControl + Control::kCount * theirs.bits + ours.bits);
    visit(kLines + 128 * safety + lines_[to]);
    visit(kPhase + ((kPressures * on_them_ + on_us_) * 4 + our_hand_) * 4 + their_hand_);
    const std::uint8_t* here = &occupants_[kPadded[view_(to)]];
    const std::ptrdiff_t first = kNeighbour + safety * kDirections * kOccupants;
    const auto neighbour = [&](int direction, int files, int ranks) {
      const int rows = direction * kOccupants;
      visit(first + here[files * kPaddedRanks + ranks] + rows);
      if (files != 0) visit(first + here[-files * kPaddedRanks + ranks] + rows);
    };
    for_each_direction(neighbour);
  }

  // The same for the rest of one move's features.
  template <typename Visit>
  void of_origin(Move move, Visit visit) const {
    if (move.is_drop()) {
      return visit(kHeld + std::min(board_.hand(us_).count(move.dropped()), 4) - 1);
    }
    const Square from = move.from();
    const Control ours = map_.control(us_, from);
    const int defence = (ours.any() ? 1 : 0) + ours.pieces();
    const int still_attacked = map_.control(~us_, move.to()).any() ? 1 : 0;
    visit(kFromSquare + in_play() * kSquareCount + view_(from));
    visit(kFromControl + (4 * map_.control(~us_, from).bits + defence) * 2 + still_attacked);
    visit(kFromOurKing + on_us_ * kOffsets + offset(from, board_.king(us_)));
    visit(kFromTheirKing + offset(from, board_.king(~us_)));
    visit(kStep + offset(move.to(), from));
  }

 private:
  // A board with a margin, so that every square has all its neighbours.
  static constexpr int kPaddedRanks = 12;
  static constexpr auto kPadded = [] {
    std::array<std::uint8_t, kSquareCount> places{};
    for (const Square square : kSquares) {
      places[square] = (file_of(square) + 1) * kPaddedRanks + rank_of(square) + 2;
    }
    return places;
  }();

  // By colour, origin and square. From kNoSquare it is kOffsets.
  static constexpr auto kOffsetTable = [] {
    std::array<std::array<std::array<std::uint8_t, kSquareCount>, kSquareCount + 1>, 2> offsets{};
    for (const Color color : kColors) {
      offsets[color][kNoSquare].fill(kOffsets);
      for (const Square origin : kSquares) {
        for (const Square square : kSquares) {
          const int files = file_of(square) - file_of(origin);
          offsets[color][origin][square] = 17 * std::max(files, -files) + 8 +
                                           relative_rank(color, square) -
                                           relative_rank(color, origin);
        }
      }
    }
    return offsets;
  }();

  int offset(Square square, Square origin) const { return kOffsetTable[us_][origin][square]; }
  int in_play() const { return our_hand_ + their_hand_ > 2 ? 1 : 0; }  // The opening is over.

  int pressure_on(Color color) const {
    const int attacked = (king_attacks(board_.king(color)) & map_[~color].once).count();
    return std::min((attacked + 1) / 2, 2);
  }

  // From where a rook or a bishop would attack one target, two, or the king; and a lance any piece.
  std::array<Bitboard, 8> line_bits() const {
    const Color them = ~us_;
    const Bitboard occupied = board_.occupied();
    const Square king = board_.king(them);
    const Bitboard majors = board_.rooks() | board_.bishops();
    const Bitboard pieces = board_.pieces(them).without(board_.pawns());
    std::array<Bitboard, 8> bits{};
    bits[2] = rook_attacks(king, occupied);
    bits[5] = bishop_attacks(king, occupied);
    for (const Square target : pieces.without(map_[them].any.without(majors) | only(king))) {
      const Bitboard straight = rook_attacks(target, occupied);
      const Bitboard diagonal = bishop_attacks(target, occupied);
      bits[1] |= bits[0] & straight;
      bits[0] |= straight;
      bits[4] |= bits[3] & diagonal;
      bits[3] |= diagonal;
    }
    if (board_.hand(us_).has(kLance)) {
      for (const Square target : pieces) bits[6] |= lance_attacks(them, target, occupied);
    }
    return bits;
  }

  const Board& board_;
  Color us_;
  View view_;
  AttackMap map_;
  SquareBytes lines_;
  Square last_;
  int on_them_;
  int on_us_;
  int our_hand_;  // Types held, up to 3
  int their_hand_;
  std::array<std::uint8_t, 11 * kPaddedRanks> occupants_{};
};

}  // namespace yomikiri::policy
