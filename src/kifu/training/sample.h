// Positions to learn from, as the records of YaneuraOu (PackedSfenValue) and of Apery and dlshogi
// (HuffmanCodedPosAndEval). A file is a plain sequence of records. docs/training-data.md gives
// their layouts.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "shogi/board.h"

namespace yomikiri::kifu {

enum class SampleFormat : std::uint8_t { kPsv, kHcpe };

constexpr std::size_t record_bytes(SampleFormat format) {
  return format == SampleFormat::kPsv ? 40 : 38;
}
constexpr std::string_view title_of(SampleFormat format) {
  return format == SampleFormat::kPsv ? "PackedSfenValue" : "HCPE";
}

std::optional<SampleFormat> sample_format_named(std::string_view name);           // "psv" or "hcpe"
std::optional<SampleFormat> sample_format_of(const std::filesystem::path& path);  // Also ".bin"

// Score and result are for the side to move.
struct Sample {
  Board board;  // A possible position, with both kings
  Move move{};  // A legal one, or none
  std::int16_t score = 0;
  std::int8_t result = 0;         // 1, 0 or -1
  std::uint16_t move_number = 0;  // 0: unknown

  bool operator==(const Sample&) const = default;
};

// Reads record_bytes() bytes. Returns what is wrong with them, as in "holds no result", or else
// nothing. Generators also write codes for "resign" and the like, so an illegal move becomes none.
std::string_view read_sample(const char* record, SampleFormat format, Sample& sample);

void append_sample(std::string& bytes, const Sample& sample, SampleFormat format);

}  // namespace yomikiri::kifu
