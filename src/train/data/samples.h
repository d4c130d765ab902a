// Between our shards and the training records of other tools. Everything here throws InputError.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

#include "kifu/training/sample.h"
#include "shogi/text/packed_board.h"
#include "train/data/shard.h"

namespace yomikiri::train {

std::vector<kifu::Sample> samples_of(const ScoredGame& game);

// Passes on each whole record as a game of one ply, with a position that stands for the game that
// it seems to belong to. `bytes` start at `offset` in the file called `name`.
void parse_samples(
    std::string_view bytes, kifu::SampleFormat format, std::string_view name, std::uint64_t offset,
    const std::function<void(const ScoredGame&, const PackedBoard& mark)>& on_record);

// Writes every position of the shards: as HCPE if the name says so, and else as PackedSfenValue.
void export_shards(std::span<const std::filesystem::path> shards,
                   const std::filesystem::path& output);

}  // namespace yomikiri::train
