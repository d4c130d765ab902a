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
  State(ByteSource bytes, std::string source, WarningSink sink)
      : splitter(std::move(bytes), std::move(source)), warn(std::move(sink)) {}

  // A piece is one game, unless several share a line or a JSON array.
  void read_piece(const GameText& piece, bool aloud) {
    Builder builder(splitter.source(), piece.first_line);
    if (splitter.has_replaced()) builder.warn_of_damage(piece.text);
    try {
      splitter.syntax().read(piece.text, builder);
      for (Record& record : builder.finish()) ready.push_back(std::move(record));
    } catch (const InputError& error) {
      throw BadGame(error.what());
    }
    if (aloud) std::ranges::for_each(builder.take_warnings(), warn);
  }

  Splitter splitter;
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

RecordReader::~RecordReader() = default;

bool RecordReader::done() const { return state_->ready.empty() && state_->splitter.done(); }
std::int64_t RecordReader::number() const { return state_->number; }
const std::string& RecordReader::source() const { return state_->splitter.source(); }

Record RecordReader::next() {
  ++state_->number;
  if (state_->ready.empty()) state_->read_piece(state_->splitter.next(), true);
  Record record = std::move(state_->ready.front());
  state_->ready.pop_front();
  return record;
}

void RecordReader::skip() {
  ++state_->number;
  try {
    if (state_->ready.empty()) state_->read_piece(state_->splitter.next(), false);
    state_->ready.pop_front();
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
