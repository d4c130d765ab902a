#include <gtest/gtest.h>

#include "draw/svg_board.h"
#include "draw/text_board.h"
#include "shogi/text/sfen.h"
#include "support/errors.h"

namespace yomikiri::draw {
namespace {

using test::mentions;

constexpr std::string_view kDrawnSfen = "+l3k4/9/4+S4/9/9/9/9/9/8K w B12P2g 1";
constexpr Move kDrawnMove = Move::promotion(square_at(4, 3), square_at(4, 2));

int occurrences(std::string_view text, std::string_view part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
    ++count;
  }
  return count;
}

TEST(TextBoard, InAscii) {
  EXPECT_EQ(board_text(parse_sfen(kDrawnSfen), Script::kAscii, kDrawnMove),
            "White's hand: g2\n"
            "   9   8   7   6   5   4   3   2   1\n"
            "+------------------------------------+\n"
            "| +l   .   .   .   k   .   .   .   . | a\n"
            "|  .   .   .   .   .   .   .   .   . | b\n"
            "|  .   .   .   .  +S*  .   .   .   . | c\n"
            "|  .   .   .   .   .   .   .   .   . | d\n"
            "|  .   .   .   .   .   .   .   .   . | e\n"
            "|  .   .   .   .   .   .   .   .   . | f\n"
            "|  .   .   .   .   .   .   .   .   . | g\n"
            "|  .   .   .   .   .   .   .   .   . | h\n"
            "|  .   .   .   .   .   .   .   .   K | i\n"
            "+------------------------------------+\n"
            "Black's hand: B P12\n");
}

TEST(TextBoard, InJapanese) {
  const std::string text = board_text(parse_sfen(kDrawnSfen), Script::kJapanese);
  EXPECT_TRUE(text.starts_with("後手の持駒：金二\n  ９  ８"));
  EXPECT_TRUE(mentions(text, "|v杏  ・  ・  ・ v玉  ・  ・  ・  ・ | 一\n"));
  EXPECT_TRUE(text.ends_with("先手の持駒：角　歩十二\n"));
  EXPECT_EQ(occurrences(text, "*"), 0);
}

TEST(SvgBoard, DrawsEachPieceAndMarksTheMove) {
  const Board board = parse_sfen(kDrawnSfen);
  const std::string svg = board_svg(board, Script::kJapanese, kDrawnMove);
  EXPECT_EQ(occurrences(svg, "<g transform"), 4 + 3);
  EXPECT_EQ(occurrences(svg, "rotate(180)"), 2 + 1);
  EXPECT_TRUE(mentions(svg, ">12</text>"));
  EXPECT_EQ(occurrences(svg, "<rect") - occurrences(board_svg(board), "<rect"), 2);
  EXPECT_TRUE(mentions(board_svg(board, Script::kAscii), ">+S</text>"));
}

TEST(SvgBoard, CanBeInlinedManyTimes) {
  const std::string svg = board_svg(parse_sfen(kStartSfen));
  EXPECT_EQ(occurrences(svg, " id=") + occurrences(svg, "<style") + occurrences(svg, "<?xml"), 0);
}

}  // namespace
}  // namespace yomikiri::draw
