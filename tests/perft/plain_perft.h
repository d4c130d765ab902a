#pragma once

#include <ostream>

#include "perft/counts.h"
#include "support/mailbox.h"

namespace yomikiri::perft {

inline void PrintTo(const Counts& counts, std::ostream* out) {
  for (const NamedColumn& column : named_columns(Columns::kAll)) {
    *out << column.name << ' ' << to_string(counts.*column.member) << ' ';
  }
}

// Plays every move on the mailbox board.
inline Counts plain_perft(const test::Mailbox& board, int depth) {
  Counts counts;
  for (const Move move : board.legal_moves()) {
    const test::Mailbox next = board.after(move);
    counts += depth > 1 ? plain_perft(next, depth - 1)
                        : Counts{1, board.at(move.to()) != kNoPiece, move.is_promotion(),
                                 next.in_check(), next.is_checkmate()};
  }
  return counts;
}

}  // namespace yomikiri::perft
