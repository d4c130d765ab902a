#include "book/book.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <map>

#include "base/io/files.h"
#include "book/book_choice.h"
#include "shogi/text/names.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/random_games.h"

namespace yomikiri {
namespace {

using test::mentions;
using test::refuses;

class Books : public testing::Test {
 protected:
  Book book_of(const std::string& text, Book::Access access = Book::Access::kLoaded) const {
    write_file(folder_ / "a.db", text);
    return Book(folder_ / "a.db", access);
  }

  static std::string at_start(const std::string& moves) {
    return fmt::format("sfen {}\n{}\n", kStartSfen, moves);
  }

  // "7g7f/3c3d 2g2f", or the objection.
  std::string candidates(const std::string& text, const BookPolicy& policy = {},
                         const std::string& position = "startpos") const {
    const BookCandidates found = book_candidates(book_of(text), parse_game(position), policy);
    std::string words(found.objection);
    for (const BookMove& entry : found.moves) {
      words += (words.empty() ? "" : " ") + to_usi(entry.move);
      if (entry.reply) words += "/" + to_usi(entry.reply);
    }
    return words;
  }

  static std::string spelled(const std::vector<BookMove>& moves) {
    std::string text;
    for (const BookMove& entry : moves) {
      text += fmt::format("{} {} {} {} {};", to_usi(entry.move),
                          entry.reply ? to_usi(entry.reply) : "-", entry.score,
                          entry.depth.value_or(-1), entry.count);
    }
    return text;
  }

