#pragma once

#include <chrono>
#include <map>
#include <string>
#include <string_view>

#include "client/usi_client.h"

namespace yomikiri {

// An answer to "go perft". Counts are kept as digits, since they may pass 64 bits.
struct RemotePerft {
  std::multimap<std::string, std::string> by_move;  // A faulty engine may list a move twice.
  std::string total;
};

// Reads lines such as "7g7f: 30" up to "Nodes searched: 900". Throws InputError if the engine
// searches instead, or is silent for longer than `patience`.
RemotePerft ask_perft(UsiClient& engine, std::string_view position, int depth,
                      std::chrono::milliseconds patience);

}  // namespace yomikiri
