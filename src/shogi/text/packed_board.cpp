// The bits, from the lowest of the first byte: the side to move; each king's square in 7 bits; each
// other square, as a 0 if it is empty and else as a 1 and a code; the pieces in hand; and those
// that are out of the game. A piece takes one bit less off the board, so the sum is always 256.
#include "shogi/text/packed_board.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <string_view>

#include "shogi/moves/king_safety.h"

namespace yomikiri {
namespace {

constexpr int kPackedBits = 256;

// In the order in which hands are written.
constexpr std::array<PieceType, 7> kPackedTypes = {kPawn, kLance,  kKnight, kSilver,
                                                   kGold, kBishop, kRook};

// In that order. 'c' stands for the colour's bit, and 'p' for that of promotion.
struct Spellings {
  std::array<std::string_view, 7> on_board;
  std::array<std::string_view, 7> in_hand;
  std::array<std::string_view, 7> out_of_game;
};

constexpr Spellings kPackedSfenSpellings = {
    {"10pc", "1100pc", "1101pc", "1110pc", "11110c", "111110pc", "111111pc"},
    {"00c", "1000c", "1010c", "1100c", "1110c", "111100c", "111110c"},
    {"010", "10010", "10110", "11010", "11011", "1111010", "1111110"}};

constexpr Spellings kHuffmanCodedPosSpellings = {
    {"10cp", "1100cp", "1110cp", "1101cp", "11110c", "111110cp", "111111cp"},
    {"00c", "1000c", "1100c", "1010c", "1110c", "111110c", "111111c"},
    {"010", "10010", "11010", "10110", "10111", "1111000", "1111010"}};

struct PieceCode {
  std::uint8_t bits = 0;
  std::uint8_t length = 0;

  constexpr PieceCode() = default;
  constexpr PieceCode(std::string_view spelling, Piece piece) {
    for (const char digit : spelling) {
      const bool is_set = digit == '1' || (digit == 'c' && color_of(piece) == kWhite) ||
                          (digit == 'p' && is_promoted(type_of(piece)));
      bits |= (is_set ? 1 : 0) << length++;
    }
  }
};

struct CodedPiece {
  Piece piece = kNoPiece;  // Also for one that is out of the game
  std::uint8_t length = 0;
};

struct CodeBook {
  using Codes = std::array<PieceCode, kPieceCount>;
  using Pieces = std::array<CodedPiece, 256>;  // By the next eight bits

  constexpr explicit CodeBook(const Spellings& spellings) {
    const auto enter = [](Pieces& pieces, PieceCode code, Piece piece) {
      for (int bits = code.bits; bits < 256; bits += 1 << code.length) {
        pieces[bits] = {piece, code.length};
      }
    };
    for (std::size_t i = 0; i < kPackedTypes.size(); ++i) {
      const PieceType type = kPackedTypes[i];
      out_of_game[type] = PieceCode(spellings.out_of_game[i], kNoPiece);
      enter(off_board_pieces, out_of_game[type], kNoPiece);
      for (const Color color : kColors) {
        const Piece plain = make_piece(color, type);
        in_hand[plain] = PieceCode(spellings.in_hand[i], plain);
        enter(off_board_pieces, in_hand[plain], plain);
        for (const Piece piece :
             {plain, can_promote(type) ? make_piece(color, promoted(type)) : plain}) {
          on_board[piece] = PieceCode(spellings.on_board[i], piece);
          enter(board_pieces, on_board[piece], piece);
        }
      }
    }
  }

  Codes on_board{};
  Codes in_hand{};
  Codes out_of_game{};
  Pieces board_pieces{};
  Pieces off_board_pieces{};
};

constexpr std::array kCodeBooks = {CodeBook(kPackedSfenSpellings),
                                   CodeBook(kHuffmanCodedPosSpellings)};

class PackedBits {
 public:
  PackedBits() = default;
  explicit PackedBits(const PackedBoard& packed) { std::ranges::copy(packed, bytes_.begin()); }

  // At least 57 bits. Zeros follow the last.
  std::uint64_t from(int at) const {
    std::uint64_t word = 0;
    std::memcpy(&word, &bytes_[at >> 3], sizeof word);
    return word >> (at & 7);
  }

  void append(unsigned bits, int length) {
    bytes_[end_ >> 3] |= bits << (end_ & 7);
    bytes_[(end_ >> 3) + 1] |= bits << (end_ & 7) >> 8;
    end_ += length;
  }
  void append(PieceCode code) { append(code.bits, code.length); }

  PackedBoard packed() const {
    PackedBoard packed;
    std::copy_n(bytes_.begin(), packed.size(), packed.begin());
    return packed;
  }

 private:
  std::array<std::uint8_t, 96> bytes_{};  // Room for a rook on every square
  int end_ = 0;
};

// How many there are of each unpromoted type, in a byte each.
class PieceTally {
 public:
  void add(Piece piece) { counts_ += std::uint64_t{1} << 8 * (piece & 7); }

