// Tables of expected counts. The format is described in docs/perft.md.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "perft/counts.h"
#include "shogi/board.h"

namespace yomikiri::perft {

inline constexpr std::size_t kMaxSuiteBytes = std::size_t{16} << 20;

struct SuiteRow {
  int line = 0;
  std::string name;
  Board board;
  int depth = 0;
  Columns columns = Columns::kAll;  // kNodes if the row gives nothing else
  Counts expected;
};

// Throws InputError, naming `source`, the line and the cause.
std::vector<SuiteRow> parse_suite(std::string_view text, std::string_view source);

}  // namespace yomikiri::perft
