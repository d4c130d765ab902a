// Pieces that a problem does not need (飾り駒).
#pragma once

#include <span>

#include "mate/composer/alternatives.h"

namespace yomikiri::mate {

// Whether, without the piece on `square`, `answer` would no longer be right or another check would
// begin to mate. One round of `finder`.
Truth is_needed(LineFinder& finder, const Board& board, Square square, std::span<const Move> answer,
                std::span<const Alternative> alternatives);

}  // namespace yomikiri::mate
