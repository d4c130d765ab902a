#include "kifu/notation.h"

#include <gtest/gtest.h>

#include "shogi/moves/movegen.h"
#include "shogi/text/names.h"
#include "shogi/text/sfen.h"
#include "support/random_games.h"

namespace yomikiri::test {
namespace {

TEST(Notation, TellsPiecesApartAsPlayersDo) {
  const struct {
    const char* sfen;
    const char* move;
    const char* text;
  } cases[] = {
      {"9/9/9/9/9/9/9/9/3G1G3 b -", "4i5h", "▲５八金右"},
      {"9/9/9/9/9/9/9/9/3GGG3 b -", "5i5h", "▲５八金直"},
      {"9/9/9/9/9/9/9/3G5/5G3 b -", "6h5h", "▲５八金寄"},
      {"9/9/9/9/9/9/9/3G5/5G3 b -", "4i5h", "▲５八金上"},
      {"9/9/9/9/9/9/3S1S3/9/3S5 b -", "6g5h", "▲５八銀左引"},
      {"9/9/9/9/9/9/3S1S3/9/3S5 b -", "4g5h", "▲５八銀右"},
      {"9/9/9/9/9/9/3S1S3/9/3S5 b -", "6i5h", "▲５八銀上"},
      {"3g1g3/9/9/9/9/9/9/9/9 w -", "6a5b", "△５二金右"},
      {"9/9/9/9/9/9/9/9/3+R+R4 b -", "5i5h", "▲５八龍右"},
      {"9/9/9/9/3N1N3/9/9/9/9 b -", "6e5c", "▲５三桂左不成"},
      {"9/9/9/9/3N1N3/9/9/9/9 b -", "4e5c+", "▲５三桂右成"},
      {"9/9/9/9/9/9/9/9/4G4 b G", "G*5h", "▲５八金打"},
      {"9/9/9/9/9/9/9/9/4G4 b G", "G*5g", "▲５七金"},
  };
  for (const auto& c : cases) {
    EXPECT_EQ(kifu::ki2_move_text(parse_sfen(c.sfen), *parse_usi_move(c.move), kNoSquare), c.text);
  }
}

TEST(Notation, WritesALine) {
  const Game game = parse_game("startpos moves 7g7f 3c3d 8h2b+ 3a2b");
  EXPECT_EQ(kifu::ki2_line_text(game.board_at(0), game.moves(), kNoSquare),
            "▲７六歩△３四歩▲２二角成△同　銀");
}

TEST(Notation, EveryLegalMoveReadsBack) {
  std::vector<Board> boards = scattered_boards(1, 600);
  for (const Board& board : random_game_boards(2, 3, 200)) boards.push_back(board);
  boards.push_back(parse_sfen("9/3+P+P+P3/3+P1+P3/3+P+P+P3/1S1S5/9/1SS6/9/9 b -"));
  for (const Board& board : boards) {
    for (const Move move : MoveList(board)) {
      for (const std::string& text : {kifu::ki2_move_text(board, move, kNoSquare),
                                      kifu::kif_move_text(board, move, kNoSquare)}) {
        kifu::Scanner scanner(text);
        const auto written = scan_move(scanner);
        ASSERT_TRUE(written && scanner.done()) << text;
        std::string cause;
        ASSERT_EQ(resolve_move(*written, board, kNoSquare, cause), move)
            << text << " in " << to_sfen(board) << ": " << cause;
      }
    }
  }
}

}  // namespace
}  // namespace yomikiri::test
