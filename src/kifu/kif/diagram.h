// The starting position of KIF and KI2: a handicap's name or a board diagram, hands and the turn.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "kifu/builder.h"

namespace yomikiri::kifu {

class KifDiagram {
 public:
  explicit KifDiagram(Builder& builder) : builder_(builder) {}

  // Each returns whether the line, or the header, was about the position.
  bool read_line(std::string_view line);
  bool read_header(std::string_view key, std::string_view value);

  bool has_board() const { return ranks_ > 0; }

  // Gives the position to the builder.
  void start_game();

 private:
  void read_rank(std::string_view line);
  void read_hand(Color color, std::string_view text);
  void check_in_time() const;

  Builder& builder_;
  Board board_;
  int ranks_ = 0;
  int line_ = 1;  // Where the position is given
  std::string handicap_;
  std::optional<Color> side_;
  std::optional<Color> holder_of_spares_;
};

std::string kif_position_text(const Board& board, bool handicap_game);

}  // namespace yomikiri::kifu
