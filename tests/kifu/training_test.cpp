#include <fmt/format.h>
#include <gtest/gtest.h>

#include "kifu/read.h"
#include "kifu/training/games.h"
#include "support/errors.h"

namespace yomikiri::kifu {
namespace {

GameSamples samples_in(std::string_view text, bool scored_only = false) {
  return samples_of(read_records(text, "game").games.at(0), scored_only);
}

struct OutsideRecord {
  const char* position;  // Its last move is the record's
  SampleFormat format;
  const char* hex;
};

// As cshogi 1.0.4 writes them, with a score of -25, for a game that Black won.
constexpr OutsideRecord kOutsideRecords[] = {
    {"startpos moves 7g7f 3c3d 8h2b+", SampleFormat::kPsv,
     "58a451220ceb67227e9693241caf447824c22b119e53121ceb6f223e9651220ce7ff0aa303000100"},
    {"startpos moves 7g7f 3c3d 8h2b+", SampleFormat::kHcpe,
     "58a449210cd757217e8e8d222caf427814c2ab109e4d112cd75f213e8e49210ce7ff0a630100"},
    {"sfen +r3k3l/1+B+S3+N2/+P1+L3gp1/9/2+b1+s1+n2/9/1PS3+p1+l/2GN5/L3K3+R w GSN3Pg2p 70 moves "
     "G*5f",
     SampleFormat::kPsv,
     "59a411ccfe48c0f6da35007003b0704dbe1d0f5f10fc2b300028e39057922449e7ffa9434600ff00"},
    {"sfen +r3k3l/1+B+S3+N2/+P1+L3gp1/9/2+b1+s1+n2/9/1PS3+p1+l/2GN5/L3K3+R w GSN3Pg2p 70 moves "
     "G*5f",
     SampleFormat::kHcpe,
     "59a409cc7e29c0f9ba3500b00370b08ebe2d0f9f10fc4b300018e59057922449e7ffa92b0100"},
    {"sfen 4k4/9/9/9/9/9/9/9/4K4 b RBLrbsnlp 5 moves R*1c", SampleFormat::kPsv,
     "582400000000000000000040787c18eb7c7e25499224499294526b6dadb5f7dee7ff024305000100"},
    {"sfen 4k4/9/9/9/9/9/9/9/4K4 b RBLrbsnlp 5 moves R*1c", SampleFormat::kHcpe,
     "582400000000000000000040f8fc1867fdfe25499224499294d25aabb5d67befe7ff022b0100"},
};

TEST(Sample, IsTheRecordOfOtherTools) {
  for (const auto& [position, format, hex] : kOutsideRecords) {
    Game game = parse_game(position);
    const Move move = game.moves().back();
    game.undo();
    const Sample sample{
        game.board(), move, -25, static_cast<std::int8_t>(game.board().side() == kBlack ? 1 : -1),
        static_cast<std::uint16_t>(format == SampleFormat::kPsv ? game.move_number() : 0)};
    std::string bytes;
    append_sample(bytes, sample, format);
    const std::vector<std::uint8_t> numbers(bytes.begin(), bytes.end());
    EXPECT_EQ(fmt::format("{:02x}", fmt::join(numbers, "")), hex) << position;
    Sample read;
    EXPECT_EQ(read_sample(bytes.data(), format, read), "");
    EXPECT_TRUE(read == sample) << position;
    bytes[bytes.size() - 2] = 3;
    EXPECT_EQ(read_sample(bytes.data(), format, read), "holds no result");
  }
}

TEST(Samples, TakeEachScoreForThePositionThatItSpeaksOf) {
  const std::string game =
      "PI\n+\n+7776FU\n'** 30 -3334FU\n-3334FU\n'**評価値=50\n'*#評価値=70\n+2726FU\n-8384FU\n"
      "+2625FU\n'**詰み=後手勝ち:4手\n%CHUDAN\n";
  const GameSamples made = samples_in(game);
  std::vector<int> scores;
  for (const Sample& sample : made.samples) scores.push_back(sample.score);
  EXPECT_EQ(scores, (std::vector{30, -50, 70, 0, -31996}));
  EXPECT_EQ(made.unscored, 1);
  EXPECT_FALSE(made.is_finished);
  EXPECT_EQ(samples_in(game, true).samples.size(), 4U);
}

TEST(Samples, TakeTheResultFromTheBoardIfTheRecordHasNone) {
  const GameSamples made = samples_in("position sfen 4k4/9/4P4/9/9/9/9/9/4K4 b G 9 moves G*5b");
  EXPECT_TRUE(made.is_finished);
  EXPECT_EQ(made.samples.at(0).result, 1);
  EXPECT_EQ(made.samples.at(0).move_number, 9);
  EXPECT_TRUE(
      test::refuses([] { samples_in("position sfen 4k4/9/4P4/9/9/9/9/9/9 b G 1"); }, "both kings"));
}

TEST(GameJoiner, GivesBackTheGames) {
  std::vector<Sample> all;
  for (const char* ending : {"%TORYO", "%KACHI", "%JISHOGI"}) {
    const auto made = samples_in(std::string("PI\n+\n+7776FU\n'** 30\n-3334FU\n'** -9\n") + ending);
    all.insert(all.end(), made.samples.begin(), made.samples.end());
  }
  std::size_t taken = 0;
  GameJoiner joiner(
      [&] { return taken < all.size() ? std::optional(all[taken++]) : std::nullopt; });
  std::vector<Sample> again;
  int games = 0;
  for (; const std::optional<Record> record = joiner.next(); ++games) {
    const GameSamples made = samples_of(*record, true);
    EXPECT_TRUE(made.is_finished);
    again.insert(again.end(), made.samples.begin(), made.samples.end());
  }
  EXPECT_EQ(games, 3);
  EXPECT_TRUE(again == all);
}

}  // namespace
}  // namespace yomikiri::kifu
