// Sides, squares, pieces and hands as Japanese text, in UTF-8.
#pragma once

#include <string>
#include <string_view>

#include "shogi/hand.h"
#include "shogi/types.h"

namespace yomikiri::japanese {

// In a handicap game the players are 下手 and 上手.
constexpr std::string_view side_name(Color color, bool handicap = false) {
  if (handicap) return color == kBlack ? "下手" : "上手";
  return color == kBlack ? "先手" : "後手";
}

constexpr std::string_view side_mark(Color color) { return color == kBlack ? "▲" : "△"; }

std::string_view piece_name(PieceType type);   // As in moves: "成銀"
std::string_view piece_glyph(PieceType type);  // One character, as in diagrams: "全"

std::string_view file_name(int file);  // "７"
std::string_view rank_name(int rank);  // "六"
std::string square_name(Square square);

// "角　歩十二", or "なし"
std::string hand_text(Hand hand);

}  // namespace yomikiri::japanese
