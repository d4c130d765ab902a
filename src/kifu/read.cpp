#include "kifu/read.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "kifu/reading/builder.h"
#include "kifu/reading/splitter.h"

namespace yomikiri::kifu {
namespace {

Reading read_to_end(const std::function<RecordReader(WarningSink)>& open) {
  Reading reading;
  RecordReader reader = open([&](const std::string& text) { reading.warnings.push_back(text); });
  while (!reader.done()) {
    Record record = reader.next();
    if (reader.number() > 1) record.nodes.shrink_to_fit();
    reading.games.push_back(std::move(record));
  }
  return reading;
}

}  // namespace

struct RecordReader::State {
  State(ByteSource bytes, std::string name, WarningSink sink)
      : source(std::move(name)),
        splitter(std::in_place, std::move(bytes), source),
        warn(std::move(sink)) {}
  State(RecordSource games, std::string name, WarningSink sink) : source(std::move(name)) {
    more = std::move(games);
    warn = std::move(sink);
  }

  // A piece is one game, unless several share a line or a JSON array.
  void read_piece(Splitter& from, bool aloud) {
    const GameText piece = from.next();
    Builder builder(source, piece.first_line);
    if (from.has_replaced()) builder.warn_of_damage(piece.text);
    try {
      from.syntax().read(piece.text, builder);
      for (Record& record : builder.finish()) ready.push_back(std::move(record));
    } catch (const InputError& error) {
      throw BadGame(error.what());
    }
    if (aloud) std::ranges::for_each(builder.take_warnings(), warn);
  }

  void ask_for_more() {
    if (std::optional<Record> record = more()) ready.push_back(*std::move(record));
  }

  Record take(bool aloud) {
    ++number;
    if (more) ask_for_more();
    if (splitter && ready.empty()) read_piece(*splitter, aloud);
    Record record = std::move(ready.front());
    ready.pop_front();
    return record;
  }

  std::string source;
  std::optional<Splitter> splitter;
  RecordSource more;
  WarningSink warn;
  std::deque<Record> ready;
  std::int64_t number = 0;
};

RecordReader::RecordReader(const std::filesystem::path& path, WarningSink warn)
    : RecordReader(bytes_of_file(path), input_name(path), std::move(warn)) {}

RecordReader::RecordReader(std::string_view bytes, std::string_view source, WarningSink warn)
    : RecordReader(bytes_in(bytes), source, std::move(warn)) {}

RecordReader::RecordReader(ByteSource bytes, std::string_view source, WarningSink warn)
    : state_(std::make_unique<State>(std::move(bytes), std::string(source), std::move(warn))) {}

RecordReader::RecordReader(RecordSource more, std::string_view source, WarningSink warn)
    : state_(std::make_unique<State>(std::move(more), std::string(source), std::move(warn))) {
  state_->ask_for_more();
  if (done()) throw InputError(fmt::format("{}: the file holds no game", source));
}

RecordReader::~RecordReader() = default;

bool RecordReader::done() const {
  const std::optional<Splitter>& splitter = state_->splitter;
  return state_->ready.empty() && (!splitter || splitter->done());
}

std::int64_t RecordReader::number() const { return state_->number; }
const std::string& RecordReader::source() const { return state_->source; }
Record RecordReader::next() { return state_->take(true); }

void RecordReader::skip() {
  try {
    state_->take(false);
  } catch (const BadGame&) {
    return;  // Nobody asked for it.
  }
}

Record RecordReader::read_chosen_game(std::optional<std::int64_t> wanted) {
  while (!done() && number() + 1 < wanted) skip();
  if (done()) {
    throw BadGame(fmt::format("{}: there is no game {}; the last is {}", source(),
                              wanted.value_or(1), number()));
  }
  Record record = next();
  if (wanted || done()) return record;
  constexpr int kMostCounted = 1000;
  while (!done() && number() < kMostCounted) skip();
  state_->warn(fmt::format("{} holds {}{} games, and only the first is taken", source(),
                           done() ? "" : "over ", number()));
  return record;
}

Game playable_game(const Record& record, std::string_view source) {
  try {
    return record.game();
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", source, error.what()));
  }
}

Reading read_records(std::string_view bytes, std::string_view source) {
  return read_to_end(
      [&](WarningSink warn) { return RecordReader(bytes, source, std::move(warn)); });
}

Reading read_record_file(const std::filesystem::path& path) {
  return read_to_end([&](WarningSink warn) { return RecordReader(path, std::move(warn)); });
}

}  // namespace yomikiri::kifu
