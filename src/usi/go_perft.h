#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "search/settings.h"
#include "shogi/board.h"

namespace yomikiri::usi {

// The answer to "go perft DEPTH": "7g7f: 30" for each move, then "Nodes searched: 900". Throws
// for a senseless depth, and soon after `is_stopped` has turned true.
std::vector<std::string> perft_lines(const Board& board, std::string_view depth,
                                     const search::Settings& settings,
                                     const std::function<bool()>& is_stopped);

}  // namespace yomikiri::usi
