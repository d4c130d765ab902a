// How a line of a record ends, and the words that the formats have for it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "shogi/rules/game_result.h"

namespace yomikiri::kifu {

// Each is said of the side to move in the final position.
enum class Ending : std::uint8_t {
  kNone,
  kResign,
  kMate,     // It is mated.
  kTimeout,  // It loses on time.
  kFoulLoss,
  kFoulWin,
  kDeclaration,  // It wins by declaring.
  kTry,          // The opponent's king has made a try.
  kWinByDefault,
  kLossByDefault,
  kRepetition,
  kImpasse,
  kDraw,
  kMaxMoves,
  kNoMate,  // A problem has no solution.
  kInterrupt,
  kSealedMove,
  kTakeBack,
  kError,
  kOther,
};

enum class Verdict : std::uint8_t { kNobodyWins, kMoverWins, kMoverLoses };

struct EndingNames {
  Ending ending;
  Verdict verdict;
  std::string_view english;
  std::string_view japanese;
  std::string_view csa;  // Empty if CSA and JKF have no word for it
};

const EndingNames& names_of(Ending ending);

// The nearest word for a result, with `side` to move.
Ending ending_of(const GameResult& result, Color side);

// These return kNone for an unknown word. `side` is the side to move.
Ending parse_japanese_ending(std::string_view word);
Ending parse_csa_ending(std::string_view word, Color side);  // Without the '%'

// What follows "まで64手で" in KIF and KI2. Unknown words give kOther.
Ending parse_summary(std::string_view words, Color side, bool after_foul);
std::string summary_words(Ending ending, Color side, bool handicap);

// Without the '%'. Empty if CSA and JKF have no word for it.
std::string_view csa_ending(Ending ending, Color side);

// `words` are those of Ending::kOther.
Verdict verdict_of(Ending ending, std::string_view words, Color side);
std::string_view ending_words(Ending ending, std::string_view words);

constexpr bool is_draw(Ending ending) {
  return ending == Ending::kRepetition || ending == Ending::kImpasse || ending == Ending::kDraw ||
         ending == Ending::kMaxMoves;
}

// A line of a comment such as "時間切れにて終局". 81Dojo ends its records so, and we use it for an
// ending that a format has no word for.
struct EndingNote {
  std::string_view before;
  std::string_view words;
  std::string_view after;
};

std::string ending_note(Ending ending, std::string_view words);  // With its '\n'
std::optional<EndingNote> find_ending_note(std::string_view comment);

// Whether the words give an ending and no more. "前例は千日手" speaks of another game.
bool is_bare_ending(std::string_view words);

// The side in words such as "先手の勝ち".
std::optional<Color> winner_named_in(std::string_view words);

}  // namespace yomikiri::kifu
