#include "shogi/text/names.h"

namespace yomikiri {
namespace {

constexpr std::array<std::string_view, 2> kPieceLetters = {"PLNSBRGK", "plnsbrgk"};

std::optional<Square> parse_square(std::string_view text) {
  const int file = text[0] - '1';
  const int rank = text[1] - 'a';
  if (!is_on_board(file, rank)) return std::nullopt;
  return square_at(file, rank);
}

}  // namespace

std::string_view english_name(Color color) { return color == kBlack ? "Black" : "White"; }

std::string_view english_name(PieceType type) {
  constexpr std::array<std::string_view, kPieceTypeCount> kNames = {"nothing",
                                                                    "pawn",
                                                                    "lance",
                                                                    "knight",
                                                                    "silver",
                                                                    "bishop",
                                                                    "rook",
                                                                    "gold",
                                                                    "king",
                                                                    "promoted pawn",
                                                                    "promoted lance",
                                                                    "promoted knight",
                                                                    "promoted silver",
                                                                    "horse",
                                                                    "dragon"};
  return kNames[type];
}

std::string to_usi(Square square) {
  return {static_cast<char>('1' + file_of(square)), static_cast<char>('a' + rank_of(square))};
}

std::string to_usi(Piece piece) {
  std::string text = is_promoted(type_of(piece)) ? "+" : "";
  return text + kPieceLetters[color_of(piece)][unpromoted(type_of(piece)) - kPawn];
}

std::string to_usi(Move move) {
  if (move.is_drop()) return to_usi(make_piece(kBlack, move.dropped())) + "*" + to_usi(move.to());
  return to_usi(move.from()) + to_usi(move.to()) + (move.is_promotion() ? "+" : "");
}

std::string to_usi(std::span<const Move> moves) {
  std::string text;
  for (const Move move : moves) {
    if (!text.empty()) text += ' ';
    text += to_usi(move);
  }
  return text;
}

std::optional<Piece> parse_piece_letter(char letter) {
  for (const Color color : kColors) {
    const std::size_t index = kPieceLetters[color].find(letter);
    if (index != std::string_view::npos) {
      return make_piece(color, static_cast<PieceType>(kPawn + index));
    }
  }
  return std::nullopt;
}

std::optional<Move> parse_usi_move(std::string_view text) {
  const bool promotes = text.size() == 5 && text[4] == '+';
  if (text.size() != 4 && !promotes) return std::nullopt;
  const std::optional<Square> to = parse_square(text.substr(2));
  if (!to) return std::nullopt;
  if (text[1] == '*') {
    const std::optional<Piece> piece = parse_piece_letter(text[0]);
    if (!piece || promotes || color_of(*piece) != kBlack || type_of(*piece) == kKing) {
      return std::nullopt;
    }
    return Move::drop(type_of(*piece), *to);
  }
  const std::optional<Square> from = parse_square(text);
  if (!from || from == to) return std::nullopt;
  return promotes ? Move::promotion(*from, *to) : Move::normal(*from, *to);
}

std::vector<std::string> usi_words(std::span<const Move> moves) {
  std::vector<std::string> words;
  for (const Move move : moves) words.push_back(to_usi(move));
  return words;
}

}  // namespace yomikiri
