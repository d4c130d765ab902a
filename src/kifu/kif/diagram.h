// The starting position of KIF and KI2: a handicap's name or a board diagram, hands and the turn.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kifu/reading/builder.h"

namespace yomikiri::kifu {

class KifDiagram {
 public:
  explicit KifDiagram(Builder& builder) : builder_(builder) {}

  // Each returns whether the line, or the header, was about the position.
  bool read_line(std::string_view line);
  bool read_header(std::string_view key, std::string_view value);

  bool has_board() const { return ranks_ > 0; }

  // Gives the position to the builder. The first move may show whose turn it is.
  void start_game(const std::optional<WrittenMove>& first);

 private:
  // In a problem the hands are the attacker's and the defender's, and the attacker moves first.
  enum Holder : std::uint8_t { kSente, kGote, kAttacker, kDefender, kUnnamed };

  struct HandLine {
    Holder holder;
    std::string_view text;
    int line;
  };

  static std::optional<Holder> scan_hand_label(Scanner& scanner);
  void read_rank(std::string_view line);
  void read_last_move(Scanner scanner);
  Color side_to_move(Color usual, const std::optional<WrittenMove>& first);
  void give_hands(Board& board);
  void check_in_time() const;

  Builder& builder_;
  Board board_;
  int ranks_ = 0;
  int line_ = 1;  // Where the position is given
  std::string handicap_;
  std::optional<Color> side_;
  std::vector<HandLine> hands_;
  int moves_before_ = 0;  // The diagram, and the last of them:
  WrittenMove last_move_;
};

// Whether the line gives a part of the board or a hand.
bool is_diagram_line(std::string_view line);

std::string kif_position_text(const Board& board, bool handicap_game);

}  // namespace yomikiri::kifu
