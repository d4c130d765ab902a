#include "kifu/record.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/flatten.h"
#include "base/text.h"
#include "kifu/scanner.h"
#include "kifu/start.h"
#include "shogi/rules/validate.h"
#include "shogi/text/japanese.h"

namespace yomikiri::kifu {
namespace {

// Who wins by `node`, an ending, with `side` to move. `previous` is the node before it.
std::optional<Color> winner_by(const Node& node, const Node& previous, Color side) {
  if (previous.foul) return side;
  const Verdict verdict = verdict_of(node.ending, node.closing_words, side);
  if (verdict == Verdict::kNobodyWins) return std::nullopt;
  return verdict == Verdict::kMoverWins ? side : ~side;
}

}  // namespace

YOMIKIRI_FLATTEN void Node::add_comment(std::string_view text) {
  if (comment.empty()) comment.reserve(text.size() + 1);
  do {
    comment.append(trim_end(take_line(text))).push_back('\n');
  } while (!text.empty());
}

void Record::add_header(std::string_view key, std::string_view bytes) {
  const std::string decoded = to_utf8(bytes);
  for (std::string_view value = decoded; !value.empty();) {
    const std::string_view line = trim(take_line(value));
    if (line.empty()) continue;
    const auto known = std::find_if(headers.begin(), headers.end(),
                                    [&](const Header& other) { return other.key == key; });
    if (known == headers.end()) {
      headers.push_back({std::string(key), std::string(line)});
    } else if (known->value != line) {
      known->value.append("\n").append(line);
    }
  }
}

std::string_view Record::header(std::string_view key) const {
  for (const Header& entry : headers) {
    if (entry.key == key) return entry.value;
  }
  return {};
}

void Record::add_player(Color color, std::string_view name) {
  add_header(japanese::side_name(color, is_handicap_game()), name);
}

std::string_view Record::player(Color color) const {
  const std::string_view name = header(japanese::side_name(color));
  return name.empty() ? header(japanese::side_name(color, true)) : name;
}

bool Record::is_handicap_game() const {
  if (!header("上手").empty() || !header("下手").empty()) return true;
  const Handicap* handicap = handicap_of(start.board);
  return handicap != nullptr && !handicap->removed.empty();
}

std::vector<int> Record::main_line() const {
  std::vector<int> line{0};
  while (nodes[line.back()].next != kNoNode) line.push_back(nodes[line.back()].next);
  return line;
}

Ending Record::ending() const { return nodes[main_line().back()].ending; }

std::optional<Color> Record::winner() const {
  const std::vector<int> line = main_line();
  const Node& last = nodes[line.back()];
  if (line.size() == 1) return std::nullopt;
  const Color last_side = line.size() % 2 == 0 ? start.board.side() : ~start.board.side();
  if (last.foul) return ~last_side;
  return winner_by(last, nodes[line[line.size() - 2]], last_side);
}

Game Record::game() const {
  validate(start.board);
  Game played(start);
  for (const int index : main_line()) {
    if (nodes[index].move && !nodes[index].foul) played.play(nodes[index].move);
  }
  return played;
}

Record record_of(const Game& game, Ending ending, std::span<const std::int64_t> milliseconds) {
  Record record;
  record.start = game.setup();
  const auto append = [&](Move move, Ending node_ending) {
    const std::size_t index = record.nodes.size();
    record.nodes.back().next = static_cast<int>(index);
    Node& node = record.nodes.emplace_back();
    node.move = move;
    node.ending = node_ending;
    if (index <= milliseconds.size()) node.milliseconds = milliseconds[index - 1];
  };
  for (const Move move : game.moves()) append(move, Ending::kNone);
  if (ending != Ending::kNone) append(Move{}, ending);
  return record;
}

// Only the side to move can resign, so its own win is said in words.
Node closing_node(const Game& game, std::optional<Color> winner) {
  const Color side = game.board().side();
  GameResult result{EndReason::kResignation, winner};
  if (const GameResult own = game.result(); own.is_over() && own.winner == winner) result = own;
  Node node;
  node.ending = ending_of(result, side);
  if (result.reason == EndReason::kResignation && winner == side) {
    node.ending = Ending::kOther;
    node.closing_words = std::string(japanese::side_name(side)) + "の勝ち";
  }
  return node;
}

}  // namespace yomikiri::kifu
