#include "train/data/shard.h"

#include <cstdlib>

#include "base/io/bytes.h"
#include "base/io/checksum.h"
#include "base/io/files.h"
#include "shogi/moves/movegen.h"
#include "shogi/text/packed_board.h"

namespace yomikiri::train {
namespace {

constexpr BinaryFormat kShardFormat = {"YOMI-SHD", 1, "shard"};

struct GameHead {
  std::uint16_t plies;
  std::uint16_t inverted_plies;  // Tells a damaged length from a torn end
  std::uint32_t number;
  std::uint16_t first_move_number;
  std::int16_t result;
  PackedBoard start;
};
static_assert(sizeof(GameHead) == 44 && sizeof(ScoredMove) == 4);

std::uint32_t short_checksum(std::string_view bytes) { return checksum(bytes) >> 32; }

void check_moves(const ScoredGame& game, const ByteReader& reader) {
  Board board = game.start;
  for (const ScoredMove& played : game.moves) {
    if (!is_legal(board, played.move)) reader.fail("a game has an illegal move");
    board.play(played.move);
  }
}

}  // namespace

std::string shard_header() { return kShardFormat.header(); }

std::string shard_record(const ScoredGame& game) {
  const auto plies = static_cast<std::uint16_t>(game.moves.size());
  std::string bytes;
  append_item(bytes, GameHead{plies, static_cast<std::uint16_t>(~plies), game.number,
                              static_cast<std::uint16_t>(game.first_move_number),
                              static_cast<std::int16_t>(game.result), pack(game.start)});
  append_items(bytes, std::span(game.moves));
  append_item(bytes, short_checksum(bytes));
  return bytes;
}

bool is_shard_file(const std::filesystem::path& path) {
  std::error_code absent;
  return path.extension() == kShardExtension ||
         (std::filesystem::is_regular_file(path, absent) &&
          read_file_part(path, 0, kShardFormat.magic.size()) == kShardFormat.magic);
}

std::size_t parse_shard(std::string_view content, std::string_view name,
                        const std::function<void(const ScoredGame&)>& on_game) {
  if (content.size() < shard_header().size() && shard_header().starts_with(content)) return 0;
  ByteReader reader = kShardFormat.open(content, name);
  // After a power cut, zeros stand for what had not reached the disk.
  const std::size_t written = content.find_last_not_of('\0') + 1;
  ScoredGame game;
  while (reader.offset() + sizeof(GameHead) <= written) {
    const std::size_t start = reader.offset();
    const auto head = reader.read<GameHead>();
    if (head.plies > kMaxShardPlies || (head.plies ^ head.inverted_plies) != 0xFFFF) {
      reader.fail("a game has a wrong length");
    }
    if (reader.left() < head.plies * sizeof(ScoredMove) + sizeof(std::uint32_t)) return start;
    game.moves.resize(head.plies);
    reader.read_into(std::span(game.moves));
    const std::uint32_t expected = short_checksum(content.substr(start, reader.offset() - start));
    if (reader.read<std::uint32_t>() != expected) {
      if (reader.offset() > written) return start;
      reader.fail("a game has a wrong checksum");
    }
    const std::optional<Board> board = unpack_playable(head.start);
    if (!board || std::abs(head.result) > 1)
      reader.fail("a game has an impossible start or result");
    game.start = *board;
    game.number = head.number;
    game.first_move_number = head.first_move_number;
    game.result = head.result;
    check_moves(game, reader);
    on_game(game);
  }
  return reader.offset();
}

std::size_t read_shard(const std::filesystem::path& path,
                       const std::function<void(const ScoredGame&)>& on_game) {
  return parse_shard(read_file(path, kMaxShardBytes), path.string(), on_game);
}

}  // namespace yomikiri::train
