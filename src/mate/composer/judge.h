// Judges a written solution by the composer's rules.
#pragma once

#include <span>
#include <string_view>

#include "mate/composer/line_finder.h"

namespace yomikiri::mate {

struct Judgement {
  enum Verdict : std::uint8_t { kRight, kWrong, kTimeout };
  enum Fault : std::uint8_t {
    kNoFault,
    kIllegal,
    kNoCheck,
    kNoMate,
    kSlowerMate,  // If it mates at all
    kFutile,
    kShorterDefence,
    kLeftInHand,  // Another move, as good, leaves nothing
    kUnfinished,
  };

  Verdict verdict = kTimeout;
  int ply = 0;  // The first that is known to be wrong, from 1
  Fault fault = kNoFault;
  Move better{};         // The right move there; for kNoMate, the defence. May be none.
  bool settled = false;  // More effort would change nothing
};

std::string_view to_string(Judgement::Verdict verdict);  // "right", "wrong", "timeout"
std::string_view to_string(Judgement::Fault fault);      // "no-check"

// Without a search: finds the first move that is illegal, or no check. Otherwise `ply` is 0.
Judgement judge_form(Board board, std::span<const Move> moves);

// One round of `finder`.
Judgement judge(LineFinder& finder, const Board& start, std::span<const Move> moves);

}  // namespace yomikiri::mate
