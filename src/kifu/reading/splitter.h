// Tells a file's format, and cuts its text between games.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/line_reader.h"
#include "kifu/reading/syntax.h"

namespace yomikiri::kifu {

struct GameText {
  std::string text;
  std::int64_t first_line = 1;
};

class Splitter {
 public:
  // It and next() throw InputError if the bytes are no record, or a game is over kMaxGameBytes.
  Splitter(ByteSource bytes, std::string source);

  const Syntax& syntax() const { return *syntax_; }
  const std::string& source() const { return lines_.name(); }
  bool has_replaced() const { return lines_.has_replaced(); }

  bool done() const { return done_; }
  GameText next();

 private:
  // The start of a line in piece_.
  struct Cut {
    std::size_t offset;
    std::int64_t line;
  };

  std::optional<std::string_view> take_next_line();
  void take_further_moves();
  bool ends_piece(LineRole role) const;
  void note(LineRole role);

  LineReader lines_;
  const Syntax* syntax_ = nullptr;
  GameText piece_;
  Cut last_line_{};
  std::optional<Cut> cut_;  // Where the next game would begin
  bool has_turn_ = false;
  bool has_moves_ = false;
  bool has_ended_ = false;
  bool done_ = false;
};

}  // namespace yomikiri::kifu
