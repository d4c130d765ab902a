#include <nlohmann/json.hpp>
#include <utility>

#include "base/io/json_text.h"
#include "base/text.h"
#include "kifu/csa/csa.h"
#include "kifu/jkf/jkf.h"
#include "kifu/notation.h"
#include "kifu/start.h"

namespace yomikiri::kifu {
namespace {

using Json = nlohmann::ordered_json;

Json jkf_square(Square square) { return {{"x", file_of(square) + 1}, {"y", rank_of(square) + 1}}; }

Json jkf_start(const Board& board) {
  const Handicap* handicap = handicap_of(board);
  if (handicap != nullptr && is_widely_known(*handicap)) {
    return {{"preset", kJkfPresets[handicap - handicaps().data()]}};
  }
  Json data = {{"color", int{board.side()}}};
  for (const Square square : kSquares) {
    const Piece piece = board.at(square);
    Json& cell = data["board"][file_of(square)][rank_of(square)] = Json::object();
    if (piece != kNoPiece)
      cell = {{"color", int{color_of(piece)}}, {"kind", csa_piece(type_of(piece))}};
  }
  for (const Color color : kColors) {
    for (const PieceType type : kHandTypes) {
      data["hands"][int{color}][std::string(csa_piece(type))] = board.hand(color).count(type);
    }
  }
  return {{"preset", "OTHER"}, {"data", data}};
}

// Viewers build the move's Japanese text from "same", "promote" and "relative".
Json jkf_move(const Board& board, Move move, Move previous) {
  constexpr std::pair<std::string_view, char> kLetters[] = {
      {"左", 'L'}, {"右", 'R'}, {"直", 'C'}, {"上", 'U'}, {"引", 'D'}, {"寄", 'M'}, {"打", 'H'}};
  const std::string text = ki2_move_text(board, move, kNoSquare);
  Json json = {{"color", int{board.side()}}};
  if (!move.is_drop()) json["from"] = jkf_square(move.from());
  json["to"] = jkf_square(move.to());
  json["piece"] = csa_piece(type_of(board.moved_piece(move)));
  if (previous && previous.to() == move.to()) json["same"] = true;
  if (text.ends_with("成")) json["promote"] = move.is_promotion();
  if (const Piece taken = board.at(move.to()); taken != kNoPiece) {
    json["capture"] = csa_piece(type_of(taken));
  }
  std::string relative;
  for (const auto& [word, letter] : kLetters) {
    if (contains(text, word)) relative += letter;
  }
  if (!relative.empty()) json["relative"] = relative;
  return json;
}

Json jkf_time(std::int64_t now, std::int64_t total) {
  return {{"now", {{"m", now / 60}, {"s", now % 60}}},
          {"total", {{"h", total / 3600}, {"m", total / 60 % 60}, {"s", total % 60}}}};
}

void add_comments(Json& entry, const Node& node) {
  for (const std::string_view line : split_lines(node.comment)) entry["comments"].push_back(line);
}

// The state before a node.
struct JkfPlace {
  Board board;
  Move previous{};
  std::array<std::int64_t, 2> spent{};  // Milliseconds, by colour
};

// The recursion is as deep as the variations, which the readers limit.
void add_line(Json& entries, const Record& record, int first, JkfPlace place, bool is_fork) {
  for (int index = first; index != kNoNode; index = record.nodes[index].next) {
    const Node& node = record.nodes[index];
    const Color side = place.board.side();
    Json& entry = entries.emplace_back();
    if (node.move) {
      entry["move"] = jkf_move(place.board, node.move, place.previous);
    } else {
      entry["special"] = csa_ending(node.ending, side);
    }
    if (node.milliseconds) {
      entry["time"] =
          jkf_time(*node.milliseconds / 1000, (place.spent[side] + *node.milliseconds) / 1000);
    }
    add_comments(entry, node);
    // All the alternatives are listed on the first of them.
    if (!is_fork || index != first) {
      for (int fork = node.alternative; fork != kNoNode; fork = record.nodes[fork].alternative) {
        add_line(entry["forks"].emplace_back(), record, fork, place, true);
      }
    }
    if (node.move) place.board.play(node.move);
    place.previous = node.move;
    place.spent[side] += node.milliseconds.value_or(0);
  }
}

}  // namespace

std::string write_jkf(const Record& record) {
  Json json = {{"header", Json::object()}, {"initial", jkf_start(record.start.board)}};
  for (const Header& header : record.headers) json["header"][header.key] = header.value;
  Json& entries = json["moves"];
  add_comments(entries.emplace_back(Json::object()), record.nodes[0]);
  add_line(entries, record, record.nodes[0].next, {record.start.board}, false);
  return json_text(json) + '\n';
}

}  // namespace yomikiri::kifu
