// A file of self-play games, to which one is added at a time; docs/training.md gives its layout.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "shogi/board.h"

namespace yomikiri::train {

inline constexpr std::string_view kShardExtension = ".shard";
inline constexpr std::size_t kMaxShardBytes = std::size_t{64} << 20;
inline constexpr int kMaxShardPlies = 512;  // Of a game

// The move that a search chose, and its score for the side that plays it.
struct ScoredMove {
  Move move;
  std::int16_t score;

  bool operator==(const ScoredMove&) const = default;
};

struct ScoredGame {
  Board start;
  std::vector<ScoredMove> moves;
  std::uint32_t number = 0;  // Among those of its seed
  int first_move_number = 1;
  int result = 0;  // For the side that moves first: 1, 0 or -1

  int result_at(std::size_t ply) const { return ply % 2 == 0 ? result : -result; }
  bool operator==(const ScoredGame&) const = default;
};

std::string shard_header();
std::string shard_record(const ScoredGame& game);

// By its name, or by its first bytes if it is an ordinary file. Throws InputError.
bool is_shard_file(const std::filesystem::path& path);

// Passes on each game, whose moves are legal. Returns how many bytes hold whole games: a kill or a
// power cut may have torn the last. Throws InputError for any other damage, perhaps after some
// games.
std::size_t parse_shard(std::string_view content, std::string_view name,
                        const std::function<void(const ScoredGame&)>& on_game);
std::size_t read_shard(const std::filesystem::path& path,
                       const std::function<void(const ScoredGame&)>& on_game);

}  // namespace yomikiri::train
