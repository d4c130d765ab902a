#include "review/opening.h"

#include <algorithm>
#include <optional>

#include "base/text.h"
#include "shogi/rules/handicap.h"
#include "shogi/text/names.h"

namespace yomikiri::review {
namespace {

// Pieces and squares are Black's, as in "K2h S3h". They are turned round for White.
Square own_square(Color color, std::string_view usi) {
  const Square square = square_at(usi[0] - '1', usi[1] - 'a');
  return color == kBlack ? square : rotated(square);
}

bool has_shape(const Board& board, Color color, std::string_view shape) {
  for (std::string_view word = take_word(shape); !word.empty(); word = take_word(shape)) {
    const PieceType type = type_of(parse_piece_letter(word[0]).value_or(kNoPiece));
    if (board.at(own_square(color, word.substr(1))) != make_piece(color, type)) return false;
  }
  return true;
}

std::optional<int> first_ply_with(const Game& game, Color color, std::string_view shape,
                                  int last_ply) {
  for (int ply = 0; ply <= std::min(last_ply, game.plies()); ++ply) {
    if (has_shape(game.board_at(ply), color, shape)) return ply;
  }
  return std::nullopt;
}

struct Castle {
  Words name;
  std::string_view shape;
};

constexpr Words kYagura = {"Yagura", "矢倉"};
constexpr Words kSnowRoof = {"Snow Roof", "雁木"};
constexpr Words kBoat = {"Boat", "舟囲い"};
constexpr Words kLeftMino = {"Left Mino", "左美濃"};
constexpr Words kSilverCrown = {"Silver Crown", "銀冠"};
constexpr Words kCentralHouse = {"Central House", "中住まい"};
constexpr Words kRightKing = {"Right King", "右玉"};

// Of two that one move completes, the first counts.
constexpr auto kCastles = std::to_array<Castle>({
    {{"Gold Yagura", "金矢倉"}, "K8h G7h G6g S7g"},
    {{"Silver Yagura", "銀矢倉"}, "K8h G7h S6g S7g"},
    {{"Half Yagura", "片矢倉"}, "K7h G6h G6g S7g"},
    {{"Doi Yagura", "土居矢倉"}, "K7h G5h G6g S7g"},
    {kYagura, "K8h G7h S7g"},
    {kYagura, "K7i G7h S7g"},
    {kYagura, "K6i G7h G6g S7g"},
    {{"Crab", "カニ囲い"}, "K6i G7h S6h G5h"},
    {kSnowRoof, "K6i G7h S6g"},
    {kSnowRoof, "K7i G7h S6g"},
    {{"Elmo", "エルモ囲い"}, "K7h S6h G7i"},
    {kBoat, "K7h S7i G6i G5h"},
    {kBoat, "K7h S6h G6i G5h"},
    {{"Tower Mino", "天守閣美濃"}, "K8g S7h G6i"},
    {kLeftMino, "K8h S7h G6i"},
    {kLeftMino, "K7i S7h G6i"},
    {{"Silver Crown Anaguma", "銀冠穴熊"}, "K9i L9h S8g G7h"},
    {{"Static Rook Anaguma", "居飛車穴熊"}, "K9i L9h S8h"},
    {{"Ranging Rook Anaguma", "振り飛車穴熊"}, "K1i L1h S2h"},
    {{"Millennium", "ミレニアム囲い"}, "K8i S8h N7g"},
    {kSilverCrown, "K8h S8g G7h"},
    {kSilverCrown, "K2h S2g G3h"},
    {{"Diamond Mino", "ダイヤモンド美濃"}, "K2h S3h G4i G5h S4g"},
    {{"High Mino", "高美濃"}, "K2h S3h G4i G4g"},
    {{"Mino", "美濃囲い"}, "K2h S3h G4i G5h"},
    {{"Mino", "美濃囲い"}, "K3i S3h G4i G5h"},
    {{"Half Mino", "片美濃"}, "K2h S3h G4i"},
    {{"Kimura Mino", "木村美濃"}, "K2h G3h S4g"},
    {{"Peerless Golds", "金無双"}, "K3h G4h G5h"},
    {{"Nakahara", "中原囲い"}, "K6i G7h S8h G5i S4h"},
    {kCentralHouse, "K5h G7h G3h"},
    {kCentralHouse, "K5h G7h S3h"},
    {kRightKing, "K4h R2i S4g"},
    {kRightKing, "K3h R2i S4g"},
});

// A castle that loses a piece only goes back to a shape that it has had, so the newest shape is
// the one that was meant.
Words castle_of(const Game& game, Color color) {
  constexpr int kLastPly = 80;
  Words name;
  int built = -1;
  for (const Castle& castle : kCastles) {
    const int ply = first_ply_with(game, color, castle.shape, kLastPly).value_or(-1);
    if (ply <= built) continue;
    built = ply;
    name = castle.name;
  }
  return name;
}

constexpr int kPliesToTell = 16;
constexpr int kOpeningPlies = 36;
constexpr Words kStaticRook = {"Static Rook", "居飛車"};
constexpr Words kRightFourthFile = {"Right Fourth File Rook", "右四間飛車"};

std::optional<int> bishop_exchange_ply(const Game& game) {
  constexpr int kLastPly = 26;
  for (int ply = 0; ply <= std::min(kLastPly, game.plies()); ++ply) {
    const Board& board = game.board_at(ply);
    if (board.hand(kBlack).has(kBishop) && board.hand(kWhite).has(kBishop)) return ply;
  }
  return std::nullopt;
}

Words ranging_rook(const Game& game, Color color, int ply, int file) {
  const Board& board = game.board_at(ply);
  if (file == 5) {
    const bool is_cheerful = color == kWhite && has_shape(board, color, "P7f P6g");
    return is_cheerful ? Words{"Cheerful Central Rook", "ゴキゲン中飛車"}
                       : Words{"Central Rook", "中飛車"};
  }
  if (file == 8) return {"Opposing Rook", "向かい飛車"};
  if (first_ply_with(game, color, "R7f P7e", kOpeningPlies)) return {"Ishida", "石田流"};
  if (file == 7) return {"Third File Rook", "三間飛車"};
  return bishop_exchange_ply(game) && has_shape(board, color, "P6g")
             ? Words{"Bishop Exchange Fourth File Rook", "角交換四間飛車"}
             : Words{"Fourth File Rook", "四間飛車"};
}

// A rook ranges along its own rank, before the king has gone to the left.
Words strategy_of(const Game& game, Color color) {
  if (!has_shape(game.board_at(0), color, "R2h")) return {};
  for (int ply = 1; ply <= std::min(kOpeningPlies, game.plies()); ++ply) {
    const Board& board = game.board_at(ply);
    const Square to = game.moves()[ply - 1].to();
    if (board.at(to) != make_piece(color, kRook) || relative_rank(color, to) != 7) continue;
    const auto own_file = [color](Square square) {
      return 1 + file_of(color == kBlack ? square : rotated(square));
    };
    const int file = own_file(to);
    if (file == 4 && has_shape(board, color, "P4f")) return kRightFourthFile;
    if (file >= 5 && file <= 8 && own_file(board.king(color)) <= 5) {
      return ranging_rook(game, color, ply, file);
    }
  }
  return game.plies() >= kPliesToTell ? kStaticRook : Words{};
}

Words double_static_opening(const Game& game) {
  constexpr int kNever = kOpeningPlies + 1;
  const auto first = [&](std::string_view shape) {
    return std::min(first_ply_with(game, kBlack, shape, kOpeningPlies).value_or(kNever),
                    first_ply_with(game, kWhite, shape, kOpeningPlies).value_or(kNever));
  };
  const int pawn_exchange = first("R2d");
  const int bishop_exchange = bishop_exchange_ply(game).value_or(kNever);
  const int yagura = first("S7g");
  const int snow_roof = first("S6g G7h");
  const int earliest = std::min({pawn_exchange, bishop_exchange, yagura, snow_roof});
  if (earliest == kNever) return {"Double Static Rook", "相居飛車"};
  if (earliest == pawn_exchange) {
    constexpr int kSidePawnPlies = 8;  // Later it is an episode of another opening.
    return first("R3d") <= std::min(pawn_exchange + kSidePawnPlies, kOpeningPlies) &&
                   first("R3d P7f") == first("R3d")
               ? Words{"Side Pawn Capture", "横歩取り"}
               : Words{"Double Wing Attack", "相掛かり"};
  }
  if (earliest == bishop_exchange) return {"Bishop Exchange", "角換わり"};
  return earliest == yagura ? kYagura : kSnowRoof;
}

Words opening_of(const Game& game, const std::array<Words, 2>& strategy) {
  const auto ranges = [](const Words& name) {
    return !name.empty() && name != kStaticRook && name != kRightFourthFile;
  };
  if (std::ranges::all_of(strategy, ranges)) return {"Double Ranging Rook", "相振り飛車"};
  for (const Words& name : strategy) {
    if (ranges(name)) return name;
  }
  return game.plies() >= kPliesToTell ? double_static_opening(game) : Words{};
}

}  // namespace

Formations name_formations(const Game& game) {
  const auto start = std::ranges::find(handicaps(), game.board_at(0), &Handicap::board);
  Formations names;
  for (const Color color : kColors) {
    names.castle[color] = castle_of(game, color);
    if (start != handicaps().end()) names.strategy[color] = strategy_of(game, color);
  }
  if (start == handicaps().begin()) names.opening = opening_of(game, names.strategy);
  return names;
}

}  // namespace yomikiri::review
