#include "draw/svg_board.h"

#include <fmt/core.h>

#include "shogi/text/japanese.h"
#include "shogi/text/names.h"
#include "shogi/text/sfen.h"

namespace yomikiri::draw {
namespace {

constexpr int kCellWidth = 44;
constexpr int kCellHeight = 48;
constexpr int kMargin = 20;       // The wood around the grid, which carries the coordinates
constexpr int kStandHeight = 50;  // A hand, above or below the board
constexpr int kGap = 6;
constexpr int kGridTop = kStandHeight + kGap + kMargin;
constexpr int kSvgWidth = 9 * kCellWidth + 2 * kMargin;
constexpr int kSvgHeight = 9 * kCellHeight + 2 * kGridTop;
constexpr std::string_view kInk = "#2b1d0e";

int cell_left(int file) { return kMargin + (8 - file) * kCellWidth; }
int cell_top(int rank) { return kGridTop + rank * kCellHeight; }

std::string piece_svg(Piece piece, Script script, int x, int y) {
  const PieceType type = type_of(piece);
  const bool ascii = script == Script::kAscii;
  const bool white = color_of(piece) == kWhite;
  return fmt::format(
      R"svg(<g transform="translate({} {}){}"><path d="M0-21L14-15L18 20H-18L-14-15Z" )svg"
      R"(fill="#fdf0cf" stroke="#8a6a35"/><text y="{}"{}{}>{}</text></g>)"
      "\n",
      x, y, white ? "rotate(180)" : "", ascii ? 10 : 11, ascii ? R"( font-size="21")" : "",
      is_promoted(type) ? R"( fill="#b3261e")" : "",
      ascii ? to_usi(make_piece(kBlack, type)) : std::string(japanese::piece_glyph(type)));
}

std::string highlight_svg(Square square, std::string_view opacity) {
  return fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" fill="#e2571e" opacity="{}"/>)",
                     cell_left(file_of(square)), cell_top(rank_of(square)), kCellWidth, kCellHeight,
                     opacity);
}

std::string grid_svg(Script script) {
  std::string lines;
  for (int i = 0; i <= 9; ++i) {
    lines += fmt::format("M{} {}v{}M{} {}h{}", kMargin + i * kCellWidth, kGridTop, 9 * kCellHeight,
                         kMargin, cell_top(i), 9 * kCellWidth);
  }
  std::string svg =
      fmt::format(R"(<path d="{}" stroke="#5c421c" stroke-linecap="square"/>)", lines);
  for (const int file : {2, 5}) {
    for (const int rank : {3, 6}) {
      svg += fmt::format(R"(<circle cx="{}" cy="{}" r="3"/>)", cell_left(file), cell_top(rank));
    }
  }
  svg += R"(<g font-size="12">)";
  for (int i = 0; i < 9; ++i) {
    const std::string rank = script == Script::kAscii ? std::string(1, static_cast<char>('a' + i))
                                                      : std::string(japanese::rank_name(i));
    svg += fmt::format(R"(<text x="{}" y="{}">{}</text><text x="{}" y="{}">{}</text>)",
                       cell_left(i) + kCellWidth / 2, kGridTop - 6, i + 1, kSvgWidth - kMargin / 2,
                       cell_top(i) + kCellHeight / 2 + 4, rank);
  }
  return svg + "</g>\n";
}

// The stand of the side to move is the brighter one.
std::string hand_svg(const Board& board, Color color, Script script) {
  constexpr int kPitch = 54;
  const int top = color == kWhite ? 0 : kSvgHeight - kStandHeight;
  const int middle = top + kStandHeight / 2;
  std::string svg =
      fmt::format(R"(<rect y="{}" width="{}" height="{}" rx="6" fill="{}"/>)"
                  R"(<path d="M22 {}l7 3l2 16h-18l2-16z" fill="{}" stroke="{}"/>)",
                  top, kSvgWidth, kStandHeight, board.side() == color ? "#e9bf72" : "#d8c8a8",
                  middle - 10, color == kBlack ? kInk : "#fff", kInk);
  int x = 62;
  for (const PieceType type : kHandTypes) {
    const int count = board.hand(color).count(type);
    if (count == 0) continue;
    svg += piece_svg(make_piece(color, type), script, x, middle);
    if (count > 1) {
      svg += fmt::format(R"(<text x="{}" y="{}" font-size="15" text-anchor="start">{}</text>)",
                         x + 20, middle + 19, count);
    }
    x += kPitch;
  }
  return svg;
}

}  // namespace

std::string board_svg(const Board& board, Script script, Move last_move) {
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" class="board" width="{0}" height="{1}" )"
      R"(viewBox="0 0 {0} {1}" role="img" aria-label="{2}" lang="{3}" fill="{4}" font-size="25" )"
      R"(font-weight="600" text-anchor="middle" )"
      R"(font-family="'Hiragino Mincho ProN','Yu Mincho','Noto Serif CJK JP',serif">)"
      "\n"
      R"(<rect y="{5}" width="{0}" height="{6}" rx="6" fill="#e9bf72"/>)",
      kSvgWidth, kSvgHeight, to_sfen(board), script == Script::kAscii ? "en" : "ja", kInk,
      kGridTop - kMargin, 9 * kCellHeight + 2 * kMargin);
  if (last_move) svg += highlight_svg(last_move.to(), ".7");
  if (last_move && !last_move.is_drop()) svg += highlight_svg(last_move.from(), ".25");
  svg += grid_svg(script);
  for (const Square square : board.occupied()) {
    svg += piece_svg(board.at(square), script, cell_left(file_of(square)) + kCellWidth / 2,
                     cell_top(rank_of(square)) + kCellHeight / 2);
  }
  return svg + hand_svg(board, kWhite, script) + hand_svg(board, kBlack, script) + "</svg>\n";
}

}  // namespace yomikiri::draw
