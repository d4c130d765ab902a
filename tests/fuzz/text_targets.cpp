// What people and other programs write.
#include <stdexcept>

#include "base/text.h"
#include "book/book.h"
#include "client/declared_option.h"
#include "client/usi_replies.h"
#include "kifu/pasted.h"
#include "kifu/problems.h"
#include "kifu/read.h"
#include "kifu/write.h"
#include "match/engine_spec.h"
#include "match/match.h"
#include "perft/suite.h"
#include "scratch_file.h"
#include "shogi/moves/movegen.h"
#include "shogi/rules/handicap.h"
#include "support/random_games.h"
#include "targets.h"
#include "usi/go.h"
#include "usi/options.h"

namespace yomikiri::test {
namespace {

using namespace std::string_literals;
using Seeds = std::vector<std::string>;

Seeds sfen_seeds() {
  return {random_game(1, 30).usi_position(), random_game(2, 150).sfen(),
          "sfen 3sks3/9/4S4/9/9/B8/9/9/9 b S2r4g18p 1 moves 9f5b+"};
}

void parse_position(std::string_view text) {
  const Game game = parse_game(text);
  if (parse_game(game.sfen()).board() != game.board()) throw std::logic_error("SFEN changed");
  for (const Move move : MoveList(game.board())) MoveList(game.board().after(move));
}

Seeds usi_seeds() {
  return {"name MultiPV value 3",
          "name EvalFile value my nets/a.net",
          "name Improving value off",
          "btime 1000 wtime -5 byoyomi 100 ponder searchmoves 7g7f P*5e nodes 9 depth 3",
          "mate infinite",
          "perft 3",
          "option name Style type combo default a var a var b",
          "info depth 3 multipv 2 score mate -5 lowerbound nodes 10 pv 7g7f"};
}

// The arguments of "setoption" and "go", and an engine's replies. Those of "position" are SFEN's.
void parse_usi_line(std::string_view line) {
  static const Board start = Game().board();
  usi::parse_go(line, start);
  parse_option_line(line);
  SearchReport report;
  read_info_line(line, report);
  std::map<int, ReportedChoice> choices;
  read_choice_line(line, choices);
  if (line.starts_with("name")) usi::Options().set(line);
}

Seeds record_seeds(const std::vector<kifu::Format>& formats) {
  std::vector<kifu::Record> records = {
      kifu::record_of(random_game(3, 60), kifu::Ending::kResign,
                      std::vector<std::int64_t>(60, 1500)),
      kifu::record_of(Game(parse_setup(random_game(4, 120).sfen())), kifu::Ending::kInterrupt),
      kifu::record_of(Game(Setup{handicaps()[3].board()})),
      kifu::read_records(
          "先手：甲\n開始日時：2020/01/02 03:04:05\n手合割：平手\n1 ７六歩(77)\n*注\n&栞\n"
          "2 ３四歩(33)+\n\n変化：2手\n2 ８四歩(83)\n3 投了\n",
          "seed")
          .games.at(0)};
  Seeds seeds;
  for (const kifu::Record& record : records) {
    for (const kifu::Format format : formats)
      seeds.push_back(kifu::write_record(record, format).bytes);
  }
  return seeds;
}

void parse_record(std::string_view bytes) {
  const kifu::Record record = kifu::read_records(bytes, "input").games.back();
  const auto format = static_cast<kifu::Format>(bytes.size() % kifu::kFormatNames.size());
  // What we write, we read, and with the same winner.
  const kifu::Written written = kifu::write_record(record, format);
  kifu::Record back;
  try {
    back = kifu::read_records(written.bytes, "output").games.back();
  } catch (const InputError& error) {
    throw std::logic_error(error.what());
  }
  if (format != kifu::Format::kUsi && back.winner() != record.winner()) {
    throw std::logic_error("the winner changed");
  }
  record.game();
}

Seeds pasted_seeds() {
  return {"https://example.org/editor/4k4/9/4P4/9/9/9/9/9/9_b_G_1?color=sente",
          "?sfen=4k4%2F9%2F4P4%2F9%2F9%2F9%2F9%2F9%2F8%2BB+b+G+1&moves=G*5b",
          "初手から▲７六歩△３四歩（第1図）▲２六歩と進んだ。", "P-7f P-3d Bx2b+"};
}

void parse_pasted(std::string_view text) {
  Game game;
  try {
    kifu::play_pasted_moves(game, text);
  } catch (const InputError&) {
    kifu::parse_pasted_game(text, [](const std::string&) {});
  }
}

Seeds psn_seeds() {
  return {
      "[Sente \"a\"]\n[Handicap \"Rook\"]\n[Result \"1-0\"]\n1... P3c-3d {x} 2.P-76 (2.P-2f "
      "(P5g5f)) (00:03 / 00:00:03) Bx88+ $1 Sx Resigns\n\n[SFEN \"startpos\"]\n1.7g7f *"};
}

// What servers and sites add, in files of several games.
Seeds site_seeds() {
  return {
      "V2,N+a,N-b,PI,+,+7776FU,T1\n'T1.5\n'** "
      "30\n#TIME_UP\n#SENTE_WIN\n/\n$TIME:1+0+5\nPI\n+\n%KACHI\n"
      "'summary:illegal kachi:a lose:b win\n",
      "持ち時間：各4時間\n手合割：角得 # x\n1 ３四歩(33)+\n2 "
      "７六歩(77)+\n*時間切れにて終局\n変化：1手\n"
      "1 ８四歩(83)\n変化：2手\n2 接続切れ\n先手：b\n1 ７六歩(77)\n2 ３四歩(33)\n3 ３三角成(88)\n"
      "4 ８四歩(83)\n5 ５一馬(33)\n変化：5手\n5 投了\n"};
}

Seeds list_seeds() {
  return {"My problems\nname;sfen\n\"a\"\";\nb\";4k4/9/4P4/9/9/9/9/9/9 b G 1\nTotal;1\n",
          "\xFF\xFEs\0t\0a\0r\0t\0p\0o\0s\0\n\0"s, "\x96\xE2,startpos moves 7g7f,3c3d"};
}

void parse_list(std::string_view bytes) {
  const auto problems = kifu::read_mate_problems(scratch_file(bytes), kifu::MovesAre::kTheWayThere,
                                                 [](const std::string&) {});
  if (!problems.empty() && !problems.front().setup) throw InputError(problems.front().error);
}

Seeds book_seeds() {
  return {"#YANEURAOU-DB2016 1.00\nsfen " + std::string(kStartSfen) +
          "\n7g7f 3c3d 30 20 5\n2g2f none -5 0 1 // a comment\n9g9f none   5\n"};
}

void parse_book(std::string_view bytes) {
  const std::filesystem::path path = scratch_file(bytes);
  for (const auto access : {Book::Access::kOnDisk, Book::Access::kLoaded}) {
    Book(path, access).find(Game().board(), 1);
  }
}

// The first letter chooses the parser.
Seeds small_seeds() {
  return {"e'./my engine' name=a time=1.5s inc=10ms option.Threads=2 arg=\"-x y\"", "s0,5,0.05,0.1",
          "h2/3", "tstart\t" + std::string(kStartSfen) + "\t2\t900\t0\t0\t0\t0\n"};
}

void parse_small(std::string_view text) {
  if (text.starts_with('e')) match::parse_engine_spec(text.substr(1));
  if (text.starts_with('s')) match::parse_sprt(text.substr(1));
  if (text.starts_with('h')) parse_shard(text.substr(1));
  if (text.starts_with('t')) perft::parse_suite(text.substr(1), "input");
}

}  // namespace

std::vector<FuzzTarget> text_targets() {
  using enum kifu::Format;
  const auto seeds_in = [](const std::vector<kifu::Format>& formats) {
    return [formats] { return record_seeds(formats); };
  };
  return {{"sfen", sfen_seeds, parse_position},
          {"usi", usi_seeds, parse_usi_line},
          {"kif", seeds_in({kKif, kKifu}), parse_record},
          {"ki2", seeds_in({kKi2, kKi2u}), parse_record},
          {"csa", seeds_in({kCsa, kUsi}), parse_record},
          {"jkf", seeds_in({kJkf}), parse_record},
          {"psn", psn_seeds, parse_record},
          {"sites", site_seeds, parse_record},
          {"pasted", pasted_seeds, parse_pasted},
          {"list", list_seeds, parse_list},
          {"book", book_seeds, parse_book},
          {"flags", small_seeds, parse_small}};
}

}  // namespace yomikiri::test
