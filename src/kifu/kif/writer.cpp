#include <fmt/core.h>

#include <array>
#include <utility>

#include "base/text.h"
#include "kifu/kif/diagram.h"
#include "kifu/kif/kif.h"
#include "kifu/notation.h"
#include "shogi/text/japanese.h"

namespace yomikiri::kifu {
namespace {

// On a terminal and in CP932 alike, each of our three-byte characters takes two columns.
void pad_to_columns(std::string& text, std::size_t columns) {
  std::size_t width = text.size();
  for (const char c : text) width -= (static_cast<unsigned char>(c) & 0xF0) == 0xE0 ? 1 : 0;
  text.append(width < columns ? columns - width : 0, ' ');
}

class KifWriter {
 public:
  KifWriter(const Record& record, bool numbered, std::string& out)
      : record_(record), numbered_(numbered), handicap_(record.is_handicap_game()), out_(out) {}

  // A variation follows the line that it leaves, the latest branch first.
  void write_moves() {
    if (numbered_) out_ += "手数----指手---------消費時間--\n";
    write_comment(record_.nodes[0]);
    write_bookmark(record_.nodes[0].bookmark);
    write_line({record_.nodes[0].next, 0, 1, record_.start.board, {}});
    while (!branches_.empty()) {
      const Place place = branches_.back();
      branches_.pop_back();
      out_ += fmt::format("\n変化：{}手\n", place.ply);
      write_line(place);
    }
  }

 private:
  struct Place {
    int node;
    int previous;
    int ply;
    Board board;
    std::array<std::int64_t, 2> spent;  // Milliseconds, by colour
  };

  void write_line(Place place) {
    while (place.node != kNoNode) {
      const Node& node = record_.nodes[place.node];
      if (node.alternative != kNoNode) {
        branches_.push_back(place);
        branches_.back().node = node.alternative;
      }
      place.spent[place.board.side()] += node.milliseconds.value_or(0);
      if (node.move) {
        write_move(node, place);
        place.board.play(node.move);
      } else {
        write_ending(node, place);
      }
      place.previous = std::exchange(place.node, node.next);
      ++place.ply;
    }
    end_row();
  }

  void write_move(const Node& node, const Place& place) {
    // Kifu for JS misreads a 同 that opens a variation in KI2.
    const Node& before = record_.nodes[place.previous];
    const bool may_be_same = before.move && (numbered_ || before.next == place.node);
    const Square previous = may_be_same ? before.move.to() : kNoSquare;
    if (numbered_) {
      write_numbered(kif_move_text(place.board, node.move, previous), node, place);
    } else {
      constexpr int kMovesInRow = 6;
      std::string text = ki2_move_text(place.board, node.move, previous);
      // Nothing but its origin tells which piece made a move that it cannot make.
      if (node.foul && !node.move.is_drop() &&
          !origins(place.board, type_of(place.board.moved_piece(node.move)), node.move.to())
               .contains(node.move.from())) {
        text = std::string(japanese::side_mark(place.board.side())) +
               kif_move_text(place.board, node.move, previous);
      }
      pad_to_columns(text, 11);
      out_ += text + ' ';
      if (++moves_in_row_ == kMovesInRow) end_row();
    }
    write_comment(node);
    // In KI2 the ending's comment comes first, as none may follow a bookmark.
    if (numbered_ || record_.nodes[node.next].ending == Ending::kNone)
      write_bookmark(node.bookmark);
  }

  void write_ending(const Node& node, const Place& place) {
    if (numbered_) write_numbered(std::string(names_of(node.ending).japanese), node, place);
    write_comment(node);
    const Node& before = record_.nodes[place.previous];
    if (!numbered_ && before.move && before.next == place.node) write_bookmark(before.bookmark);
    write_bookmark(node.bookmark);
    end_row();
    // Where a row tells programs the ending, the summary need not repeat a stand-in.
    const bool stands_in =
        numbered_ && node.ending == Ending::kFoulWin && find_ending_note(node.comment);
    out_ += fmt::format("まで{}手で{}\n", place.ply - 1,
                        summary_words(stands_in ? Ending::kDeclaration : node.ending,
                                      place.board.side(), handicap_));
  }

  void write_numbered(std::string text, const Node& node, const Place& place) {
    if (node.milliseconds) {
      const std::int64_t now = *node.milliseconds / 1000;
      const std::int64_t total = place.spent[place.board.side()] / 1000;
      pad_to_columns(text, 12);
      text += fmt::format(" ({:2}:{:02}/{:02}:{:02}:{:02})", now / 60, now % 60, total / 3600,
                          total / 60 % 60, total % 60);
    } else if (node.alternative != kNoNode) {
      text += ' ';
    }
    out_ += fmt::format("{:4} {}{}\n", place.ply, text, node.alternative == kNoNode ? "" : "+");
  }

  void write_comment(const Node& node) {
    if (!node.comment.empty()) end_row();
    for (const std::string_view line : split_lines(node.comment)) {
      out_.append("*").append(line).append("\n");
    }
  }

  void write_bookmark(const std::string& name) {
    if (name.empty()) return;
    end_row();
    out_ += "&" + name + "\n";
  }

  void end_row() {
    if (std::exchange(moves_in_row_, 0) == 0) return;
    out_.resize(trim_end(out_).size());
    out_ += '\n';
  }

  const Record& record_;
  bool numbered_;
  bool handicap_;
  std::string& out_;
  std::vector<Place> branches_;
  int moves_in_row_ = 0;
};

}  // namespace

std::string write_kif(const Record& record, Format format, std::vector<std::string>& warnings) {
  const bool numbered = format == Format::kKif || format == Format::kKifu;
  const bool unicode = format == Format::kKifu || format == Format::kKi2u;
  const std::string position = kif_position_text(record.start.board, record.is_handicap_game());
  // Kifu for JS refuses a KI2 with a version line, which only UTF-8 needs. The position then comes
  // first, so that no header can be taken for another format.
  const bool has_version = numbered || unicode;
  std::string out = has_version
                        ? fmt::format("#{} version=2.0 encoding={}\n", numbered ? "KIF" : "KI2",
                                      unicode ? "UTF-8" : "Shift_JIS")
                        : position;
  for (const Header& header : record.headers) {
    if (!is_plain_header_key(header.key)) {
      warnings.push_back(
          fmt::format("{} cannot hold a header named {}", name_of(format), quote(header.key)));
      continue;
    }
    for (const std::string_view line : split_lines(header.value)) {
      out += fmt::format("{}：{}\n", header.key, line);
    }
  }
  if (has_version) out += position;
  if (!numbered) out += '\n';
  KifWriter(record, numbered, out).write_moves();
  return out;
}

}  // namespace yomikiri::kifu