  test::TempDir folder_;
};

TEST_F(Books, ReadsFilesAsPeopleSaveThem) {
  const std::string start(kStartSfen.substr(0, kStartSfen.size() - 2));
  for (const auto access : {Book::Access::kLoaded, Book::Access::kOnDisk}) {
    for (const std::string head : {"", "\xEF\xBB\xBF", "\xEF\xBB\xBF#YANEURAOU-DB2016 1.00\n"}) {
      for (const std::string ending : {"\n", "\r\n", "\r", " \n\n// note\n  "}) {
        for (const std::string number : {"", " 1", " 0"}) {
          const Book book = book_of(
              fmt::format("{1}sfen  {2}{3}{0}2g2f 8c8d 45 30 120{0}7g7f\tNone -38{0}5g5f resign "
                          "none none 7 a comment{0}1g1f # rare{0}9g9f none +1 2 3",
                          ending, head, start, number),
              access);
          EXPECT_EQ(
              spelled(book.find(Game().board(), 1)),
              "2g2f 8c8d 45 30 120;7g7f - -38 -1 1;5g5f - 0 -1 7;1g1f - 0 -1 1;9g9f - 1 2 3;");
          EXPECT_EQ(book.warning(), "");
        }
      }
    }
  }
}

TEST_F(Books, SkipsBadLinesAndNamesTheFirst) {
  const Book book = book_of(at_start("7g7f none x\n2g2f\nzzzz") + "sfen 9/9 b - 1\n5g5f\n");
  EXPECT_EQ(spelled(book.find(Game().board(), 1)), "2g2f - 0 -1 1;");
  EXPECT_TRUE(mentions(book.warning(), "skipped 4 lines"));
  EXPECT_TRUE(mentions(book.warning(), "a.db', starting with line 2: 'x' is not a score"));
}

TEST_F(Books, SkipsAShortPositionLineOnDisk) {
  const std::string broken = "sfen broken\n5g5f\n";
  const Book book = book_of(broken + at_start("2g2f") + broken, Book::Access::kOnDisk);
  EXPECT_EQ(spelled(book.find(Game().board(), 1)), "2g2f - 0 -1 1;");
}

TEST_F(Books, RefusesOtherFiles) {
  EXPECT_TRUE(refuses([&] { Book(folder_ / "none.db"); }, "none.db': No such file"));
  EXPECT_TRUE(refuses([&] { Book{folder_.path()}; }, "cannot read the book"));
  EXPECT_TRUE(refuses([&] { book_of("<html>\n"); }, "a.db' is not a .db book"));
  EXPECT_TRUE(
      refuses([&] { book_of(std::string(kMaxBookLineBytes + 1, 'x')); }, "longer than the limit"));
  EXPECT_TRUE(mentions(book_of("#YANEURAOU-DB2016 1.00\n").warning(), "holds no position"));
  std::filesystem::resize_file(folder_ / "a.db", kMaxLoadedBookBytes + 1);
  EXPECT_TRUE(refuses([&] { Book(folder_ / "a.db"); }, "set BookOnTheFly"));
}

TEST_F(Books, FindsOnDiskWhatItFindsInMemory) {
  std::map<std::string, std::string> listed;
  const Game game = test::random_game(4, 150);
  for (int ply = 0; ply < game.plies(); ++ply) {
    for (int number = 9; number < 9 + ply % 3; ++number) {
      listed[to_sfen(game.board_at(ply), number)] =
          fmt::format("{} none {}", to_usi(game.moves()[ply]), number);
    }
  }
  std::string sorted;
  std::string reversed;
  for (const auto& [sfen, move] : listed) {
    const std::string entry = fmt::format("sfen {}\r\n{}\r\n", sfen, move);
    sorted += entry;
    reversed.insert(0, entry);
  }
  EXPECT_TRUE(refuses([&] { book_of(reversed, Book::Access::kOnDisk); }, "is not sorted"));
  const Book loaded = book_of(sorted);
  const Book on_disk = book_of(sorted, Book::Access::kOnDisk);
  std::size_t found = 0;
  for (int ply = 0; ply < game.plies(); ++ply) {
    const Board& board = game.board_at(ply);
    for (const std::optional<int> number : {std::optional<int>(), {9}, {10}}) {
      EXPECT_EQ(spelled(on_disk.find(board, number)), spelled(loaded.find(board, number)));
    }
    found += on_disk.find(board, std::nullopt).size();
  }
  EXPECT_EQ(found, listed.size());
}

TEST_F(Books, MatchesHandsInAnyOrder) {
  EXPECT_EQ(candidates("sfen 4k4/9/9/9/9/9/9/9/4K4 b PSPpbp 1\nS*5e", {},
                       "4k4/9/9/9/9/9/9/9/4K4 b S2Pb2p 1"),
            "S*5e");
}

TEST_F(Books, OffersOnlyLegalMovesAndReplies) {
  EXPECT_EQ(candidates(at_start("7g7e none 900 30 9\n7g7f 3c3e\n2g2f 8c8d\nresign\nP*5e")),
            "7g7f 2g2f/8c8d");
  EXPECT_EQ(candidates(at_start("7g7e")), "illegal");
}

TEST_F(Books, DoesNotCompleteAPerpetualCheck) {
  const std::string book = "sfen 8k/9/9/9/7R1/9/9/9/K8 b -\n2e1e";
  const std::string start = "8k/9/9/9/8R/9/9/9/K8 w - 1 moves 1a2a 1e2e 2a1a";
  const std::string round = " 2e1e 1a2a 1e2e 2a1a";
  EXPECT_EQ(candidates(book, {}, start + round), "2e1e");
  EXPECT_EQ(candidates(book, {}, start + round + round), "illegal");
}

TEST_F(Books, FollowsThePolicy) {
  const std::string book = at_start(
      "2g2f none 50 20 5\n7g7f none 20 16 9\n5g5f none 19 30 9\n1g1f none 60 15 5\n6i7h none 40 20 "
      "5");
  EXPECT_EQ(candidates(book), "7g7f 5g5f 1g1f 2g2f 6i7h");
  EXPECT_EQ(candidates(book, {.score_margin = 0}), "7g7f 1g1f 2g2f 6i7h");
  EXPECT_EQ(candidates(book, {.least_depth = 17}), "below BookDepthLimit");
  EXPECT_EQ(candidates(book, {.least_score = {50, 0}}), "1g1f 2g2f");
  EXPECT_EQ(candidates(book, {.least_score = {61, 0}}), "below BookEvalBlackLimit");
  EXPECT_EQ(candidates(book, {.last_move_number = 1, .least_score = {60, 0}}), "1g1f");
  EXPECT_EQ(candidates(book, {.last_move_number = 0}), "");
}

TEST_F(Books, MeasuresFromTheFirstRankedMove) {
  EXPECT_EQ(candidates(at_start("7g7f none 10 20 900\n2g2f none 5 20 500\n1g1f none 60 20 1")),
            "7g7f 2g2f 1g1f");
  EXPECT_EQ(candidates(at_start("5g5f none 9 20 2\n9g9f none 500 20 1\n2g2f none 40 20 7")),
            "2g2f 9g9f");
  EXPECT_EQ(candidates(at_start("7g7f none 150 3 5\n1g1f none 0 9999 1")), "below BookDepthLimit");
  EXPECT_EQ(candidates(at_start("2g2f none 10 1 1\n5g5f none 0 16 2")), "5g5f 2g2f");
}

TEST_F(Books, TakesAnEntryNumberedOneAtAnyMove) {
  const Game game = parse_game("startpos moves 7g7f 3c3d");
  const auto entry = [&](int number, const std::string& move) {
    return fmt::format("sfen {}\n{}\n", to_sfen(game.board(), number), move);
  };
  for (const auto access : {Book::Access::kLoaded, Book::Access::kOnDisk}) {
    const Book book = book_of(entry(1, "2g2f") + entry(7, "6g6f"), access);
    EXPECT_EQ(spelled(book.find(game.board(), 3)), "2g2f - 0 -1 1;");
    EXPECT_EQ(spelled(book.find(game.board(), 7)), "6g6f - 0 -1 1;");
  }
  EXPECT_EQ(candidates(entry(7, "6g6f"), {}, game.usi_position()), "");
  EXPECT_EQ(candidates(entry(7, "6g6f"), {.ignore_move_number = true}, game.usi_position()),
            "6g6f");
}

TEST_F(Books, KeepsTheColumnsThatShogiHomeLeftEmpty) {
  const Book book = book_of(at_start("9g9f none   5\n7g7f 3c3d 40  2 good\n2g2f   none   30   20"));
  EXPECT_EQ(spelled(book.find(Game().board(), 1)),
            "9g9f - 0 -1 5;7g7f 3c3d 40 -1 2;2g2f - 30 20 1;");
}

TEST_F(Books, SaysThatBinaryBooksAreNotRead) {
  for (const std::string& bytes :
       {std::string("YANE-BINBOOK-V1\0\1\0\0\0\7", 21), std::string("\x9A\x11\xF3\2\x80")}) {
    EXPECT_TRUE(refuses([&] { book_of(bytes); }, "not binary ones such as .ybb"));
  }
}

TEST_F(Books, TriesThePositionWithColoursSwapped) {
  const std::string book = "sfen 4k4/9/9/9/9/9/7P1/9/4K4 b Sg 1\n2g2f G*1b -100";
  const std::string swapped = "4k4/9/1p7/9/9/9/9/9/4K4 w Gs 1";
  EXPECT_EQ(candidates(book, {}, swapped), "8c8d/G*9h");
  EXPECT_EQ(candidates(book, {.try_flipped = false}, swapped), "");
}

TEST_F(Books, PicksEvenlyOrInProportionToTheCount) {
  const auto picks_of_first = [&](const std::string& listed, bool weigh_by_count) {
    const auto moves = book_of(at_start(listed)).find(Game().board(), 1);
    Random random(1);
    int first = 0;
    for (int i = 0; i < 4000; ++i) {
      first +=
          pick_book_move(moves, {.weigh_by_count = weigh_by_count}, random).move == moves[0].move;
    }
    return first;
  };
  EXPECT_NEAR(picks_of_first("7g7f none 0 0 3\n2g2f none 0 0 1", false), 2000, 100);
  EXPECT_NEAR(picks_of_first("7g7f none 0 0 3\n2g2f none 0 0 1", true), 3000, 100);
  EXPECT_EQ(picks_of_first("7g7f none 0 0 3\n2g2f none 0 0 0", true), 4000);
  EXPECT_NEAR(picks_of_first("7g7f none 0 0 0\n2g2f none 0 0 0", true), 2000, 100);
}

}  // namespace
}  // namespace yomikiri
