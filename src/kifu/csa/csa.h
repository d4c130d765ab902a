// CSA, versions 1 to 3.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "kifu/read.h"

namespace yomikiri::kifu {

// By PieceType. JKF uses them too.
inline constexpr std::string_view kCsaPieces = "* FUKYKEGIKAHIKIOUTONYNKNGUMRY";

constexpr std::string_view csa_piece(PieceType type) { return kCsaPieces.substr(2 * type, 2); }

// kNoType for anything else.
constexpr PieceType parse_csa_piece(std::string_view name) {
  for (int type = kPawn; type < kPieceTypeCount && name.size() == 2; ++type) {
    if (kCsaPieces[2 * type] == name[0] && kCsaPieces[2 * type + 1] == name[1]) {
      return static_cast<PieceType>(type);
    }
  }
  return kNoType;
}

// The keys of CSA and of a Record.
inline constexpr std::pair<std::string_view, std::string_view> kCsaHeaders[] = {
    {"EVENT", "棋戦"},        {"SITE", "場所"},           {"START_TIME", "開始日時"},
    {"END_TIME", "終了日時"}, {"TIME_LIMIT", "持ち時間"}, {"OPENING", "戦型"},
    {"NOTE", "備考"},         {"MAX_MOVES", "最大手数"},  {"JISHOGI", "持将棋"}};

// Whether a trimmed line shows that its file is CSA.
bool is_csa_line(std::string_view line);

Reading read_csa(std::string_view text, std::string_view source);
std::string write_csa(const Record& record);

}  // namespace yomikiri::kifu
