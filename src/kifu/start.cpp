#include "kifu/start.h"

#include <vector>

#include "base/encoding.h"
#include "base/text.h"
#include "shogi/rules/piece_set.h"
#include "shogi/text/sfen.h"

namespace yomikiri::kifu {
namespace {

// Those of 81Dojo and Lishogi.
constexpr Handicap kSiteHandicaps[] = {
    {"fixed-black", "定先", ""},
    {"left-lance", "左香落ち", "1a"},
    {"two-lance", "両香落ち", "1a 9a"},
    {"7-piece", "七枚落ち", "8b 2b 1a 9a 2a 8a 7a"},
    {"9-piece", "九枚落ち", "8b 2b 1a 9a 2a 8a 3a 7a 6a"},
    {"dragonfly+nl", "トンボ+桂香", "3a 7a 4a 6a"},
    {"dragonfly+l", "トンボ+香", "2a 8a 3a 7a 4a 6a"},
    {"dragonfly", "トンボ", "1a 9a 2a 8a 3a 7a 4a 6a"},
    {"taiko", "太閤将棋", "8c"},
    {"nakedking", "裸玉", "8b 2b 1a 9a 2a 8a 3a 7a 4a 6a 1c 2c 3c 4c 5c 6c 7c 8c 9c"}};

// `name` is in lower case and half width, without spaces.
std::optional<Board> handicap_start(const std::string& name) {
  if (const Handicap* handicap = find_handicap(name)) return handicap->board();
  for (const Handicap& handicap : kSiteHandicaps) {
    if (name == handicap.english || name == handicap.japanese || name + "ち" == handicap.japanese) {
      return handicap.board();
    }
  }
  return std::nullopt;
}

// In 角得 and its kind, Black holds the pieces that White plays without.
std::optional<Board> with_pieces_given(std::optional<Board> board) {
  if (!board) return std::nullopt;
  for (const Square square : even_start().occupied().without(board->occupied())) {
    add_to_hand(*board, kBlack, type_of(even_start().at(square)), 1);
  }
  return board;
}

}  // namespace

const Board& even_start() {
  static const Board kStart = parse_sfen(kStartSfen);
  return kStart;
}

const Handicap* handicap_of(const Board& board) {
  static const std::vector<Board> kBoards = [] {
    std::vector<Board> boards;
    for (const Handicap& handicap : handicaps()) boards.push_back(handicap.board());
    return boards;
  }();
  for (std::size_t i = 0; i < kBoards.size(); ++i) {
    if (kBoards[i] == board) return &handicaps()[i];
  }
  return nullptr;
}

std::optional<Board> start_named(std::string_view name) {
  if (name == "平手") return even_start();
  std::string plain = to_lower(to_half_width(name));
  plain.erase(std::min(plain.find('('), plain.size()));  // "平手(レート)"
  std::erase(plain, ' ');
  if (plain == "歩三兵" || plain == "3pawns" || plain == "threepawns") {
    std::optional<Board> board = handicap_start("裸玉");
    if (board) add_to_hand(*board, kWhite, kPawn, 3);
    return board;
  }
  if (plain == "青空将棋") {
    Board board = even_start();
    for (const Square square : even_start().pawns()) board.take(square);
    return board;
  }
  constexpr std::string_view kGiven = "得";
  if (!plain.ends_with(kGiven)) return handicap_start(plain);
  return with_pieces_given(handicap_start(plain.substr(0, plain.size() - kGiven.size()) + "落ち"));
}

bool is_widely_known(const Handicap& handicap) {
  return handicap.english.find_first_of("357") == std::string_view::npos;
}

}  // namespace yomikiri::kifu
