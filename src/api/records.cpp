#include "yomikiri/records.h"

#include <fmt/core.h>

#include "api/access.h"
#include "base/text.h"
#include "kifu/read.h"
#include "kifu/score_comment.h"
#include "kifu/write.h"

namespace yomikiri {
namespace {

constexpr std::string_view kRecordSource = "the record";

kifu::Format record_format(std::string_view name) {
  const std::optional<kifu::Format> format = kifu::format_named(name);
  if (!format) throw InputError(fmt::format("there is no record format {}", quote(name)));
  return *format;
}

// The line of `comment` that holds a score from `source`, with the score.
std::optional<std::pair<std::string_view, int>> find_score(std::string_view comment, char source) {
  for (const std::string_view line : split_lines(comment)) {
    if (const auto score = kifu::parse_score_comment(source, line)) return std::pair(line, *score);
  }
  return std::nullopt;
}

}  // namespace

std::optional<int> RecordMove::score() const {
  for (const char source : {'*', '#'}) {
    if (const auto found = find_score(comment, source)) return found->second;
  }
  return std::nullopt;
}

void RecordMove::set_score(int black_centipawns) {
  const std::string text = kifu::score_comment('*', black_centipawns);
  if (const auto found = find_score(comment, '*')) {
    comment.replace(found->first.data() - comment.data(), found->first.size(), text);
  } else {
    comment += (comment.empty() ? "" : "\n") + text;
  }
}

void GameRecord::play(RecordMove move) {
  if (line.empty()) {
    for (std::string& earlier : position.moves()) line.push_back({std::move(earlier)});
  }
  if (!move.move.empty() && !move.is_foul) position.play(move.move);
  line.push_back(std::move(move));
}

std::vector<GameRecord> read_games(std::string_view bytes) {
  std::vector<GameRecord> games;
  for (const kifu::Record& record : kifu::read_records(bytes, kRecordSource).games) {
    games.push_back(public_record(record));
  }
  return games;
}

std::string write_game(const GameRecord& game, std::string_view format) {
  return kifu::write_record(inner_record(game), record_format(format)).bytes;
}

std::string convert_record(std::string_view bytes, std::string_view format) {
  const kifu::Format target = record_format(format);
  const std::vector<kifu::Record> games = kifu::read_records(bytes, kRecordSource).games;
  if (kifu::holds_several_games(target)) return kifu::write_records(games, target).bytes;
  if (games.size() > 1) {
    throw InputError(fmt::format("{} holds one game, and there are {}", format, games.size()));
  }
  return kifu::write_record(games.front(), target).bytes;
}

}  // namespace yomikiri
