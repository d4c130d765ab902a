#include <gtest/gtest.h>

#include "base/encoding.h"
#include "kifu/records.h"
#include "kifu/size_limits.h"
#include "support/random_games.h"

namespace yomikiri::test {
namespace {

void ignore_warning(const std::string&) {}

// `start`, and then `block` for ever.
ByteSource endless(const std::string& start, const std::string& block, std::size_t& bytes_given) {
  return [=, &bytes_given] {
    const std::string_view bytes = bytes_given == 0 ? start : block;
    bytes_given += bytes.size();
    return bytes;
  };
}

TEST(Stream, ReadsJoinedFilesAsItReadsEachAlone) {
  for (const auto format : kAllFormats) {
    if (format == kifu::Format::kJkf) continue;
    std::vector<kifu::Record> alone;
    std::string joined;
    for (int seed = 0; seed < 12; ++seed) {
      const Game game =
          seed % 3 == 0 ? Game(parse_setup(random_game(seed, 40).sfen())) : random_game(seed, 40);
      kifu::Record record = kifu::record_of(game, kifu::Ending::kInterrupt);
      if (seed % 2 == 0) record.add_player(kBlack, "名前" + std::to_string(seed));
      record.nodes.back().add_comment("last");
      joined += write_record(record, format).bytes;
      alone.push_back(read_one(write_record(record, format).bytes));
    }
    const kifu::Reading reading = kifu::read_records(joined, "a");
    ASSERT_EQ(reading.games.size(), alone.size()) << name_of(format);
    for (std::size_t i = 0; i < alone.size(); ++i) {
      EXPECT_EQ(reading.games[i].start.board, alone[i].start.board);
      EXPECT_TRUE(reading.games[i].headers == alone[i].headers) << name_of(format) << i;
      EXPECT_TRUE(reading.games[i].nodes == alone[i].nodes) << name_of(format) << i;
    }
  }
  for (const char* two :
       {"[Sente \"a\"]\nP-7f 1-0\n\n[Sente \"b\"]\nP-2f", R"([{"moves":[]},{"moves":[]}])",
        "V2,PI,+,+7776FU\nV2,PI,+,+2726FU", "PI\n+\nV2\nPI\n-\n/\n'the end"}) {
    EXPECT_EQ(kifu::read_records(two, "a").games.size(), 2U) << two;
  }
}

TEST(Stream, DoesNotCutAGameAtAStrayLine) {
  for (const char* one : {"1 ７六歩(77)\n開始日時：2020/01/02\n2 ３四歩(33)",
                          "▲７六歩\n後手：b\n△３四歩", "+7776FU\n'CSA encoding=UTF-8\n-3334FU",
                          "https://example.org/4k4/9/9/9/9/9/9/9/9_b_G_1\n▲７六歩△３四歩"}) {
    const kifu::Reading reading = kifu::read_records(one, "a");
    ASSERT_EQ(reading.games.size(), 1U) << one;
    EXPECT_EQ(tree_text(reading.games[0]), "7g7f 3c3d");
  }
}

TEST(Stream, NamesTheLineOfABadGameAndGoesOn) {
  kifu::RecordReader reader("PI\n+\n+7776FU\n/\nN+b\nPI\n+\n+7776KI\n/\nPI\n+\n+2726FU\n", "a",
                            ignore_warning);
  EXPECT_EQ(tree_text(reader.next()), "7g7f");
  EXPECT_TRUE(refuses([&] { reader.next(); }, "a, line 8: move 1"));
  EXPECT_EQ(tree_text(reader.next()), "2g2f");
  EXPECT_TRUE(reader.done());
}

TEST(Stream, ReadsOnlyALittleAhead) {
  const std::string game = "V2\nPI\n+\n+7776FU\n%TORYO\n/\n";
  std::size_t bytes_given = 0;
  kifu::RecordReader reader(endless(game, game, bytes_given), "a", ignore_warning);
  EXPECT_EQ(tree_text(reader.read_chosen_game(60'000)), "7g7f resignation");
  EXPECT_LT(bytes_given, 60'010 * game.size());
}

TEST(Stream, RefusesAGameThatNeverEnds) {
  for (const std::string& block : {"'" + std::string(9999, 'x') + "\n", std::string(9999, 'x')}) {
    std::size_t bytes_given = 0;
    EXPECT_TRUE(refuses(
        [&] {
          kifu::RecordReader(endless("PI\n+\n", block, bytes_given), "a", ignore_warning).next();
        },
        "the limit of 33,554,432 bytes"));
    EXPECT_LT(bytes_given, kifu::kMaxGameBytes + kUsualBlockBytes);
  }
}

}  // namespace
}  // namespace yomikiri::test
