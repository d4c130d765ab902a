// Between a GameRecord's nested lines and a kifu::Record's linked nodes.
#include <fmt/core.h>

#include "api/access.h"
#include "base/text.h"
#include "kifu/size_limits.h"
#include "shogi/moves/legal_move.h"
#include "shogi/text/japanese.h"

namespace yomikiri {
namespace {

std::string without_last_newline(const std::string& comment) {
  return comment.substr(0, comment.size() - (comment.ends_with('\n') ? 1 : 0));
}

// The alternatives of a variation's first move belong to the move that it replaces.
std::vector<RecordMove> line_from(const kifu::Record& record, int first, bool is_variation) {
  std::vector<RecordMove> line;
  for (int index = first; index != kifu::kNoNode; index = record.nodes[index].next) {
    const kifu::Node& node = record.nodes[index];
    RecordMove& entry = line.emplace_back();
    entry = {node.move ? to_usi(node.move) : "",
             node.milliseconds,
             without_last_newline(node.comment),
             node.bookmark,
             std::string(kifu::ending_words(node.ending, node.closing_words)),
             node.foul};
    if (is_variation && index == first) continue;
    for (int other = node.alternative; other != kifu::kNoNode;
         other = record.nodes[other].alternative) {
      entry.variations.push_back(line_from(record, other, true));
    }
  }
  return line;
}

// No format can write a move of a piece that is not there.
Move parse_foul(const Board& board, const std::string& text) {
  const std::optional<Move> move = parse_usi_move(text);
  if (move && move->is_drop()) return *move;
  if (move && board.pieces(board.side()).contains(move->from()) &&
      (!move->is_promotion() || can_promote(type_of(board.at(move->from()))))) {
    return *move;
  }
  throw InputError(fmt::format("{} cannot be written, even as a foul", quote(text)));
}

kifu::Node node_of(const RecordMove& entry, const Board& board) {
  if (entry.move.empty() == entry.ending.empty())
    throw InputError("give either a move or an ending");
  if (entry.milliseconds.value_or(0) < 0) throw InputError("its time is negative");
  if ((entry.ending + entry.bookmark).find_first_of("\r\n") != std::string::npos) {
    throw InputError("an ending or a bookmark has one line");
  }
  kifu::Node node;
  node.milliseconds = entry.milliseconds;
  node.bookmark = entry.bookmark;
  if (!entry.comment.empty()) node.add_comment(entry.comment + '\n');
  if (!entry.move.empty()) {
    node.foul = entry.is_foul;
    node.move = node.foul ? parse_foul(board, entry.move) : parse_legal_move(board, entry.move);
  } else if (node.ending = kifu::parse_japanese_ending(entry.ending);
             node.ending == kifu::Ending::kNone) {
    node.ending = kifu::Ending::kOther;
    node.closing_words = entry.ending;
  }
  return node;
}

// Returns the line's first node. `number` is that of its first move.
int add_line(std::vector<kifu::Node>& nodes, std::span<const RecordMove> line, Board board,
             int number, int depth) {
  if (depth > kifu::kMaxVariationDepth) {
    throw InputError(fmt::format("variations are nested deeper than {}", kifu::kMaxVariationDepth));
  }
  const int first = line.empty() ? kifu::kNoNode : static_cast<int>(nodes.size());
  int previous = kifu::kNoNode;
  for (const RecordMove& entry : line) {
    const auto index = static_cast<int>(nodes.size());
    try {
      if (previous != kifu::kNoNode &&
          (!nodes[previous].move || (nodes[previous].foul && !entry.move.empty()))) {
        throw InputError("the line has ended before it");
      }
      nodes.push_back(node_of(entry, board));
    } catch (const InputError& error) {
      throw InputError(
          fmt::format("move {}{}: {}", number, depth > 0 ? " of a variation" : "", error.what()));
    }
    if (previous != kifu::kNoNode) nodes[previous].next = index;
    int last = previous = index;
    for (const std::vector<RecordMove>& variation : entry.variations) {
      const int other = add_line(nodes, variation, board, number, depth + 1);
      nodes[last].alternative = other;
      while (nodes[last].alternative != kifu::kNoNode) last = nodes[last].alternative;
    }
    if (nodes[index].move && !nodes[index].foul) board.play(nodes[index].move);
    ++number;
  }
  return first;
}

void add_headers(kifu::Record& record, const GameRecord& game) {
  std::map<std::string, std::string> headers = game.headers;
  for (const Color color : kColors) {
    const std::string& name = color == kBlack ? game.black : game.white;
    const std::string handicap_key(japanese::side_name(color, true));
    if (name.empty()) continue;
    if (headers.erase(handicap_key) > 0) {
      record.add_header(handicap_key, name);
    } else {
      record.add_player(color, name);
    }
    headers.erase(std::string(japanese::side_name(color)));
  }
  for (const auto& [key, value] : headers) {
    if (key.empty() || key.find_first_of("\r\n") != std::string::npos) {
      throw InputError(fmt::format("{} cannot be the key of a header", quote(key)));
    }
    record.add_header(key, value);
  }
}

}  // namespace

Position::Outcome outcome_of(const kifu::Record& record) {
  if (const std::optional<Color> winner = record.winner()) return win_of(*winner);
  return kifu::is_draw(record.ending()) ? Position::Outcome::kDraw : Position::Outcome::kOngoing;
}

GameRecord public_record(const kifu::Record& record) {
  GameRecord game{PositionAccess::of(record.game())};
  game.black = record.player(kBlack);
  game.white = record.player(kWhite);
  game.outcome = outcome_of(record);
  for (const auto& [key, value] : record.headers) game.headers[key] = value;
  game.comment = without_last_newline(record.nodes[0].comment);
  game.line = line_from(record, record.nodes[0].next, false);
  return game;
}

std::string ParsedGame::comment() const { return without_last_newline(record_->nodes[0].comment); }

std::vector<RecordMove> ParsedGame::line() const {
  return line_from(*record_, record_->nodes[0].next, false);
}

kifu::Record inner_record(const GameRecord& game) {
  const Game& played = PositionAccess::game(game.position);
  kifu::Record record = kifu::record_of(game.line.empty() ? played : Game(played.setup()));
  if (!game.line.empty()) {
    const int first =
        add_line(record.nodes, game.line, record.start.board, record.start.move_number, 0);
    record.nodes[0].next = first;
    if (record.game().moves() != played.moves())
      throw InputError("the record's line and its position have different moves");
  }
  if (!game.comment.empty()) record.nodes[0].add_comment(game.comment + '\n');
  add_headers(record, game);
  kifu::Node& last = record.nodes[record.main_line().back()];
  if (game.outcome != Position::Outcome::kOngoing && last.ending == kifu::Ending::kNone &&
      !last.foul) {
    last.next = static_cast<int>(record.nodes.size());
    std::optional<Color> winner;
    if (game.outcome != Position::Outcome::kDraw)
      winner = game.outcome == win_of(kBlack) ? kBlack : kWhite;
    record.nodes.push_back(kifu::closing_node(played, winner));
  }
  return record;
}

}  // namespace yomikiri
