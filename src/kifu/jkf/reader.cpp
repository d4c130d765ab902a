#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "kifu/csa/csa.h"
#include "kifu/jkf/jkf.h"
#include "kifu/jkf/json_value.h"
#include "kifu/reading/builder.h"
#include "kifu/size_limits.h"
#include "kifu/start.h"
#include "shogi/rules/piece_set.h"

namespace yomikiri::kifu {
namespace {

class JkfReader {
 public:
  explicit JkfReader(Builder& builder) : builder_(builder) {}

  void read(const JsonValue& document) {
    builder_.at_line(document.line());
    const JsonValue& moves = member(document, "moves");
    if (const JsonValue* header = document.find("header")) read_headers(*header);
    const JsonValue* initial = document.find("initial");
    builder_.start({initial == nullptr ? even_start() : read_start(*initial)},
                   (initial == nullptr ? document : *initial).line());
    read_line(moves, 1, false);
    while (!forks_.empty()) {
      const Fork fork = forks_.back();
      forks_.pop_back();
      builder_.at_line(fork.moves->line());
      builder_.branch(fork.ply);
      read_line(*fork.moves, fork.ply, true);
    }
    builder_.finish_game();
  }

 private:
  struct Fork {
    const JsonValue* moves;
    int ply;
  };

  [[noreturn]] void fail(const JsonValue& value, std::string_view should_be) {
    builder_.at_line(value.line());
    const std::string_view key = value.key();
    builder_.fail(fmt::format("{} should be {}", key.empty() ? "a value" : quote(key), should_be));
  }

  const JsonValue& object(const JsonValue& value) {
    if (!value.is_object()) fail(value, "an object");
    return value;
  }

  const JsonValue& array(const JsonValue& value) {
    if (!value.is_array()) fail(value, "an array");
    return value;
  }

  const JsonValue& member(const JsonValue& parent, std::string_view key) {
    const JsonValue* found = object(parent).find(key);
    if (found == nullptr) fail(parent, fmt::format("a JKF object with the member '{}'", key));
    return *found;
  }

  int integer(const JsonValue& value, int lowest, int highest) {
    const int number = value.integer().value_or(lowest - 1);
    if (number < lowest || number > highest) {
      fail(value, fmt::format("a whole number from {} to {}", lowest, highest));
    }
    return number;
  }

  std::string text(const JsonValue& value) {
    if (value.is_object() || value.is_array()) fail(value, "a string");
    return value.text();
  }

  Color color(const JsonValue& value) { return static_cast<Color>(integer(value, 0, 1)); }

  PieceType piece(const JsonValue& value) {
    const PieceType type = parse_csa_piece(value.text());
    if (type == kNoType) fail(value, "a piece such as FU");
    return type;
  }

  Square square(const JsonValue& value) {
    return square_at(integer(member(value, "x"), 1, 9) - 1, integer(member(value, "y"), 1, 9) - 1);
  }

  void read_headers(const JsonValue& headers) {
    for (const JsonValue& header : object(headers)) {
      builder_.at_line(header.line());
      const std::string& key = header.key();
      if (trim(key).empty() || key.find_first_of("\r\n") != std::string::npos) {
        fail(header, "under a key of one line");
      }
      if (key != "手合割") builder_.add_header(trim(key), text(header));  // "initial" says it.
    }
  }

  Board read_start(const JsonValue& initial) {
    if (const JsonValue* data = object(initial).find("data")) return read_diagram(*data);
    const JsonValue& preset = member(initial, "preset");
    const std::size_t index =
        std::find(kJkfPresets.begin(), kJkfPresets.end(), preset.text()) - kJkfPresets.begin();
    if (index == kJkfPresets.size()) fail(preset, "a known handicap, or have 'data' beside it");
    return index == 0 ? even_start() : handicaps()[index].board();
  }

  Board read_diagram(const JsonValue& data) {
    Board board;
    board.set_side(color(member(data, "color")));
    const JsonValue& files = array(member(data, "board"));
    int index = 0;
    for (const JsonValue& file : files) {
      const int end = index + 9;
      for (const JsonValue& cell : array(file)) {
        if (index == std::min(end, kSquareCount)) fail(files, "9 arrays of 9 squares");
        if (const JsonValue* kind = cell.is_null() ? nullptr : object(cell).find("kind")) {
          board.put(make_piece(color(member(cell, "color")), piece(*kind)), kSquares[index]);
        }
        ++index;
      }
      if (index != end) fail(files, "9 arrays of 9 squares");
    }
    if (index != kSquareCount) fail(files, "9 arrays of 9 squares");
    int holder = 0;
    for (const JsonValue& hand : array(member(data, "hands"))) {
      if (holder == 2) fail(hand, "one of two hands");
      for (const JsonValue& count : object(hand)) {
        const int amount = integer(count, 0, count_in_set(kPawn));
        if (amount > 0 &&
            !add_to_hand(board, kColors[holder], parse_csa_piece(count.key()), amount)) {
          fail(count, "a piece and a count that a hand can hold");
        }
      }
      ++holder;
    }
    return board;
  }

