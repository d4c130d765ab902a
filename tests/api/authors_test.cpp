// What engine authors use: training data, and other engines.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>

#include "base/random.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/mock_engine.h"
#include "yomikiri/training_data.h"
#include "yomikiri/usi_engine.h"

namespace yomikiri::test {
namespace {

std::string converted(std::string_view bytes, TrainingFormat from, TrainingFormat to) {
  const TrainingRecords records(bytes, from);
  std::string out(records.size() * record_bytes(to), '\0');
  records.convert(to, out);
  return out;
}

ParsedGame short_game() {
  return ParsedGame(read_games("▲７六歩△３四歩▲２二角成△同銀▲４五角\nまで5手で先手の勝ち").at(0));
}

TEST(LibraryTrainingData, GoesThroughPlainRecordsUnchanged) {
  using enum TrainingFormat;
  const std::string psv = training_records(short_game(), kPackedSfenValue);
  const std::string plain = converted(psv, kPackedSfenValue, kPlain);
  EXPECT_EQ(converted(plain, kPlain, kPackedSfenValue), psv);
  EXPECT_EQ(converted(plain, kPlain, kHcpe), training_records(short_game(), kHcpe));
  PlainRecord last{};
  std::memcpy(&last, &plain[4 * sizeof last], sizeof last);
  EXPECT_EQ(move_text(last.move), "B*4e");
  EXPECT_EQ(last.hands[0][static_cast<int>(Position::PieceType::kBishop)], 1);
  EXPECT_EQ(last.result, 1);
  EXPECT_TRUE(refuses([&] { TrainingRecords(psv, kHcpe); }, "not whole records"));
}

TEST(LibraryTrainingData, ADamagedRecordIsUsedOrRefused) {
  Random random(1);
  std::vector<std::uint8_t> planes(5 * kFeaturePlanes * 81);
  std::array<std::int16_t, 5> labels{};
  for (const auto format :
       {TrainingFormat::kPackedSfenValue, TrainingFormat::kHcpe, TrainingFormat::kPlain}) {
    const std::string good = training_records(short_game(), format);
    int refused = 0;
    for (int trial = 0; trial < 200; ++trial) {
      std::string bytes = good;
      bytes[random.below(bytes.size())] = static_cast<char>(random.next());
      try {
        TrainingRecords(bytes, format).write_planes(planes);
        TrainingRecords(bytes, format).write_move_labels(labels);
        ASSERT_LT(std::ranges::max(labels), kMoveLabels);
      } catch (const InputError& error) {
        ASSERT_TRUE(mentions(error.what(), "the record at index"));
        ++refused;
      }
    }
    EXPECT_GT(refused, 100);
  }
}

TEST(LibraryUsiEngine, SearchesAndStaysDeadAfterACrash) {
  const TempDir folder;
  mock_engine(
      folder / "e",
      "[ $plies = 0 ] || exit 3; echo info depth 2 score cp -7 pv 7g7f 7g7f; echo bestmove 7g7f");
  UsiEngine engine("/bin/sh", {.arguments = {(folder / "e").string()}});
  engine.set_option("Style", "wild");
  const SearchResult found = engine.search(Position(), {.milliseconds = 50});
  EXPECT_EQ(found.best_move, "7g7f");
  EXPECT_EQ(found.lines.at(0).moves, std::vector<std::string>{"7g7f"});
  EXPECT_EQ(found.lines.at(0).centipawns, -7);
  EXPECT_TRUE(
      mentions(read_file(folder / "e.log", 9999),
               "wild\nisready\nusinewgame\nposition startpos\ngo btime 0 wtime 0 byoyomi 50\n"));
  EXPECT_THROW(engine.search(Position("startpos moves 7g7f"), {.depth = 1}), EngineError);
  EXPECT_THROW(engine.new_game(), EngineError);
}

}  // namespace
}  // namespace yomikiri::test
