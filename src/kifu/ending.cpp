#include "kifu/ending.h"

#include <utility>

#include "kifu/notation.h"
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
    {"反則手", Ending::kFoulWin},
    {"宣言勝ち", Ending::kDeclaration},
    {"入玉宣言", Ending::kDeclaration},
    {"入玉宣言勝ち", Ending::kDeclaration},
    {"勝ち宣言", Ending::kDeclaration},
    {"引分", Ending::kDraw},
    {"引分け", Ending::kDraw},
    {"不詰み", Ending::kNoMate},
    {"指し掛け", Ending::kInterrupt},
};

constexpr std::string_view kEndingNoteTail = "にて終局\n";

}  // namespace

const EndingNames& names_of(Ending ending) { return kEndingNames[static_cast<int>(ending)]; }

Ending ending_of(const GameResult& result, Color side) {
  const bool mover_wins = result.winner == side;
  const Ending foul = mover_wins ? Ending::kFoulWin : Ending::kFoulLoss;
  switch (result.reason) {
    case EndReason::kOngoing:
      return Ending::kNone;
    case EndReason::kNoLegalMove:
      return Ending::kMate;
    case EndReason::kResignation:
    case EndReason::kAdjudication:
      return result.winner ? Ending::kResign : Ending::kDraw;
    case EndReason::kDeclaration:
      return mover_wins ? Ending::kDeclaration : Ending::kImpasse;
    case EndReason::kTry:
      return Ending::kTry;
    case EndReason::kRepetition:
      return Ending::kRepetition;
    case EndReason::kMoveLimit:
      return Ending::kMaxMoves;
    case EndReason::kTime:
      return Ending::kTimeout;
    default:
      return foul;
  }
}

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

// The first "先手の勝ち" settles it, as a remark may follow. Failing that, the last side that is
// named is the subject: "先手の攻めが切れて後手が勝利".
std::optional<Color> winner_named_in(std::string_view words) {
  for (std::size_t at = 0; at < words.size(); ++at) {
    Scanner scanner(words.substr(at));
    const std::optional<Color> side = scan_side_name(scanner);
    if (side && scanner.take("の勝ち", "勝ち")) return side;
  }
  for (std::size_t at = words.size(); at-- > 0;) {
    Scanner scanner(words.substr(at));
    const std::optional<Color> side = scan_side_name(scanner);
    if (!side) continue;
    if (contains(scanner.rest(), "勝")) return side;
    for (const std::string_view loss : {"負", "敗", "投了", "反則", "時間切れ"}) {
      if (contains(scanner.rest(), loss)) return ~*side;
    }
  }
  return std::nullopt;
}

Ending parse_summary(std::string_view words, Color side, bool after_foul) {
  if (const Ending plain = parse_japanese_ending(words); plain != Ending::kNone) return plain;
  const std::optional<Color> winner = winner_named_in(words);
  if (!winner) return contains(words, "千日手") ? Ending::kRepetition : Ending::kOther;
  const bool mover_wins = *winner == side;
  // A repetition with a winner is a perpetual check.
  if (contains(words, "反則") || contains(words, "千日手") || (after_foul && mover_wins)) {
    return mover_wins ? Ending::kFoulWin : Ending::kFoulLoss;
  }
  if (contains(words, "不戦")) return mover_wins ? Ending::kWinByDefault : Ending::kLossByDefault;
  if (contains(words, "入玉") || contains(words, "宣言")) {
    return mover_wins ? Ending::kDeclaration : Ending::kOther;
  }
  if (mover_wins || contains(words, "接続") || contains(words, "切断")) return Ending::kOther;
  if (contains(words, "切れ")) return Ending::kTimeout;
  return contains(words, "トライ") ? Ending::kTry : Ending::kResign;
}

std::string summary_words(Ending ending, Color side, bool handicap) {
  const std::string mover(japanese::side_name(side, handicap));
  const std::string other(japanese::side_name(~side, handicap));
  const std::string word(names_of(ending).japanese);
  switch (ending) {
    case Ending::kResign:
    case Ending::kLossByDefault:
      return other + "の勝ち";
    case Ending::kDeclaration:
    case Ending::kWinByDefault:
      return mover + "の勝ち";
    case Ending::kTimeout:
      return "時間切れにより" + other + "の勝ち";
    case Ending::kFoulLoss:
    case Ending::kFoulWin:
      return mover + "の" + word;
    default:
      return std::string(word);
  }
}

std::string_view csa_ending(Ending ending, Color side) {
  if (ending == Ending::kFoulWin) return side == kBlack ? "-ILLEGAL_ACTION" : "+ILLEGAL_ACTION";
  return names_of(ending).csa;
}

Verdict verdict_of(Ending ending, std::string_view words, Color side) {
  if (ending != Ending::kOther) return names_of(ending).verdict;
  const std::optional<Color> winner = winner_named_in(words);
  if (!winner) return Verdict::kNobodyWins;
  return winner == side ? Verdict::kMoverWins : Verdict::kMoverLoses;
}

std::string_view ending_words(Ending ending, std::string_view words) {
  return ending == Ending::kOther ? words : names_of(ending).japanese;
}

std::string ending_note(Ending ending, std::string_view words) {
  return std::string(ending_words(ending, words)).append(kEndingNoteTail);
}

bool is_bare_ending(std::string_view words) {
  Scanner scanner(words);
  const bool names_side = scan_side_name(scanner).has_value();
  if (names_side) scanner.take("の", "が");
  return parse_japanese_ending(scanner.rest()) != Ending::kNone ||
         scanner.take("接続切れ", "通信切れ", "回線切れ", "時間切れにより", "反則により") ||
         (names_side && scanner.take("勝ち", "負け") && scanner.done());
}

std::optional<EndingNote> find_ending_note(std::string_view comment) {
  const std::size_t tail = comment.find(kEndingNoteTail);
  if (tail == std::string_view::npos) return std::nullopt;
  const std::size_t start = comment.rfind('\n', tail) + 1;
  if (start == tail) return std::nullopt;
  return EndingNote{comment.substr(0, start), comment.substr(start, tail - start),
                    comment.substr(tail + kEndingNoteTail.size())};
}

}  // namespace yomikiri::kifu
