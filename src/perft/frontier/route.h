// How a position is reached, and the few bytes that say so.
#pragma once

#include <cstring>
#include <span>
#include <string>

#include "perft/counts.h"
#include "shogi/move.h"

namespace yomikiri::perft {

// The sequences that reach a position by one first move.
struct Weight {
  int branch;
  Count sequences;
};

struct Route {
  std::span<const Move> line;  // One of the sequences
  std::span<const Weight> weights;

  Count sequences() const {
    Count sum = 0;
    for (const Weight& weight : weights) sum = checked_sum(sum, weight.sequences);
    return sum;
  }
};

// A route's bytes are its moves, the number of weights, and each weight's branch and sequences.
// Numbers take seven bits a byte. The bytes never outlive the process.
inline void write_route(const Route& route, std::string& out) {
  const auto write_number = [&out](Count number) {
    for (; number >= 128; number >>= 7) out.push_back(static_cast<char>(number | 128));
    out.push_back(static_cast<char>(number));
  };
  out.append(reinterpret_cast<const char*>(route.line.data()), route.line.size_bytes());
  write_number(route.weights.size());
  for (const Weight& weight : route.weights) {
    write_number(weight.branch);
    write_number(weight.sequences);
  }
}

// Both functions move `bytes` past what they have read.
inline void read_line(const char*& bytes, std::span<Move> line) {
  for (Move& move : line) {
    std::memcpy(&move, bytes, sizeof move);
    bytes += sizeof move;
  }
}

template <typename Visit>
void read_weights(const char*& bytes, Visit visit) {
  const auto read_number = [&bytes] {
    Count number = *bytes & 127;
    for (int shift = 7; (*bytes++ & 128) != 0; shift += 7) {
      number |= static_cast<Count>(*bytes & 127) << shift;
    }
    return number;
  };
  for (auto left = static_cast<int>(read_number()); left > 0; --left) {
    const auto branch = static_cast<int>(read_number());
    visit(Weight{branch, read_number()});
  }
}

}  // namespace yomikiri::perft
