#include "yomikiri/records.h"

#include <fmt/core.h>

#include <algorithm>

#include "api/access.h"
#include "base/io/files.h"
#include "base/text.h"
#include "kifu/noted_score.h"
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

std::optional<int> centipawns_in(std::string_view comment) {
  for (const kifu::Scorer scorer : {kifu::Scorer::kPlayer, kifu::Scorer::kAnalyst}) {
    const std::optional<kifu::NotedScore> score = kifu::noted_score(comment, scorer);
    if (score && !score->is_mate) return score->value;
  }
  return std::nullopt;
}

// What `part` gives for each legal move of the main line.
template <typename Part>
auto of_each_move(const kifu::Record& record, Part part) {
  std::vector<decltype(part(record.nodes[0]))> parts;
  parts.reserve(record.nodes.size());
  for (int index = record.nodes[0].next; index != kifu::kNoNode; index = record.nodes[index].next) {
    const kifu::Node& node = record.nodes[index];
    if (node.move && !node.foul) parts.push_back(part(node));
  }
  return parts;
}

}  // namespace

std::optional<int> RecordMove::score() const { return centipawns_in(comment); }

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
  std::vector<ParsedGame> games;
  for (kifu::Record& record : kifu::read_records(bytes, kRecordSource).games) {
    games.push_back(ParsedGameAccess::of(std::move(record)));
  }
  return write_games(games, format);
}

ParsedGame::ParsedGame(const GameRecord& game) : ParsedGame(inner_record(game)) {}

// Nearly every caller wants the moves, and they cost least while the nodes are in the cache.
ParsedGame::ParsedGame(kifu::Record&& record)
    : record_(std::make_shared<const kifu::Record>(std::move(record))),
      move_codes_(std::make_shared<const std::vector<MoveCode>>(
          of_each_move(*record_, [](const kifu::Node& node) { return node.move.bits(); }))) {}

GameRecord ParsedGame::record() const { return public_record(*record_); }
Position ParsedGame::position() const { return PositionAccess::of(record_->game()); }
Position::Outcome ParsedGame::outcome() const { return outcome_of(*record_); }

std::string ParsedGame::start_sfen() const {
  return to_sfen(record_->start.board, record_->start.move_number);
}

std::string ParsedGame::player(Position::Color color) const {
  return std::string(record_->player(color == Position::Color::kBlack ? kBlack : kWhite));
}

std::map<std::string, std::string> ParsedGame::headers() const {
  std::map<std::string, std::string> headers;
  for (const auto& [key, value] : record_->headers) headers[key] = value;
  return headers;
}

std::string ParsedGame::ending() const {
  const kifu::Node& last = record_->nodes[record_->main_line().back()];
  return std::string(kifu::ending_words(last.ending, last.closing_words));
}

std::vector<std::optional<std::int64_t>> ParsedGame::milliseconds() const {
  return of_each_move(*record_, [](const kifu::Node& node) { return node.milliseconds; });
}

std::vector<std::optional<int>> ParsedGame::scores() const {
  return of_each_move(*record_, [](const kifu::Node& node) { return centipawns_in(node.comment); });
}

struct GameReader::State {
  static kifu::WarningSink sink_for(WarningCallback on_warning) {
    return [on_warning = std::move(on_warning)](const std::string& text) {
      if (on_warning) on_warning(text);
    };
  }

  State(const std::filesystem::path& path, WarningCallback on_warning)
      : reader(path, sink_for(std::move(on_warning))) {}
  State(std::string content, WarningCallback on_warning)
      : bytes(std::move(content)),
        reader(std::string_view(bytes), kRecordSource, sink_for(std::move(on_warning))) {}

  std::string bytes;
  kifu::RecordReader reader;
};

GameReader GameReader::of_file(const std::filesystem::path& path, WarningCallback on_warning) {
  return GameReader(std::make_unique<State>(path, std::move(on_warning)));
}

GameReader GameReader::of_bytes(std::string bytes, WarningCallback on_warning) {
  return GameReader(std::make_unique<State>(std::move(bytes), std::move(on_warning)));
}

GameReader::GameReader(std::unique_ptr<State> state) : state_(std::move(state)) {}
GameReader::GameReader(GameReader&&) noexcept = default;
GameReader& GameReader::operator=(GameReader&&) noexcept = default;
GameReader::~GameReader() = default;

std::optional<ParsedGame> GameReader::next() {
  if (state_->reader.done()) return std::nullopt;
  return ParsedGameAccess::of(state_->reader.next());
}

std::string write_games(std::span<const ParsedGame> games, std::string_view format,
                        const WarningCallback& on_warning) {
  const kifu::Format target = record_format(format);
  if (games.size() != 1 && !kifu::holds_several_games(target)) {
    throw InputError(fmt::format("{} holds one game, and there are {}", format, games.size()));
  }
  std::string bytes;
  for (const ParsedGame& game : games) {
    const kifu::Written written =
        kifu::write_next_record(ParsedGameAccess::record(game), target, bytes.empty());
    bytes += written.bytes;
    if (on_warning) std::ranges::for_each(written.warnings, on_warning);
  }
  return bytes;
}

void save_file(const std::filesystem::path& path, std::string_view bytes) {
  write_file(path, bytes);
}

}  // namespace yomikiri
