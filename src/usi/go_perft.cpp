#include "usi/go_perft.h"

#include <fmt/core.h>

#include "base/text.h"
#include "perft/perft.h"
#include "shogi/text/names.h"
#include "yomikiri/error.h"

namespace yomikiri::usi {

std::vector<std::string> perft_lines(const Board& board, std::string_view depth,
                                     const search::Settings& settings,
                                     const std::function<bool()>& is_stopped) {
  const int plies = parse_number<int>(depth).value_or(0);
  if (plies < 1 || plies > perft::kMaxDepth) {
    throw InputError(
        fmt::format("go perft takes a depth from 1 to {}, not {}", perft::kMaxDepth, quote(depth)));
  }
  perft::Options options;
  options.columns = perft::Columns::kNodes;
  options.threads = settings.threads;
  options.hash_bytes = std::min<std::size_t>(settings.hash_mib * kMebibyte, available_memory() / 2);
  options.progress = [&](const Progress&) {
    if (is_stopped()) throw std::runtime_error("the count was stopped");
  };

  std::vector<std::string> lines;
  perft::Counts total;
  for (const perft::Branch& branch : perft::divide(board, plies, options)) {
    lines.push_back(
        fmt::format("{}: {}", to_usi(branch.move), perft::to_string(branch.counts.nodes)));
    total += branch.counts;
  }
  lines.push_back("Nodes searched: " + perft::to_string(total.nodes));
  return lines;
}

}  // namespace yomikiri::usi
