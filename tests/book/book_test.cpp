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
  EXPECT_TRUE(refuses([&] { book_of(std::string(kMaxBookLineBytes + 1, 'x')); }, "line of over"));
  EXPECT_TRUE(book_of("#YANEURAOU-DB2016 1.00\n").find(Game().board(), 1).empty());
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
  EXPECT_EQ(candidates(book), "7g7f 2g2f 6i7h");
  EXPECT_EQ(candidates(book, {.score_margin = 0}), "2g2f");
  EXPECT_EQ(candidates(book, {.least_depth = 0}), "1g1f 2g2f 6i7h");
  EXPECT_EQ(candidates(book, {.least_depth = 31}), "below BookDepthLimit");
  EXPECT_EQ(candidates(book, {.least_score = {51, 0}}), "below BookEvalBlackLimit");
  EXPECT_EQ(candidates(book, {.last_move_number = 1, .score_margin = 0}), "2g2f");
  EXPECT_EQ(candidates(book, {.last_move_number = 0}), "");

  const std::string later = "startpos moves 5i5h 5a5b 5h5i 5b5a";
  EXPECT_EQ(candidates(book, {}, later), "");
  EXPECT_EQ(candidates(book, {.score_margin = 0, .ignore_move_number = true}, later), "2g2f");
}

TEST_F(Books, TriesThePositionWithColoursSwapped) {
  const std::string book = "sfen 4k4/9/9/9/9/9/7P1/9/4K4 b Sg 1\n2g2f G*1b -100";
  const std::string swapped = "4k4/9/1p7/9/9/9/9/9/4K4 w Gs 1";
  EXPECT_EQ(candidates(book, {}, swapped), "8c8d/G*9h");
  EXPECT_EQ(candidates(book, {.try_flipped = false}, swapped), "");
}

TEST_F(Books, PicksInProportionToTheCount) {
  const auto moves = book_of(at_start("7g7f none 0 0 3\n2g2f none 0 0 0")).find(Game().board(), 1);
  Random random(1);
  int first = 0;
  for (int i = 0; i < 4000; ++i) first += pick_book_move(moves, random).count == 3 ? 1 : 0;
  EXPECT_NEAR(first, 3000, 100);
}

}  // namespace
}  // namespace yomikiri
