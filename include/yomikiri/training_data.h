// Positions to learn from. docs/training-data.md gives the layouts. Everything here throws
// InputError.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "yomikiri/records.h"

namespace yomikiri {

enum class TrainingFormat { kPackedSfenValue, kHcpe, kPlain };

// A record of kPlain, with nothing packed. Score and result are for the side to move.
struct PlainRecord {
  // By file and rank from 1a. 0: empty; else 1 + PieceType, and 16 more for White.
  std::array<std::uint8_t, 81> board;
  std::array<std::array<std::uint8_t, 7>, 2> hands;  // By Color and PieceType
  std::uint8_t side;                                 // 0: Black is to move
  std::int16_t score;
  MoveCode move;              // A legal one, or 0
  std::uint16_t move_number;  // 0: unknown
  std::int8_t result;         // 1, 0 or -1
  std::uint8_t padding;
};

inline constexpr std::size_t kFeaturePlanes = 45;
inline constexpr int kMoveLabels = 27 * 81;

std::size_t record_bytes(TrainingFormat format);

// A view of whole records, such as a part of a file. A bad one is refused when it is reached.
class TrainingRecords {
 public:
  // Errors give the first record the index `first_index`.
  TrainingRecords(std::string_view bytes, TrainingFormat format, std::size_t first_index = 0);

  std::size_t size() const { return bytes_.size() / record_bytes(format_); }
  Position position(std::size_t index) const;

  // Each fills `out`, which must have exactly the room for all the records.
  void convert(TrainingFormat format, std::span<char> out) const;
  void write_planes(std::span<std::uint8_t> out) const;       // kFeaturePlanes times 81 for each
  void write_move_labels(std::span<std::int16_t> out) const;  // Below kMoveLabels; -1 for no move

 private:
  friend struct TrainingRecordsAccess;

  std::string_view bytes_;
  TrainingFormat format_;
  std::size_t first_index_;
};

struct TrainingChoice {
  bool scored_only = false;      // If not, a position without a score gets 0.
  bool keep_unfinished = false;  // As a draw. If not, a game without a result gives nothing.
};

// The position before each move. Both kings are needed, here and below.
std::string training_records(const ParsedGame& game, TrainingFormat format,
                             const TrainingChoice& choice = {});

// With no move, and 0 for its score and result.
std::string training_record(const Position& position, TrainingFormat format);

// The 32 bytes that a record of the first two formats begins with.
std::string pack_position(const Position& position, TrainingFormat format);
Position unpack_position(std::string_view bytes, TrainingFormat format);

}  // namespace yomikiri
