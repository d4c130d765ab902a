#include "yomikiri/training_data.h"

#include <fmt/core.h>

#include <cstring>

#include "api/access.h"
#include "base/io/bytes.h"
#include "kifu/training/games.h"
#include "kifu/training/planes.h"
#include "shogi/moves/legal_move.h"
#include "shogi/rules/piece_set.h"
#include "shogi/rules/validate.h"
#include "shogi/text/packed_board.h"

namespace yomikiri {
namespace {

using kifu::Sample;

static_assert(sizeof(PlainRecord) == 104 && kFeaturePlanes == kifu::kPlaneCount);

kifu::SampleFormat sample_format(TrainingFormat format) {
  return format == TrainingFormat::kHcpe ? kifu::SampleFormat::kHcpe : kifu::SampleFormat::kPsv;
}

Packing packing_of(TrainingFormat format) {
  if (format == TrainingFormat::kPlain) throw InputError("plain records hold no packed position");
  return format == TrainingFormat::kHcpe ? Packing::kHuffmanCodedPos : Packing::kPackedSfen;
}

const Board& board_with_kings(const Position& position) {
  const Board& board = PositionAccess::game(position).board();
  if (!has_both_kings(board)) throw InputError("training records need both kings");
  return board;
}

PlainRecord plain_record(const Sample& sample) {
  const Board& board = sample.board;
  PlainRecord plain{
      {}, {}, board.side(), sample.score, sample.move.bits(), sample.move_number, sample.result, 0};
  for (const Square square : board.occupied()) plain.board[square] = board.at(square);
  for (const Color color : kColors) {
    for (const PieceType type : kHandTypes)
      plain.hands[color][type - kPawn] = board.hand(color).count(type);
  }
  return plain;
}

Board board_of(const PlainRecord& plain) {
  Board board;
  if (plain.side > kWhite) throw InputError("its side is neither 0 nor 1");
  board.set_side(static_cast<Color>(plain.side));
  for (const Square square : kSquares) {
    const auto piece = static_cast<Piece>(plain.board[square]);
    if (piece == kNoPiece) continue;
    if (piece >= kPieceCount || type_of(piece) == kNoType || type_of(piece) > kDragon) {
      throw InputError(fmt::format("{} on {} is no piece", plain.board[square], to_usi(square)));
    }
    board.put(piece, square);
  }
  for (const Color color : kColors) {
    for (const PieceType type : kHandTypes) {
      if (add_to_hand(board, color, type, plain.hands[color][type - kPawn])) continue;
      throw InputError(fmt::format("too many {}s in hand", english_name(type)));
    }
  }
  if (!has_both_kings(board)) throw InputError("training records need both kings");
  validate(board);
  return board;
}

Sample sample_of(const PlainRecord& plain) {
  Sample sample{board_of(plain), Move{}, plain.score, plain.result, plain.move_number};
  if (plain.result < -1 || plain.result > 1) throw InputError("its result is not 1, 0 or -1");
  if (plain.move != 0) sample.move = parse_legal_move(sample.board, move_text(plain.move));
  return sample;
}

void append_record(std::string& bytes, const Sample& sample, TrainingFormat format) {
  if (format == TrainingFormat::kPlain) return append_item(bytes, plain_record(sample));
  append_sample(bytes, sample, sample_format(format));
}

void expect_room(std::size_t room, std::size_t needed) {
  if (room != needed)
    throw InputError(fmt::format("there is room for {}, not for {}", room, needed));
}

}  // namespace

struct TrainingRecordsAccess {
  static void read(const TrainingRecords& records, std::size_t index, Sample& sample) {
    const char* bytes = records.bytes_.data() + index * record_bytes(records.format_);
    const std::size_t place = records.first_index_ + index;
    if (records.format_ != TrainingFormat::kPlain) {
      const kifu::SampleFormat format = sample_format(records.format_);
      const std::string_view fault = read_sample(bytes, format, sample);
      if (fault.empty()) return;
      throw InputError(
          fmt::format("as {}, the record at index {} {}", title_of(format), place, fault));
    }
    PlainRecord plain;
    std::memcpy(&plain, bytes, sizeof plain);
    try {
      sample = sample_of(plain);
    } catch (const InputError& error) {
      throw InputError(fmt::format("the record at index {}: {}", place, error.what()));
    }
  }

