// Why a position breaks the rules, in words for the user.
#pragma once

#include <optional>
#include <string>

#include "shogi/board.h"

namespace yomikiri {

// Empty for a position that can be played on. Kings may be missing.
std::optional<std::string> why_impossible(const Board& board);

// Throws InputError for an impossible position.
void validate(const Board& board);

}  // namespace yomikiri
