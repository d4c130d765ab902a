// A game record, whatever format it came from. All text is UTF-8.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "kifu/ending.h"
#include "shogi/rules/game.h"

namespace yomikiri::kifu {

inline constexpr int kNoNode = 0;  // Node 0 is the start, which is nobody's child or sibling.

// The start, a move or an ending.
struct Node {
  Move move{};
  Ending ending = Ending::kNone;
  bool foul = false;  // The move breaks the rules. Only Ending::kFoulWin follows it.
  int next = kNoNode;
  int alternative = kNoNode;  // The first node of a variation that replaces this one
  std::optional<std::int64_t> milliseconds;
  std::string comment;  // Every line ends in '\n'.
  std::string bookmark;
  std::string closing_words;  // Of Ending::kOther

  void add_comment(std::string_view text);
  bool operator==(const Node&) const = default;
};

// Keys are those of KIF: 棋戦 (event), 開始日時 (start time), 場所 (site) and so on.
struct Header {
  std::string key;
  std::string value;  // May have several lines

  bool operator==(const Header&) const = default;
};

struct Record {
  Setup start;
  std::vector<Header> headers;
  std::vector<Node> nodes{1};

  // A repeated key gains a line. An empty value adds nothing. One in another encoding, as an
  // engine's or a file's name may be, is decoded.
  void add_header(std::string_view key, std::string_view bytes);
  std::string_view header(std::string_view key) const;  // Empty if there is none
  void add_player(Color color, std::string_view name);
  std::string_view player(Color color) const;

  // Whether the players are called 下手 and 上手.
  bool is_handicap_game() const;

  // Indices into `nodes`: the start, each move of the main line, and its ending if it has one.
  std::vector<int> main_line() const;
  Ending ending() const;
  std::optional<Color> winner() const;

  // The main line without a closing foul. Throws InputError if the start is a composed diagram
  // that could not arise in play.
  Game game() const;
};

// A record of a played game. Node N is move N, and `milliseconds[N - 1]`, if there is one, its
// time.
Record record_of(const Game& game, Ending ending = Ending::kNone,
                 std::span<const std::int64_t> milliseconds = {});

// The ending that gives `game` this winner, or a draw.
Node closing_node(const Game& game, std::optional<Color> winner);

}  // namespace yomikiri::kifu