  template <typename Visit>
  static void for_each(const TrainingRecords& records, Visit visit) {
    Sample sample;
    for (std::size_t index = 0, size = records.size(); index < size; ++index) {
      read(records, index, sample);
      visit(index, sample);
    }
  }
};

std::size_t record_bytes(TrainingFormat format) {
  return format == TrainingFormat::kPlain ? sizeof(PlainRecord)
                                          : kifu::record_bytes(sample_format(format));
}

TrainingRecords::TrainingRecords(std::string_view bytes, TrainingFormat format,
                                 std::size_t first_index)
    : bytes_(bytes), format_(format), first_index_(first_index) {
  if (bytes.size() % record_bytes(format) == 0) return;
  throw InputError(
      fmt::format("{} bytes are not whole records of {}", bytes.size(), record_bytes(format)));
}

Position TrainingRecords::position(std::size_t index) const {
  if (index >= size()) throw InputError(fmt::format("there is no record at index {}", index));
  Sample sample;
  TrainingRecordsAccess::read(*this, index, sample);
  return PositionAccess::of(Setup{sample.board, std::max<int>(sample.move_number, 1)});
}

void TrainingRecords::convert(TrainingFormat format, std::span<char> out) const {
  expect_room(out.size(), size() * record_bytes(format));
  std::string record;
  TrainingRecordsAccess::for_each(*this, [&](std::size_t index, const Sample& sample) {
    record.clear();
    append_record(record, sample, format);
    record.copy(&out[index * record.size()], record.size());
  });
}

void TrainingRecords::write_planes(std::span<std::uint8_t> out) const {
  constexpr std::size_t kEach = kFeaturePlanes * kSquareCount;
  expect_room(out.size(), size() * kEach);
  TrainingRecordsAccess::for_each(*this, [&](std::size_t index, const Sample& sample) {
    kifu::write_planes(sample.board, out.subspan(index * kEach).first<kEach>());
  });
}

void TrainingRecords::write_move_labels(std::span<std::int16_t> out) const {
  expect_room(out.size(), size());
  TrainingRecordsAccess::for_each(*this, [&](std::size_t index, const Sample& sample) {
    out[index] = sample.move ? kifu::move_label(sample.board.side(), sample.move) : -1;
  });
}

std::string training_records(const ParsedGame& game, TrainingFormat format,
                             const TrainingChoice& choice) {
  const kifu::GameSamples made =
      kifu::samples_of(ParsedGameAccess::record(game), choice.scored_only);
  std::string bytes;
  if (!made.is_finished && !choice.keep_unfinished) return bytes;
  for (const Sample& sample : made.samples) append_record(bytes, sample, format);
  return bytes;
}

std::string training_record(const Position& position, TrainingFormat format) {
  Sample sample{board_with_kings(position)};
  sample.move_number = std::min<int>(position.move_number(), UINT16_MAX);
  std::string bytes;
  append_record(bytes, sample, format);
  return bytes;
}

std::string pack_position(const Position& position, TrainingFormat format) {
  const PackedBoard packed = pack(board_with_kings(position), packing_of(format));
  return {packed.begin(), packed.end()};
}

Position unpack_position(std::string_view bytes, TrainingFormat format) {
  PackedBoard packed;
  if (bytes.size() != packed.size()) {
    throw InputError(fmt::format("a packed position has 32 bytes, not {}", bytes.size()));
  }
  std::memcpy(packed.data(), bytes.data(), packed.size());
  const std::optional<Board> board = unpack_playable(packed, packing_of(format));
  if (!board) throw InputError("the bytes hold no possible position");
  return PositionAccess::of(Setup{*board});
}

}  // namespace yomikiri