  // Forks wait until their line is read, and the latest is taken first, as in KIF.
  void read_line(const JsonValue& entries, int ply, bool is_fork) {
    for (const JsonValue& entry : array(entries)) {
      builder_.at_line(object(entry).line());
      const JsonValue* move = entry.find("move");
      const JsonValue* special = entry.find("special");
      if (move != nullptr) read_move(*move);
      if (special != nullptr) builder_.end_by_csa_word(text(*special));
      const bool is_node = move != nullptr || special != nullptr;
      if (!is_node && is_fork && &entry == &*entries.begin()) fail(entry, "a move or an ending");
      if (const JsonValue* time = entry.find("time"); time != nullptr && is_node) read_time(*time);
      if (const JsonValue* comments = entry.find("comments")) {
        for (const JsonValue& line : array(*comments)) builder_.last().add_comment(text(line));
      }
      if (const JsonValue* forks = entry.find("forks")) {
        const std::size_t first = forks_.size();
        for (const JsonValue& fork : array(*forks)) forks_.push_back({&fork, ply});
        std::reverse(forks_.begin() + first, forks_.end());
      }
      if (is_node) ++ply;
    }
  }

  void read_move(const JsonValue& move) {
    WrittenMove written;
    const JsonValue& type = member(move, "piece");
    written.type = piece(type);
    for (const JsonValue& field : move) {
      const std::string_view key = field.key();
      if (field.is_null()) continue;
      if (key == "to") written.to = square(field);
      if (key == "from") written.from = square(field);
      if (key == "color") written.side = color(field);
      if (key == "promote") written.promotes = field.text() == "true";
    }
    if (written.to == kNoSquare && move.find("same") == nullptr) member(move, "to");
    if (written.from == kNoSquare) {
      const JsonValue* relative = move.find("relative");
      read_relative(relative == nullptr ? "" : relative->text(), written);
    } else if (written.promotes && type_of(builder_.board().at(written.from)) != written.type) {
      written.type = unpromoted(written.type);  // Some files name the piece as CSA does.
    }
    builder_.play(written, type.text());
  }

  // A move without an origin is a drop, unless it is told apart as in KI2.
  void read_relative(std::string_view letters, WrittenMove& written) {
    for (const char letter : letters) {
      if (const std::size_t flank = std::string_view("LRC").find(letter); flank < 3) {
        written.flank = static_cast<WrittenMove::Flank>(flank + 1);
      }
      if (const std::size_t motion = std::string_view("UDM").find(letter); motion < 3) {
        written.motion = static_cast<WrittenMove::Motion>(motion + 1);
      }
    }
    const Board& board = builder_.board();
    const bool could_drop = written.type <= kGold && board.hand(board.side()).has(written.type) &&
                            written.to != kNoSquare && board.at(written.to) == kNoPiece;
    written.drops = letters == "H" || (letters.empty() && !written.promotes && could_drop);
  }

  void read_time(const JsonValue& time) {
    constexpr int kMost = 100'000;
    std::int64_t seconds = 0;
    for (const JsonValue& field : object(member(time, "now"))) {
      const std::string_view key = field.key();
      const int unit = key == "s" ? 1 : key == "m" ? 60 : key == "h" ? 3600 : 0;
      if (unit != 0 && !field.is_null()) {
        seconds +=
            std::int64_t{unit} * integer(field, 0, unit == 60 ? kMaxMoveSeconds / 60 : kMost);
      }
    }
    if (seconds > kMaxMoveSeconds) fail(time, "a shorter time");
    builder_.last().milliseconds = seconds * 1000;
  }

  Builder& builder_;
  std::vector<Fork> forks_;
};

// A title in brackets is no JSON.
bool is_jkf_line(std::string_view line) {
  if (line.starts_with('[')) line = trimmed_line(line.substr(1));
  if (!line.starts_with('{')) return line.empty();
  line = trimmed_line(line.substr(1));
  return line.empty() || line.find_first_of("\"}/") == 0;
}

// One game, or an array of them. Lines above it, and the fence of a code block, are passed over.
void read_jkf(std::string_view text, Builder& builder) {
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const std::string_view line = trimmed_line(take_line(rest));
    if (!line.empty() && is_jkf_line(line)) break;
    if (!line.empty() && !line.starts_with("```")) builder.warn_ignored(line);
    builder.at_line(builder.line() + 1);
  }
  text = trim(text);
  if (text.ends_with("\n```")) text.remove_suffix(3);
  constexpr int kMaxDepth = 3 * kMaxVariationDepth + 10;  // Three levels to a fork
  const JsonValue document = JsonValue::parse(text, kMaxDepth, builder);
  if (!document.is_array()) return JkfReader(builder).read(document);
  for (const JsonValue& game : document) JkfReader(builder).read(game);
}

}  // namespace

const Syntax kJkfSyntax = {is_jkf_line, [](std::string_view) { return LineRole::kNeutral; },
                           read_jkf};

}  // namespace yomikiri::kifu
