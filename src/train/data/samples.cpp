#include "train/data/samples.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/io/files.h"
#include "kifu/start.h"
#include "yomikiri/error.h"

namespace yomikiri::train {
namespace {

using kifu::Sample;
using kifu::SampleFormat;

// Generators leave some positions out, and some write a game backwards.
bool seem_of_one_game(const Sample& one, const Sample& other, SampleFormat format) {
  constexpr int kLongestGap = 8;
  if (format == SampleFormat::kPsv)
    return std::abs(one.move_number - other.move_number) <= kLongestGap;
  const auto differs = [&](Square square) {
    return one.board.at(square) != other.board.at(square);
  };
  return std::ranges::count_if(kSquares, differs) <= 2 * kLongestGap;
}

// Its first position, unless that is one which many games start from.
PackedBoard mark_of(const std::vector<Sample>& game) {
  const bool is_common = kifu::handicap_of(game.front().board) != nullptr;
  return pack(is_common ? game.back().board : game.front().board);
}

}  // namespace

std::vector<Sample> samples_of(const ScoredGame& game) {
  std::vector<Sample> samples;
  Board board = game.start;
  for (const auto& [move, score] : game.moves) {
    const std::size_t ply = samples.size();
    samples.push_back({board, move, score, static_cast<std::int8_t>(game.result_at(ply)),
                       static_cast<std::uint16_t>(game.first_move_number + ply)});
    board.play(move);
  }
  return samples;
}

void parse_samples(
    std::string_view bytes, SampleFormat format, std::string_view name, std::uint64_t offset,
    const std::function<void(const ScoredGame&, const PackedBoard& mark)>& on_record) {
  std::vector<Sample> game;
  ScoredGame ply;
  const auto pass_on = [&] {
    if (game.empty()) return;
    const PackedBoard mark = mark_of(game);
    for (const Sample& sample : game) {
      ply.start = sample.board;
      ply.moves = {{sample.move, sample.score}};
      ply.first_move_number = sample.move_number;
      ply.result = int{sample.result};
      on_record(ply, mark);
    }
    game.clear();
  };
  const std::size_t size = record_bytes(format);
  Sample sample;
  for (std::size_t at = 0; at + size <= bytes.size(); at += size) {
    if (const std::string_view fault = read_sample(&bytes[at], format, sample); !fault.empty()) {
      throw InputError(fmt::format("'{}' is no shard, and as {} its record {} {}", name,
                                   title_of(format), (offset + at) / size + 1, fault));
    }
    if (!game.empty() && !seem_of_one_game(game.back(), sample, format)) pass_on();
    game.push_back(sample);
  }
  pass_on();
}

void export_shards(std::span<const std::filesystem::path> shards,
                   const std::filesystem::path& output) {
  const SampleFormat format = kifu::sample_format_of(output).value_or(SampleFormat::kPsv);
  write_file_in_parts(output, [&](const ContentSink& sink) {
    for (const std::filesystem::path& shard : shards) {
      read_shard(shard, [&](const ScoredGame& game) {
        std::string bytes;
        for (const Sample& sample : samples_of(game)) append_sample(bytes, sample, format);
        sink(bytes);
      });
    }
  });
}

}  // namespace yomikiri::train
