// The inputs of a classic network, and the piece numbers (BonaPiece) that an SFNN shares.
#pragma once

#include <array>
#include <cstdint>

#include "eval/differences.h"

namespace yomikiri::nnue {

enum class FeatureSet : std::uint8_t {
  kKp,      // A number for each piece, the kings included
  kHalfKp,  // The viewer's king square, combined with the number of each piece but the kings
};

inline constexpr int kPieceNumbers = 1548;  // The kings of K-P are numbered from here on
inline constexpr int kAbsentPiece = 0;      // Counted once for each piece left out of the game

constexpr int input_count(FeatureSet features) {
  return features == FeatureSet::kKp ? kPieceNumbers + 2 * kSquareCount
                                     : kPieceNumbers * kSquareCount;
}

namespace piece_numbers {

// By Piece, as Black sees it. Promoted small pieces count as golds.
inline constexpr std::array<std::uint16_t, kPieceCount> kOnBoard = {
    0, 90,  252, 414, 576, 900, 1224, 738, 1548, 738, 738, 738, 738, 1062, 1386, 0,
    0, 171, 333, 495, 657, 981, 1305, 819, 1629, 819, 819, 819, 819, 1143, 1467, 0};

// A promoted piece has the number of what it becomes in a hand.
inline constexpr std::array<std::uint16_t, kPieceCount> kInHand = {
    0, 1,  39, 49, 59, 79, 85, 69, 0, 1,  39, 49, 59, 79, 85, 0,
    0, 20, 44, 54, 64, 82, 88, 74, 0, 20, 44, 54, 64, 82, 88, 0};

}  // namespace piece_numbers

constexpr int piece_number(Color view, OnBoard place) {
  return piece_numbers::kOnBoard[seen_by(view, place.piece)] + seen_by(view, place.square);
}
constexpr int piece_number(Color view, InHand place) {
  return piece_numbers::kInHand[seen_by(view, place.piece)] + place.index;
}

constexpr bool has_input(FeatureSet features, Piece piece) {
  return features == FeatureSet::kKp || type_of(piece) != kKing;
}

// What is added to a piece number to give its input.
inline int first_input(FeatureSet features, const Board& board, Color view) {
  return features == FeatureSet::kKp ? 0 : kPieceNumbers * seen_by(view, board.king(view));
}

inline int absent_piece_count(const Board& board) {
  int present = board.occupied().count();
  for (const PieceType type : kHandTypes) {
    present += board.hand(kBlack).count(type) + board.hand(kWhite).count(type);
  }
  return 40 - present;
}

// Calls remove(number) and add(number) for the piece numbers that turn `old` into `now`, absent
// pieces aside. From an empty Board, that lists the numbers of `now`.
template <typename Remove, typename Add>
void for_each_difference(FeatureSet features, Color view, const Board& old, const Board& now,
                         Remove remove, Add add) {
  const auto numbered = [=](auto& visit) {
    return [=, &visit](auto place) {
      if (has_input(features, place.piece)) visit(piece_number(view, place));
    };
  };
  for_each_changed_piece(old, now, numbered(remove), numbered(add));
}

// Calls remove() or add() once for each piece that is absent from one position only.
template <typename Remove, typename Add>
void for_each_absent_difference(const Board& old, const Board& now, Remove remove, Add add) {
  const int were_absent = has_both_kings(old) ? absent_piece_count(old) : 0;
  const int are_absent = absent_piece_count(now);
  for (int i = are_absent; i < were_absent; ++i) remove();
  for (int i = were_absent; i < are_absent; ++i) add();
}

}  // namespace yomikiri::nnue
