// The result as game servers add it to a CSA record. For some endings it is the only one there.
#pragma once

#include <optional>
#include <string_view>

#include "kifu/reading/builder.h"

namespace yomikiri::kifu {

class ServerResult {
 public:
  // A line of the protocol without its '#', as in "TIME_UP" or "GOTE_WIN". False if it is unknown.
  bool read_verdict(std::string_view word, int line);

  // Any comment. Floodgate's is "summary:time up:BLACK win:WHITE lose".
  void read_summary(std::string_view comment, int line);

  // After the last move.
  void apply(Builder& builder) const;

 private:
  std::string_view cause_;  // In the words of a KIF summary
  std::optional<Color> winner_;
  bool drawn_ = false;
  int line_ = 0;
};

}  // namespace yomikiri::kifu
