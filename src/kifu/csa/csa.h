// CSA, versions 1 to 3.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "kifu/notation.h"
#include "kifu/reading/syntax.h"
#include "kifu/record.h"

namespace yomikiri::kifu {

// By PieceType. JKF uses them too.
inline constexpr std::string_view kCsaPieces = "* FUKYKEGIKAHIKIOUTONYNKNGUMRY";

constexpr std::string_view csa_piece(PieceType type) { return kCsaPieces.substr(2 * type, 2); }

// By the low five bits of each letter.
inline constexpr auto kCsaPiecesByLetters = [] {
  std::array<std::array<PieceType, 32>, 32> types{};
  for (int type = kPawn; type < kPieceTypeCount; ++type) {
    types[kCsaPieces[2 * type] & 31][kCsaPieces[2 * type + 1] & 31] = static_cast<PieceType>(type);
  }
  return types;
}();

// kNoType for anything else.
constexpr PieceType parse_csa_piece(std::string_view name) {
  if (name.size() != 2) return kNoType;
  const PieceType type = kCsaPiecesByLetters[name[0] & 31][name[1] & 31];
  return kCsaPieces[2 * type] == name[0] && kCsaPieces[2 * type + 1] == name[1] ? type : kNoType;
}

// "+7776FU". The board tells a promotion from the move of a promoted piece.
std::optional<WrittenMove> parse_csa_move(const Board& board, std::string_view text);
std::string csa_move_text(const Board& board, Move move);

extern const Syntax kCsaSyntax;

// Its endings must be ones that CSA has a word for.
std::string write_csa(const Record& record, bool is_first_game);

}  // namespace yomikiri::kifu
