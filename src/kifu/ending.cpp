#include "kifu/ending.h"

#include <utility>

#include "kifu/scanner.h"
#include "shogi/text/japanese.h"

namespace yomikiri::kifu {
namespace {

// In the order of Ending.
constexpr EndingNames kEndingNames[] = {
    {Ending::kNone, Verdict::kNobodyWins, "none", "", ""},
    {Ending::kResign, Verdict::kMoverLoses, "resignation", "投了", "TORYO"},
    {Ending::kMate, Verdict::kMoverLoses, "mate", "詰み", "TSUMI"},
    {Ending::kTimeout, Verdict::kMoverLoses, "time", "切れ負け", "TIME_UP"},
    {Ending::kFoulLoss, Verdict::kMoverLoses, "foul", "反則負け", "ILLEGAL_MOVE"},
    {Ending::kFoulWin, Verdict::kMoverWins, "foul", "反則勝ち", ""},
    {Ending::kDeclaration, Verdict::kMoverWins, "declaration", "入玉勝ち", "KACHI"},
    {Ending::kTry, Verdict::kMoverLoses, "try", "トライ", ""},
    {Ending::kWinByDefault, Verdict::kMoverWins, "default", "不戦勝", ""},
    {Ending::kLossByDefault, Verdict::kMoverLoses, "default", "不戦敗", ""},
    {Ending::kRepetition, Verdict::kNobodyWins, "repetition", "千日手", "SENNICHITE"},
    {Ending::kImpasse, Verdict::kNobodyWins, "impasse", "持将棋", "JISHOGI"},
    {Ending::kDraw, Verdict::kNobodyWins, "draw", "引き分け", "HIKIWAKE"},
    {Ending::kMaxMoves, Verdict::kNobodyWins, "move limit", "最大手数", "MAX_MOVES"},
    {Ending::kNoMate, Verdict::kNobodyWins, "no mate", "不詰", "FUZUMI"},
    {Ending::kInterrupt, Verdict::kNobodyWins, "interruption", "中断", "CHUDAN"},
    {Ending::kSealedMove, Verdict::kNobodyWins, "sealed move", "封じ手", ""},
    {Ending::kTakeBack, Verdict::kNobodyWins, "take-back", "待った", "MATTA"},
    {Ending::kError, Verdict::kNobodyWins, "error", "エラー", "ERROR"},
    {Ending::kOther, Verdict::kNobodyWins, "other", "", ""},
};

constexpr std::pair<std::string_view, Ending> kOtherSpellings[] = {
    {"詰", Ending::kMate},
    {"時間切れ", Ending::kTimeout},
    {"時間切れ負け", Ending::kTimeout},
    {"時間切", Ending::kTimeout},
    {"Time-up", Ending::kTimeout},
    {"反則", Ending::kFoulLoss},
    {"宣言勝ち", Ending::kDeclaration},
    {"入玉宣言", Ending::kDeclaration},
    {"入玉宣言勝ち", Ending::kDeclaration},
    {"勝ち宣言", Ending::kDeclaration},
    {"引分", Ending::kDraw},
    {"引分け", Ending::kDraw},
    {"不詰み", Ending::kNoMate},
    {"指し掛け", Ending::kInterrupt},
};

}  // namespace

const EndingNames& names_of(Ending ending) { return kEndingNames[static_cast<int>(ending)]; }

Ending parse_japanese_ending(std::string_view word) {
  for (const EndingNames& names : kEndingNames) {
    if (names.japanese == word) return names.ending;
  }
  for (const auto& [spelling, ending] : kOtherSpellings) {
    if (spelling == word) return ending;
  }
  return Ending::kNone;
}

Ending parse_csa_ending(std::string_view word, Color side) {
  if (word == "+ILLEGAL_ACTION" || word == "-ILLEGAL_ACTION") {
    const Color fouler = word[0] == '+' ? kBlack : kWhite;
    return fouler == side ? Ending::kFoulLoss : Ending::kFoulWin;
  }
  for (const EndingNames& names : kEndingNames) {
    if (names.csa == word) return names.ending;
  }
  return Ending::kNone;
}

std::optional<Color> winner_named_in(std::string_view words) {
  for (const Color color : kColors) {
    for (const bool handicap : {false, true}) {
      const std::size_t at = words.find(japanese::side_name(color, handicap));
      if (at == std::string_view::npos) continue;
      if (contains(words.substr(at), "勝")) return color;
      if (contains(words.substr(at), "負") || contains(words.substr(at), "敗")) return ~color;
    }
  }
  return std::nullopt;
}

Ending parse_summary(std::string_view words, Color side, bool after_foul) {
  if (const Ending plain = parse_japanese_ending(words); plain != Ending::kNone) return plain;
  const std::optional<Color> winner = winner_named_in(words);
  if (!winner) return contains(words, "千日手") ? Ending::kRepetition : Ending::kOther;
  const bool mover_wins = *winner == side;
  if (contains(words, "反則") || (after_foul && mover_wins)) {
    return mover_wins ? Ending::kFoulWin : Ending::kFoulLoss;
  }
  if (contains(words, "不戦")) return mover_wins ? Ending::kWinByDefault : Ending::kLossByDefault;
  if (contains(words, "入玉") || contains(words, "宣言")) {
    return mover_wins ? Ending::kDeclaration : Ending::kOther;
  }
  if (mover_wins) return Ending::kOther;
  if (contains(words, "切れ")) return Ending::kTimeout;
  return contains(words, "トライ") ? Ending::kTry : Ending::kResign;
}

std::string summary_words(Ending ending, Color side, bool handicap) {
  const std::string mover(japanese::side_name(side, handicap));
  const std::string other(japanese::side_name(~side, handicap));
  const std::string word(names_of(ending).japanese);
  switch (ending) {
    case Ending::kResign:
      return other + "の勝ち";
    case Ending::kTimeout:
      return "時間切れにより" + other + "の勝ち";
    case Ending::kFoulLoss:
    case Ending::kFoulWin:
    case Ending::kDeclaration:
      return mover + "の" + word;
    default:
      return std::string(word);
  }
}

std::string_view csa_ending(Ending ending, Color side) {
  if (ending == Ending::kFoulWin) return side == kBlack ? "-ILLEGAL_ACTION" : "+ILLEGAL_ACTION";
  const EndingNames& names = names_of(ending);
  if (!names.csa.empty()) return names.csa;
  return names.verdict == Verdict::kMoverLoses ? "TORYO" : "CHUDAN";
}

}  // namespace yomikiri::kifu
