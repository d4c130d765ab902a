// The fields of "go" and of "ponderhit".
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "search/settings.h"
#include "shogi/board.h"

namespace yomikiri::usi {

struct GoRequest {
  search::Limits limits;
  bool mate = false;
  std::optional<std::int64_t> mate_ms;     // Empty for no limit
  std::optional<std::string> perft_depth;  // As written
  std::string complaint;                   // About the first word that was passed over
};

// Whether something other than "stop" can end the search, once it is no longer pondering.
bool has_limit(const search::Limits& limits);

// Never fails, as every "go" needs its answer.
GoRequest parse_go(std::string_view arguments, const Board& board);

}  // namespace yomikiri::usi
