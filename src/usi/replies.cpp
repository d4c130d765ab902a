#include "usi/replies.h"

#include <fmt/core.h>

#include <algorithm>

#include "shogi/text/names.h"

namespace yomikiri::usi {
namespace {

std::string score_field(const search::Line& line) {
  const std::string_view bound = line.bound == search::Bound::kLower   ? " lowerbound"
                                 : line.bound == search::Bound::kUpper ? " upperbound"
                                                                       : "";
  if (!search::is_mate(line.score)) {
    return fmt::format("cp {}{}", search::to_centipawns(line.score), bound);
  }
  // GUIs read "mate 0" as a win, whoever is mated.
  const int plies = search::mate_plies(line.score);
  return fmt::format("mate {}{}", line.score > 0 ? std::max(plies, 1) : std::min(plies, -1), bound);
}

}  // namespace

std::string info_string(std::string_view text) {
  std::string line = fmt::format("info string {}", text);
  std::ranges::replace_if(
      line, [](unsigned char byte) { return byte < ' '; }, ' ');
  return line;
}

std::vector<std::string> info_lines(const search::Info& info, int multi_pv) {
  const std::uint64_t nps = info.nodes * 1000 / std::max<std::int64_t>(info.milliseconds, 1);
  std::vector<std::string> lines;
  lines.reserve(info.lines.size());
  for (const search::Line& line : info.lines) {
    lines.push_back(fmt::format(
        "info depth {} seldepth {}{} score {} nodes {} nps {} hashfull {} time {} pv {}",
        line.depth, line.selective_depth,
        multi_pv > 1 ? fmt::format(" multipv {}", lines.size() + 1) : "", score_field(line),
        info.nodes, nps, info.hashfull, info.milliseconds, to_usi(line.pv)));
  }
  return lines;
}

std::string bestmove_line(const search::Result& result) {
  const std::string line = "bestmove " + result.usi_text();
  const bool ponders = result.action == search::Result::kMove && result.ponder;
  return ponders ? line + " ponder " + to_usi(result.ponder) : line;
}

}  // namespace yomikiri::usi
