#include "shogi/text/japanese.h"

namespace yomikiri::japanese {
namespace {

// Every character in these tables takes three bytes.
std::string_view nth_character(std::string_view table, std::size_t index) {
  return table.substr(3 * index, 3);
}

}  // namespace

std::string_view piece_name(PieceType type) {
  if (type == kProLance) return "成香";
  if (type == kProKnight) return "成桂";
  return type == kProSilver ? "成銀" : piece_glyph(type);
}

std::string_view piece_glyph(PieceType type) {
  return nth_character("・歩香桂銀角飛金玉と杏圭全馬龍", type);
}

std::string_view file_name(int file) { return nth_character("１２３４５６７８９", file); }

std::string_view rank_name(int rank) { return nth_character("一二三四五六七八九", rank); }

std::string square_name(Square square) {
  return std::string(file_name(file_of(square))).append(rank_name(rank_of(square)));
}

std::string hand_text(Hand hand) {
  std::string text;
  for (const PieceType type : kHandTypes) {
    const int count = hand.count(type);
    if (count == 0) continue;
    text.append(text.empty() ? "" : "　").append(piece_glyph(type));
    if (count >= 10) text += "十";
    if (count > 1 && count != 10) text += rank_name(count % 10 - 1);
  }
  return text.empty() ? "なし" : text;
}

}  // namespace yomikiri::japanese
