#include "shogi/rules/handicap.h"

#include <string>
#include <utility>

#include "base/text.h"
#include "shogi/text/sfen.h"

namespace yomikiri {
namespace {

constexpr Handicap kHandicaps[] = {
    {"even", "平手", ""},
    {"lance", "香落ち", "1a"},
    {"right-lance", "右香落ち", "9a"},
    {"bishop", "角落ち", "2b"},
    {"rook", "飛車落ち", "8b"},
    {"rook-lance", "飛香落ち", "8b 1a"},
    {"2-piece", "二枚落ち", "8b 2b"},
    {"3-piece", "三枚落ち", "8b 2b 1a"},
    {"4-piece", "四枚落ち", "8b 2b 1a 9a"},
    {"5-piece", "五枚落ち", "8b 2b 1a 9a 8a"},
    {"left-5-piece", "左五枚落ち", "8b 2b 1a 9a 2a"},
    {"6-piece", "六枚落ち", "8b 2b 1a 9a 2a 8a"},
    {"left-7-piece", "左七枚落ち", "8b 2b 1a 9a 2a 8a 3a"},
    {"right-7-piece", "右七枚落ち", "8b 2b 1a 9a 2a 8a 7a"},
    {"8-piece", "八枚落ち", "8b 2b 1a 9a 2a 8a 3a 7a"},
    {"10-piece", "十枚落ち", "8b 2b 1a 9a 2a 8a 3a 7a 4a 6a"},
};

// One spelling for "Two Piece" and "2-pieces", or for "2枚落" and "二枚落ち".
std::string plain_spelling(std::string_view name) {
  constexpr std::pair<std::string_view, std::string_view> kRewrites[] = {
      {" ", ""},           {"-", ""},      {"_", ""},      {"ち", ""},    {"車", ""},
      {"pieces", "piece"}, {"two", "2"},   {"three", "3"}, {"four", "4"}, {"five", "5"},
      {"six", "6"},        {"seven", "7"}, {"eight", "8"}, {"ten", "10"}, {"二", "2"},
      {"三", "3"},         {"四", "4"},    {"五", "5"},    {"六", "6"},   {"七", "7"},
      {"八", "8"},         {"十", "10"}};
  std::string text = to_lower(trim(name));
  for (const auto& [from, to] : kRewrites) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at)) {
      text.replace(at, from.size(), to);
    }
  }
  return text;
}

}  // namespace

Board Handicap::board() const {
  Board start = parse_sfen(kStartSfen);
  for (const std::string_view square : split_words(removed)) {
    start.take(square_at(square[0] - '1', square[1] - 'a'));
    start.set_side(kWhite);
  }
  return start;
}

std::span<const Handicap> handicaps() { return kHandicaps; }

const Handicap* find_handicap(std::string_view name) {
  constexpr std::size_t kLongestName = 64;
  if (name.size() > kLongestName) return nullptr;
  const std::string wanted = plain_spelling(name);
  for (const Handicap& handicap : kHandicaps) {
    if (wanted == plain_spelling(handicap.english) || wanted == plain_spelling(handicap.japanese)) {
      return &handicap;
    }
  }
  return nullptr;
}

}  // namespace yomikiri
