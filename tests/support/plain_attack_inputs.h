// The attack inputs of our networks, found square by square as docs/network.md words them.
#pragma once

#include <vector>

#include "shogi/board.h"

namespace yomikiri::test {

std::vector<int> plain_attack_inputs(const Board& board, Color view);

}  // namespace yomikiri::test
