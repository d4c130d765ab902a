// PackedSfenValue, the training record of YaneuraOu and the tools around it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

#include "train/data/packed_board.h"
#include "train/data/shard.h"

namespace yomikiri::train {

// A file is a plain sequence of these. Score and result are for the side to move.
struct PackedSfenValue {
  PackedBoard board;
  std::int16_t score;
  Move move;
  std::uint16_t move_number;
  std::int8_t result;
  std::uint8_t padding;
};
static_assert(sizeof(PackedSfenValue) == 40);

std::vector<PackedSfenValue> to_packed_sfen_values(const ScoredGame& game);

// Passes on each whole record as a game of one ply, with the first position of the game that it
// seems to belong to. `bytes` start at `offset` in the file called `name`. Throws InputError.
void parse_packed_sfen_values(
    std::string_view bytes, std::string_view name, std::uint64_t offset,
    const std::function<void(const ScoredGame&, const PackedBoard& first)>& on_record);

// Writes every position of the shards. Throws InputError.
void export_shards(std::span<const std::filesystem::path> shards,
                   const std::filesystem::path& output);

}  // namespace yomikiri::train
