#include "kifu/training/sample.h"

#include <cstdlib>
#include <cstring>

#include "base/io/bytes.h"
#include "base/text.h"
#include "shogi/moves/movegen.h"
#include "shogi/text/packed_board.h"

namespace yomikiri::kifu {
namespace {

struct PsvRecord {
  PackedBoard board;
  std::int16_t score;
  Move move;
  std::uint16_t move_number;
  std::int8_t result;
  std::uint8_t padding;
};
static_assert(sizeof(PsvRecord) == record_bytes(SampleFormat::kPsv));

struct HcpeRecord {
  PackedBoard board;
  std::int16_t score;
  std::uint16_t move;
  std::uint8_t winner;  // 0: nobody, 1: Black, 2: White
  std::uint8_t padding;
};
static_assert(sizeof(HcpeRecord) == record_bytes(SampleFormat::kHcpe));

// HCPE gives a drop the origin 80 + type, and marks a promotion by bit 14.
constexpr int kHcpeDropOrigin = 80;

std::uint16_t hcpe_move(Move move) {
  const int origin = move.is_drop() ? kHcpeDropOrigin + move.dropped() : move.from();
  return move.to() | origin << 7 | (move.is_promotion() ? 1 << 14 : 0);
}

Move move_from_hcpe(std::uint16_t bits) {
  const auto to = static_cast<Square>(bits & 127);
  const auto from = static_cast<Square>(bits >> 7 & 127);
  if (from > kHcpeDropOrigin) {
    return bits >> 14 != 0 ? Move{}
                           : Move::drop(static_cast<PieceType>(from - kHcpeDropOrigin), to);
  }
  return bits >> 14 != 0 ? Move::promotion(from, to) : Move::normal(from, to);
}

}  // namespace

std::optional<SampleFormat> sample_format_named(std::string_view name) {
  const std::string lower = to_lower(name);
  if (lower == "psv") return SampleFormat::kPsv;
  return lower == "hcpe" ? std::optional(SampleFormat::kHcpe) : std::nullopt;
}

std::optional<SampleFormat> sample_format_of(const std::filesystem::path& path) {
  const std::string extension = to_lower(path.extension().string());
  if (extension == ".bin") return SampleFormat::kPsv;
  return extension.empty() ? std::nullopt : sample_format_named(extension.substr(1));
}

std::string_view read_sample(const char* record, SampleFormat format, Sample& sample) {
  const bool is_psv = format == SampleFormat::kPsv;
  PackedBoard packed;
  std::memcpy(packed.data(), record, packed.size());
  const std::optional<Board> board =
      unpack_playable(packed, is_psv ? Packing::kPackedSfen : Packing::kHuffmanCodedPos);
  if (!board) return "holds no possible position";
  sample.board = *board;
  if (is_psv) {
    PsvRecord psv;
    std::memcpy(&psv, record, sizeof psv);
    if (std::abs(psv.result) > 1) return "holds no result";
    sample.move = psv.move;
    sample.score = psv.score;
    sample.result = psv.result;
    sample.move_number = psv.move_number;
  } else {
    HcpeRecord hcpe;
    std::memcpy(&hcpe, record, sizeof hcpe);
    if (hcpe.winner > 2) return "holds no result";
    sample.move = move_from_hcpe(hcpe.move);
    sample.score = hcpe.score;
    sample.result = hcpe.winner == 0 ? 0 : hcpe.winner == 1 + board->side() ? 1 : -1;
    sample.move_number = 0;
  }
  if (!is_legal(*board, sample.move)) sample.move = Move{};
  return {};
}

void append_sample(std::string& bytes, const Sample& sample, SampleFormat format) {
  if (format == SampleFormat::kPsv) {
    return append_item(bytes, PsvRecord{pack(sample.board), sample.score, sample.move,
                                        sample.move_number, sample.result, 0});
  }
  const Color winner = sample.result > 0 ? sample.board.side() : ~sample.board.side();
  append_item(bytes, HcpeRecord{pack(sample.board, Packing::kHuffmanCodedPos), sample.score,
                                hcpe_move(sample.move),
                                static_cast<std::uint8_t>(sample.result == 0 ? 0 : 1 + winner), 0});
}

}  // namespace yomikiri::kifu
