#include "shogi/text/sfen.h"

#include <fmt/core.h>

#include "base/text.h"
#include "shogi/rules/validate.h"
#include "shogi/text/names.h"
#include "yomikiri/error.h"

namespace yomikiri {
namespace {

constexpr int kMaxMoveNumber = 1'000'000;

[[noreturn]] void malformed(std::string_view cause) {
  throw InputError(fmt::format("malformed SFEN: {}", cause));
}

void read_rank(std::string_view text, int rank, Board& board) {
  const auto fail = [&](std::string_view cause) {
    malformed(fmt::format("rank {} ({}) {}", static_cast<char>('a' + rank), quote(text), cause));
  };
  int file = 8;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] >= '1' && text[i] <= '9') {
      file -= text[i] - '0';
    } else {
      const bool is_promotion = text[i] == '+' && i + 1 < text.size();
      const std::optional<Piece> piece = parse_piece_letter(text[is_promotion ? ++i : i]);
      if (!piece) fail(fmt::format("has no piece letter at character {}", i + 1));
      const PieceType type = type_of(*piece);
      if (is_promotion && !can_promote(type))
        fail(fmt::format("promotes a {}", english_name(type)));
      if (file >= 0) {
        board.put(make_piece(color_of(*piece), is_promotion ? promoted(type) : type),
                  square_at(file, rank));
      }
      --file;
    }
    if (file < -1) fail("has more than 9 squares");
  }
  if (file >= 0) fail(fmt::format("has {} squares, not 9", 8 - file));
}

void read_hands(std::string_view text, Board& board) {
  if (text == "-") return;
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(1)) {
    const std::size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
    const int count = digits == 0 ? 1 : parse_number<int>(rest.substr(0, digits)).value_or(0);
    rest.remove_prefix(digits);
    const std::optional<Piece> piece = rest.empty() ? std::nullopt : parse_piece_letter(rest[0]);
    if (!piece || type_of(*piece) == kKing || count == 0) {
      malformed(
          fmt::format("the hands {} should be '-', or counts and letters of RBGSNLP as in "
                      "'S2Pb3p'",
                      quote(text)));
    }
    const PieceType type = type_of(*piece);
    Hand hand = board.hand(color_of(*piece));
    if (count > count_in_set(type) - hand.count(type)) {
      throw InputError(fmt::format("impossible position: too many {}s in hand, where a set has {}",
                                   english_name(type), count_in_set(type)));
    }
    hand.add(type, count);
    board.set_hand(color_of(*piece), hand);
  }
}

std::string write_hands(const Board& board) {
  std::string text;
  for (const Color color : kColors) {
    for (const PieceType type : kHandTypes) {
      const int count = board.hand(color).count(type);
      if (count > 1) text += std::to_string(count);
      if (count > 0) text += to_usi(make_piece(color, type));
    }
  }
  return text.empty() ? "-" : text;
}

}  // namespace

Setup parse_unchecked_setup(std::string_view sfen) {
  const std::vector<std::string_view> fields = split_words(sfen);
  if (fields.size() < 3) {
    malformed(fmt::format("{} should give the board, the side to move and the hands", quote(sfen)));
  }
  if (fields.size() > 4) malformed(fmt::format("unexpected {} at the end", quote(fields[4])));

  Setup setup;
  const std::vector<std::string_view> ranks = split(fields[0], '/');
  if (ranks.size() != 9) malformed(fmt::format("the board has {} ranks, not 9", ranks.size()));
  for (int rank = 0; rank < 9; ++rank) read_rank(ranks[rank], rank, setup.board);
  if (fields[1] != "b" && fields[1] != "w") {
    malformed(fmt::format("the side to move is {}, not 'b' or 'w'", quote(fields[1])));
  }
  setup.board.set_side(fields[1] == "b" ? kBlack : kWhite);
  read_hands(fields[2], setup.board);
  if (fields.size() == 4) {
    const int number = parse_number<int>(fields[3]).value_or(-1);
    if (number < 0 || number > kMaxMoveNumber) {
      malformed(fmt::format("the move number {} is not a number up to {}", quote(fields[3]),
                            kMaxMoveNumber));
    }
    setup.move_number = std::max(number, 1);  // Some programs write 0 for "unknown".
  }
  return setup;
}

Setup parse_setup(std::string_view sfen) {
  const Setup setup = parse_unchecked_setup(sfen);
  validate(setup.board);
  return setup;
}

std::string to_sfen(const Board& board, int move_number) {
  std::string text;
  for (int rank = 0; rank < 9; ++rank) {
    if (rank > 0) text += '/';
    for (int file = 8; file >= 0; --file) {
      if (const Piece piece = board.at(square_at(file, rank)); piece != kNoPiece) {
        text += to_usi(piece);
      } else if (file < 8 && board.at(square_at(file + 1, rank)) == kNoPiece) {
        ++text.back();
      } else {
        text += '1';
      }
    }
  }
  return fmt::format("{} {} {} {}", text, board.side() == kBlack ? 'b' : 'w', write_hands(board),
                     move_number);
}

}  // namespace yomikiri
