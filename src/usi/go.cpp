#include "usi/go.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "shogi/moves/movegen.h"
#include "shogi/text/names.h"

namespace yomikiri::usi {
namespace {

constexpr std::int64_t kMaxMilliseconds = std::int64_t{1} << 40;  // 35 years: sums cannot overflow

// For a "go" whose limit could not be read: its sender expects an answer without a "stop".
constexpr int kFallbackMovetimeMs = 100;

// False if `name` is not a field that takes a number.
bool set_go_field(search::Limits& limits, std::string_view name, std::int64_t number) {
  const std::int64_t time = std::clamp(number, -kMaxMilliseconds, kMaxMilliseconds);
  const auto clock = [&]() -> search::Clock& {
    return limits.clock ? *limits.clock : limits.clock.emplace();
  };
  if (name == "btime" || name == "wtime") {
    clock().time[name == "btime" ? kBlack : kWhite] = time;
  } else if (name == "binc" || name == "winc") {
    clock().increment[name == "binc" ? kBlack : kWhite] = std::max<std::int64_t>(time, 0);
  } else if (name == "byoyomi") {
    clock().byoyomi = std::max<std::int64_t>(time, 0);
  } else if (name == "movetime") {
    limits.movetime_ms = std::max<std::int64_t>(time, 1);
  } else if (name == "depth") {
    limits.depth = static_cast<int>(std::clamp<std::int64_t>(number, 1, search::kMaxDepth));
  } else if (name == "nodes") {
    limits.nodes = std::max<std::int64_t>(number, 1);
  } else {
    return false;
  }
  return true;
}

}  // namespace

bool has_limit(const search::Limits& limits) {
  return !limits.infinite &&
         (limits.clock || limits.movetime_ms > 0 || limits.depth > 0 || limits.nodes > 0);
}

GoRequest parse_go(std::string_view arguments, const Board& board) {
  GoRequest request;
  search::Limits& limits = request.limits;
  const auto complain = [&](std::string_view what, std::string_view words) {
    if (request.complaint.empty()) request.complaint = fmt::format("{} {}", what, quote(words));
  };
  const std::vector<std::string_view> words = split_words(arguments);
  bool in_moves = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = words[i];
    const std::string_view next = i + 1 < words.size() ? words[i + 1] : "";
    if (const std::optional<Move> move = parse_usi_move(word); move && in_moves) {
      if (is_legal(board, *move)) {
        limits.search_moves.push_back(*move);
      } else {
        complain("ignoring the illegal move", word);
      }
    } else if (word == "searchmoves") {
      in_moves = true;
    } else if (word == "infinite") {
      limits.infinite = true;
    } else if (word == "ponder") {
      limits.ponder = true;
    } else if (word == "mate") {
      request.mate = true;
      if (next.empty() || next == "infinite") return request;
      const std::optional<std::int64_t> time = parse_number<std::int64_t>(next);
      if (!time) complain("cannot understand", next);
      request.mate_ms = time.value_or(kFallbackMovetimeMs);
      return request;
    } else if (word == "perft") {
      request.perft_depth = next;
      return request;
    } else if (const auto number = parse_number<std::int64_t>(next);
               number && set_go_field(limits, word, *number)) {
      ++i;
    } else {
      complain("cannot understand", trim(fmt::format("{} {}", word, next)));
    }
  }
  if (!request.complaint.empty() && !has_limit(limits) && !limits.infinite && !limits.ponder) {
    limits.movetime_ms = kFallbackMovetimeMs;
  }
  return request;
}

}  // namespace yomikiri::usi
