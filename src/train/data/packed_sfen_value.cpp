#include "train/data/packed_sfen_value.h"

#include <fmt/core.h>

#include "base/io/bytes.h"
#include "base/io/files.h"
#include "shogi/moves/movegen.h"
#include "yomikiri/error.h"

namespace yomikiri::train {

std::vector<PackedSfenValue> to_packed_sfen_values(const ScoredGame& game) {
  std::vector<PackedSfenValue> records;
  Board board = game.start;
  for (const auto& [move, score] : game.moves) {
    const std::size_t ply = records.size();
    records.push_back({pack(board), score, move,
                       static_cast<std::uint16_t>(game.first_move_number + ply),
                       static_cast<std::int8_t>(game.result_at(ply)), 0});
    board.play(move);
  }
  return records;
}

void parse_packed_sfen_values(
    std::string_view bytes, std::string_view name, std::uint64_t offset,
    const std::function<void(const ScoredGame&, const PackedBoard& first)>& on_record) {
  // Generators leave some positions out, and some write a game backwards.
  constexpr int kLongestGap = 8;
  ScoredGame game;
  PackedBoard first{};
  for (ByteReader reader(bytes, name); reader.left() >= sizeof(PackedSfenValue);) {
    const std::uint64_t number = (offset + reader.offset()) / sizeof(PackedSfenValue) + 1;
    const auto fail = [&](std::string_view cause) {
      throw InputError(fmt::format("'{}' is no shard, and as PackedSfenValue its record {} {}",
                                   name, number, cause));
    };
    const auto record = reader.read<PackedSfenValue>();
    const std::optional<Board> board = unpack_playable(record.board);
    if (!board) fail("holds no possible position");
    if (std::abs(record.result) > 1) fail("holds no result");
    if (game.moves.empty() || std::abs(record.move_number - game.first_move_number) > kLongestGap) {
      first = record.board;
    }
    game.start = *board;
    game.moves = {{is_legal(*board, record.move) ? record.move : Move{}, record.score}};
    game.first_move_number = record.move_number;
    game.result = int{record.result};
    on_record(game, first);
  }
}

void export_shards(std::span<const std::filesystem::path> shards,
                   const std::filesystem::path& output) {
  write_file_in_parts(output, [shards](const ContentSink& sink) {
    for (const std::filesystem::path& shard : shards) {
      read_shard(shard, [&sink](const ScoredGame& game) {
        std::string bytes;
        append_items<PackedSfenValue>(bytes, to_packed_sfen_values(game));
        sink(bytes);
      });
    }
  });
}

}  // namespace yomikiri::train
