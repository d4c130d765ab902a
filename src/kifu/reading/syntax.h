// What a format must offer to be read. splitter.cpp lists the formats.
#pragma once

#include <cstdint>
#include <string_view>

namespace yomikiri::kifu {

class Builder;

// What a line tells about where one game ends and the next begins.
enum class LineRole : std::uint8_t {
  kNeutral,
  kHeader,     // After moves, it belongs to the next game if one follows.
  kOpening,    // After moves, it begins the next game.
  kPosition,   // It does so after a kTurn, too.
  kTurn,       // It completes a starting position.
  kFirstMove,  // After moves and a kHeader, it is the next game's.
  kMoves,      // So are these, if the game before has had its kEnding.
  kEnding,
  kSequel,     // It goes on with the same game, whatever came between.
  kWholeGame,  // A position with its moves
  kSeparator,
};

// Lines come trimmed, and never empty.
struct Syntax {
  bool (*recognises)(std::string_view line);  // Whether only this format could have the line
  LineRole (*role_of)(std::string_view line);
  void (*read)(std::string_view text, Builder& builder);
};

}  // namespace yomikiri::kifu
