#include "kifu/notation.h"

#include <fmt/core.h>

#include "kifu/size_limits.h"
#include "shogi/moves/movegen.h"
#include "shogi/text/japanese.h"
#include "shogi/text/names.h"

namespace yomikiri::kifu {
namespace {

WrittenMove::Motion motion_of(Color side, Square from, Square to) {
  const int gain = relative_rank(side, from) - relative_rank(side, to);
  if (gain == 0) return WrittenMove::kSideways;
  return gain > 0 ? WrittenMove::kForward : WrittenMove::kBackward;
}

// Grows toward the player's left.
int leftness(Color side, Square square) {
  return side == kBlack ? file_of(square) : -file_of(square);
}

// Left and right of these two are told from each other, not from the destination.
bool is_crowned_slider(PieceType type) { return type == kHorse || type == kDragon; }

// The words that tell the moving piece from the others of its type that could go there.
std::string distinction(const Board& board, Move move, Bitboard rivals) {
  constexpr std::string_view kMotions[] = {"", "上", "引", "寄"};
  const Color side = board.side();
  const Square from = move.from();
  const WrittenMove::Motion motion = motion_of(side, from, move.to());
  const int offset = leftness(side, from) - leftness(side, move.to());
  bool motion_is_shared = false;
  bool flank_is_shared = false;
  for (const Square rival : rivals) {
    motion_is_shared |= motion_of(side, rival, move.to()) == motion;
    flank_is_shared |= (leftness(side, rival) - leftness(side, move.to())) * offset > 0;
  }
  if (!motion_is_shared) return std::string(kMotions[motion]);
  if (is_crowned_slider(type_of(board.at(from)))) {
    return leftness(side, from) > leftness(side, rivals.first()) ? "左" : "右";
  }
  if (offset == 0) return "直";
  return std::string(offset > 0 ? "左" : "右").append(flank_is_shared ? kMotions[motion] : "");
}

Square scan_square(Scanner& scanner) {
  const std::optional<int> digit = scanner.digit();
  const int file = digit ? *digit : scanner.numeral().value_or(0);
  if (file == 0) return kNoSquare;
  std::optional<int> rank = scanner.numeral();
  if (!rank) rank = scanner.digit();
  return rank.value_or(0) == 0 ? kNoSquare : square_at(file - 1, *rank - 1);
}

void scan_modifiers(Scanner& scanner, WrittenMove& move) {
  if (scanner.take("左")) {
    move.flank = WrittenMove::kLeft;
  } else if (scanner.take("右")) {
    move.flank = WrittenMove::kRight;
  } else if (scanner.take("直")) {
    move.flank = WrittenMove::kStraight;
  }
  if (scanner.take("上", "行", "入")) {
    move.motion = WrittenMove::kForward;
  } else if (scanner.take("引", "下")) {
    move.motion = WrittenMove::kBackward;
  } else if (scanner.take("寄")) {
    move.motion = WrittenMove::kSideways;
  }
  move.drops = scanner.take("打", "合");
  move.promotes = !move.drops && !scanner.take("不成", "生") && scanner.take("成");
}

// "(77)". A time, which also starts with a bracket, is left alone.
void scan_origin(Scanner& scanner, WrittenMove& move) {
  Scanner ahead = scanner;
  ahead.skip_spaces();
  if (!ahead.take("(", "（")) return;
  const bool from_hand = ahead.take("00");
  const Square from = from_hand ? kNoSquare : scan_square(ahead);
  if ((!from_hand && from == kNoSquare) || !ahead.take(")", "）")) return;
  move.from = from;
  move.drops |= from_hand;
  scanner = ahead;
}

Bitboard matching_origins(const WrittenMove& written, const Board& board, Square to) {
  const Color side = board.side();
  const int toward = written.flank == WrittenMove::kLeft ? 1 : -1;
  const bool has_flank =
      written.flank == WrittenMove::kLeft || written.flank == WrittenMove::kRight;
  Bitboard matches{};
  int farthest = is_crowned_slider(written.type) ? -9 : 0;
  for (const Square from : origins(board, written.type, to)) {
    const WrittenMove::Motion motion = motion_of(side, from, to);
    const int offset = (leftness(side, from) - leftness(side, to)) * toward;
    if (written.motion != WrittenMove::kAnyMotion && written.motion != motion) continue;
    if (written.flank == WrittenMove::kStraight &&
        (offset != 0 || motion != WrittenMove::kForward)) {
      continue;
    }
    if (has_flank && offset < farthest) continue;
    if (has_flank && offset > farthest) {
      farthest = offset;
      matches = Bitboard{};
    }
    matches |= only(from);
  }
  return matches;
}

Move board_move(const WrittenMove& written, Square from, Square to) {
  return written.promotes ? Move::promotion(from, to) : Move::normal(from, to);
}

// Programs differ on whether a pinned piece counts as a rival, so legality breaks ties.
Move resolve_without_origin(const WrittenMove& written, const Board& board, Square to,
                            std::string& cause) {
  const Bitboard matches = matching_origins(written, board, to);
  const bool could_drop = written.type <= kGold && board.hand(board.side()).has(written.type) &&
                          !written.promotes && written.motion == WrittenMove::kAnyMotion &&
                          written.flank == WrittenMove::kAnyFlank && board.at(to) == kNoPiece;
  if (matches.count() == 1 && !could_drop) return board_move(written, matches.first(), to);
  Bitboard legal{};
  for (const Square from : matches) {
    if (is_legal(board, board_move(written, from, to))) legal |= only(from);
  }
  const Move drop = Move::drop(written.type, to);
  if (legal.empty() && could_drop && (matches.empty() || is_legal(board, drop))) return drop;
  const Bitboard chosen = legal.empty() ? matches : legal;
  if (chosen.count() == 1) return board_move(written, chosen.first(), to);
  cause =
      fmt::format("{} has {} {} that can go to {} in that way", english_name(board.side()),
                  chosen.empty() ? "no" : "more than one", english_name(written.type), to_usi(to));
  return Move{};
}

}  // namespace

Bitboard origins(const Board& board, PieceType type, Square to) {
  const Color side = board.side();
  Bitboard found{};
  for (const Square from : attacks(~side, type, to, board.occupied()) & board.pieces(side)) {
    if (type_of(board.at(from)) == type) found |= only(from);
  }
  return found;
}

std::string kif_move_text(const Board& board, Move move, Square previous) {
  std::string text = move.to() == previous ? "同　" : japanese::square_name(move.to());
  text += japanese::piece_name(type_of(board.moved_piece(move)));
  if (move.is_drop()) return text + "打";
  return text + fmt::format("{}({}{})", move.is_promotion() ? "成" : "", file_of(move.from()) + 1,
                            rank_of(move.from()) + 1);
}

std::string ki2_move_text(const Board& board, Move move, Square previous) {
  const Color side = board.side();
  const PieceType type = type_of(board.moved_piece(move));
  std::string piece(japanese::piece_name(type));
  const Bitboard candidates = origins(board, type, move.to());
  if (move.is_drop()) {
    if (candidates) piece += "打";
  } else {
    const Bitboard rivals = candidates.without(only(move.from()));
    if (rivals) piece += distinction(board, move, rivals);
    if (move.is_promotion()) {
      piece += "成";
    } else if (can_promote(type) &&
               (in_promotion_zone(side, move.from()) || in_promotion_zone(side, move.to()))) {
      piece += "不成";
    }
  }
  const std::string mark(japanese::side_mark(side));
  if (move.to() != previous) return mark + japanese::square_name(move.to()) + piece;
  return mark + (piece == japanese::piece_glyph(type) ? "同　" : "同") + piece;
}

std::vector<std::string> ki2_line_words(Board board, std::span<const Move> moves, Square previous) {
  std::vector<std::string> words;
  for (const Move move : moves) {
    words.push_back(ki2_move_text(board, move, previous));
    board.play(move);
    previous = move.to();
  }
  return words;
}

std::string ki2_line_text(const Board& board, std::span<const Move> moves, Square previous) {
  std::string text;
  for (const std::string& word : ki2_line_words(board, moves, previous)) text += word;
  return text;
}

std::optional<Color> scan_side_mark(Scanner& scanner) {
  std::optional<Color> side;
  if (scanner.take("▲", "☗", "▼", "⛊")) {
    side = kBlack;
  } else if (scanner.take("△", "☖", "▽", "⛉")) {
    side = kWhite;
  }
  if (side) scanner.take("\uFE0E", "\uFE0F");
  return side;
}

std::optional<Color> scan_side_name(Scanner& scanner) {
  if (scanner.take("先手", "下手")) return kBlack;
  if (scanner.take("後手", "上手")) return kWhite;
  return std::nullopt;
}

PieceType scan_piece(Scanner& scanner) {
  if (scanner.take("歩")) return kPawn;
  if (scanner.take("銀")) return kSilver;
  if (scanner.take("金")) return kGold;
  if (scanner.take("玉", "王")) return kKing;
  if (scanner.take("飛車", "飛")) return kRook;
  if (scanner.take("角")) return kBishop;
  if (scanner.take("桂馬", "桂")) return kKnight;
  if (scanner.take("香車", "香")) return kLance;
  if (scanner.take("馬")) return kHorse;
  if (scanner.take("龍", "竜")) return kDragon;
  if (scanner.take("と金", "と", "个", "成歩")) return kProPawn;
  if (scanner.take("成銀", "全")) return kProSilver;
  if (scanner.take("成桂", "圭", "今")) return kProKnight;
  return scanner.take("成香", "杏") ? kProLance : kNoType;
}

std::optional<WrittenMove> scan_move(Scanner& scanner) {
  WrittenMove move;
  move.side = scan_side_mark(scanner);
  scanner.skip_spaces();
  if (!scanner.take("同", "仝")) {
    move.to = scan_square(scanner);
    if (move.to == kNoSquare) return std::nullopt;
    scanner.take("同");
  }
  scanner.skip_spaces();
  move.type = scan_piece(scanner);
  if (move.type == kNoType) return std::nullopt;
  if (!scanner.rest().starts_with('(')) scan_modifiers(scanner, move);
  scan_origin(scanner, move);
  return move;
}

std::optional<std::int64_t> scan_move_time(Scanner& scanner) {
  std::int64_t seconds = 0;
  for (int field = 0; field == 0 || (field < 3 && scanner.take(":", "：")); ++field) {
    scanner.skip_spaces();
    const std::optional<int> number = scanner.number();
    if (!number) return std::nullopt;
    seconds = seconds * 60 + *number;
  }
  while (scanner.digit() || scanner.take(":", "/", ".", "：", "／") || scanner.skip_spaces())
    continue;
  if (seconds > kMaxMoveSeconds) return std::nullopt;
  return seconds * 1000;
}

Move resolve_move(const WrittenMove& written, const Board& board, Square previous,
                  std::string& cause) {
  const Square to = written.to == kNoSquare ? previous : written.to;
  if (written.side && *written.side != board.side()) {
    cause = fmt::format("it is {}'s move", english_name(board.side()));
  } else if (to == kNoSquare) {
    cause = "同 needs a move before it";
  } else if (written.drops) {
    if (written.type <= kGold && !written.promotes) return Move::drop(written.type, to);
    cause = "a king or a promoted piece cannot be dropped";
  } else if (written.from == kNoSquare) {
    return resolve_without_origin(written, board, to, cause);
  } else if (board.at(written.from) != make_piece(board.side(), written.type)) {
    cause = fmt::format("{} has no {} on {}", english_name(board.side()),
                        english_name(written.type), to_usi(written.from));
  } else if (written.from == to) {
    cause = "the piece does not move";
  } else {
    return board_move(written, written.from, to);
  }
  return Move{};
}

}  // namespace yomikiri::kifu
