#include "train/data/packed_board.h"

#include <string_view>

#include "shogi/rules/piece_set.h"
#include "shogi/rules/validate.h"

namespace yomikiri::train {
namespace {

constexpr int kPackedBits = 256;

struct Code {
  unsigned bits = 0;
  int length = 0;

  constexpr Code() = default;
  constexpr explicit Code(std::string_view digits) {
    for (const char digit : digits) bits |= (digit == '1' ? 1U : 0U) << length++;
  }
};

// In the order in which hands are written.
constexpr std::array<PieceType, 7> kPackedTypes = {kPawn, kLance,  kKnight, kSilver,
                                                   kGold, kBishop, kRook};

// By PieceType. On the board a 1 comes first, and then a promotion bit follows for all but golds.
// Off the board that bit marks a piece that is out of the game. The colour comes last.
constexpr std::array<Code, 8> kTypeCodes = {Code(),        Code("0"),   Code("100"),
                                            Code("101"),   Code("110"), Code("11110"),
                                            Code("11111"), Code("1110")};

// By the next five bits.
constexpr auto kTypesByCode = [] {
  std::array<PieceType, 32> types{};
  for (unsigned bits = 0; bits < types.size(); ++bits) {
    for (const PieceType type : kPackedTypes) {
      const Code code = kTypeCodes[type];
      if ((bits & ((1U << code.length) - 1)) == code.bits) types[bits] = type;
    }
  }
  return types;
}();

class BitWriter {
 public:
  void put(unsigned bits, int length) {
    for (int i = 0; i < length; ++i, ++at_) packed_[at_ / 8] |= (bits >> i & 1) << at_ % 8;
  }

  void put_piece(PieceType type, bool marked, Color color) {
    put(kTypeCodes[type].bits, kTypeCodes[type].length);
    if (type != kGold) put(marked ? 1 : 0, 1);
    put(color, 1);
  }

  const PackedBoard& packed() const { return packed_; }

 private:
  PackedBoard packed_{};
  int at_ = 0;
};

// Zeros follow the last bit.
class BitReader {
 public:
  explicit BitReader(const PackedBoard& packed) {
    std::copy(packed.begin(), packed.end(), bytes_.begin());
  }

  int at() const { return at_; }

  unsigned take(int length) {
    const unsigned bits = peek() & ((1U << length) - 1);
    at_ += length;
    return bits;
  }

  // A mark is read as a promotion.
  Piece take_piece() {
    const PieceType type = kTypesByCode[peek() % kTypesByCode.size()];
    at_ += kTypeCodes[type].length;
    const bool marked = type != kGold && take(1) != 0;
    return make_piece(static_cast<Color>(take(1)), marked ? promoted(type) : type);
  }

 private:
  unsigned peek() const { return (bytes_[at_ / 8] | bytes_[at_ / 8 + 1] << 8) >> at_ % 8; }

  std::array<std::uint8_t, 96> bytes_{};  // Room for a rook on every square
  int at_ = 0;
};

}  // namespace

PackedBoard pack(const Board& board) {
  BitWriter out;
  out.put(board.side(), 1);
  for (const Color color : kColors) out.put(board.king(color), 7);
  for (const Square square : kSquares) {
    const Piece piece = board.at(square);
    if (type_of(piece) == kKing) continue;
    out.put(piece != kNoPiece ? 1 : 0, 1);
    if (piece == kNoPiece) continue;
    out.put_piece(unpromoted(type_of(piece)), is_promoted(type_of(piece)), color_of(piece));
  }
  for (const Color color : kColors) {
    for (const PieceType type : kPackedTypes) {
      for (int i = 0; i < board.hand(color).count(type); ++i) out.put_piece(type, false, color);
    }
  }
  for (const PieceType type : kPackedTypes) {
    for (int i = count_in_play(board, type); i < count_in_set(type); ++i) {
      // A gold has no bit to mark, and borrows White's marked silver.
      out.put_piece(type == kGold ? kSilver : type, true, type == kGold ? kWhite : kBlack);
    }
  }
  return out.packed();
}

std::optional<Board> unpack(const PackedBoard& packed) {
  BitReader in(packed);
  Board board;
  board.set_side(static_cast<Color>(in.take(1)));
  for (const Color color : kColors) {
    const auto square = static_cast<Square>(in.take(7));
    if (square == kNoSquare) continue;
    if (square > kNoSquare || board.at(square) != kNoPiece) return std::nullopt;
    board.put(make_piece(color, kKing), square);
  }
  for (const Square square : kSquares) {
    if (board.at(square) == kNoPiece && in.take(1) != 0) board.put(in.take_piece(), square);
  }
  while (in.at() < kPackedBits) {
    const Piece piece = in.take_piece();
    const PieceType type = type_of(piece);
    if (is_promoted(type)) continue;
    Hand hand = board.hand(color_of(piece));
    if (hand.count(type) == count_in_set(type)) return std::nullopt;
    hand.add(type);
    board.set_hand(color_of(piece), hand);
  }
  return in.at() == kPackedBits ? std::optional(board) : std::nullopt;
}

std::optional<Board> unpack_playable(const PackedBoard& packed) {
  const std::optional<Board> board = unpack(packed);
  return board && has_both_kings(*board) && !why_impossible(*board) ? board : std::nullopt;
}

}  // namespace yomikiri::train