  bool fits_in_set() const {
    constexpr std::uint64_t kTopBits = 0x8080808080808000;
    constexpr std::uint64_t kSet = [] {
      std::uint64_t set = 0;
      for (const PieceType type : kHandTypes)
        set |= std::uint64_t{1} * count_in_set(type) << 8 * type;
      return set;
    }();
    return (((kSet | kTopBits) - (counts_ >> 8 << 8)) & kTopBits) == kTopBits;
  }

 private:
  std::uint64_t counts_ = 0;
};

// Returns the place of the bit after the last square.
int read_squares(const PackedBits& in, const CodeBook& book, Board& board, PieceTally& tally) {
  constexpr int kSlots = kSquareCount - 2;  // The squares without a king
  const int first_king = std::min(board.king(kBlack), board.king(kWhite));
  const int second_king = std::max(board.king(kBlack), board.king(kWhite));
  int at = 15;
  for (int slot = 0;;) {
    const std::uint64_t bits = in.from(at);
    constexpr int kLongestRun = 48;
    const int empty = std::countr_zero(bits | std::uint64_t{1} << kLongestRun);
    if (slot + empty >= kSlots) return at + kSlots - slot;
    slot += empty;
    at += empty;
    if (empty == kLongestRun) continue;
    const CodedPiece next = book.board_pieces[bits >> empty & 255];
    int square = slot + (slot >= first_king ? 1 : 0);
    square += square >= second_king ? 1 : 0;
    board.put(next.piece, static_cast<Square>(square));
    tally.add(next.piece);
    at += next.length;
    ++slot;
  }
}

bool read_position(const PackedBoard& packed, const CodeBook& book, Board& board) {
  const PackedBits in(packed);
  board.set_side(static_cast<Color>(in.from(0) & 1));
  for (const Color color : kColors) {
    const auto square = static_cast<Square>(in.from(1 + 7 * color) & 127);
    if (square >= kSquareCount || board.at(square) != kNoPiece) return false;
    board.put(make_piece(color, kKing), square);
  }
  PieceTally tally;
  int at = read_squares(in, book, board, tally);
  std::array<Hand, 2> hands{};  // One that overflows is caught by the tally.
  while (at < kPackedBits) {
    const CodedPiece next = book.off_board_pieces[in.from(at) & 255];
    if (next.length == 0) return false;
    at += next.length;
    hands[color_of(next.piece)].add(type_of(next.piece), next.piece != kNoPiece ? 1 : 0);
    tally.add(next.piece);
  }
  for (const Color color : kColors) board.set_hand(color, hands[color]);
  return at == kPackedBits && tally.fits_in_set();
}

// What why_impossible() asks beyond the number of pieces, without its words.
bool is_well_placed(const Board& board) {
  for (const Color color : kColors) {
    const Bitboard own = board.pieces(color);
    const Bitboard stuck = ((board.pawns() | board.lances()) & far_ranks(color, 1)) |
                           (board.knights() & far_ranks(color, 2));
    if (own.intersects(stuck)) return false;
    // A bit above each file's pawns stops the borrow that clears the lowest of them.
    const Bitboard pawns = own & board.pawns();
    const WordPair lowered = color == kBlack ? pawns.words() >> 1 : pawns.words();
    const WordPair cleared =
        (lowered | far_ranks(kWhite, 1).words()) - far_ranks(kBlack, 1).words();
    if (Bitboard(lowered).intersects(Bitboard(cleared))) return false;
  }
  return !in_check(board, ~board.side());
}

}  // namespace

PackedBoard pack(const Board& board, Packing packing) {
  const CodeBook& book = kCodeBooks[static_cast<int>(packing)];
  PackedBits out;
  out.append(board.side(), 1);
  for (const Color color : kColors) out.append(board.king(color), 7);
  std::array<int, 8> in_play{};
  for (const Square square : kSquares) {
    const Piece piece = board.at(square);
    if (piece == kNoPiece) out.append(0, 1);
    out.append(book.on_board[piece]);  // Nothing for a king
    ++in_play[piece & 7];
  }
  for (const Color color : kColors) {
    for (const PieceType type : kPackedTypes) {
      const int count = board.hand(color).count(type);
      for (int i = 0; i < count; ++i) out.append(book.in_hand[make_piece(color, type)]);
      in_play[type] += count;
    }
  }
  for (const PieceType type : kPackedTypes) {
    for (int i = in_play[type]; i < count_in_set(type); ++i) out.append(book.out_of_game[type]);
  }
  return out.packed();
}

std::optional<Board> unpack(const PackedBoard& packed, Packing packing) {
  std::optional<Board> board(std::in_place);
  if (!read_position(packed, kCodeBooks[static_cast<int>(packing)], *board)) board.reset();
  return board;
}

std::optional<Board> unpack_playable(const PackedBoard& packed, Packing packing) {
  std::optional<Board> board = unpack(packed, packing);
  if (board && !is_well_placed(*board)) board.reset();
  return board;
}

}  // namespace yomikiri
