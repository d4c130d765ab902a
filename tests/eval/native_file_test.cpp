#include <gtest/gtest.h>

#include "eval/evaluator.h"
#include "eval/native/file.h"
#include "shogi/rules/game.h"
#include "support/errors.h"
#include "support/plain_own_network.h"

namespace yomikiri::test {
namespace {

testing::AssertionResult refuses_own(const std::string& bytes, std::string_view cause) {
  return refuses([&] { parse_network(bytes, "my.net"); }, cause);
}

TEST(OwnFile, KeepsEveryWeight) {
  OwnFile file = PlainOwnNetwork(64, 1).file;
  std::ranges::copy(std::array{-32768, -129, -128, -127, 127, 128, 32767},
                    file.input_weights.begin());
  EXPECT_TRUE(parse_own_file(to_bytes(file), "my.net") == file);
}

TEST(OwnFile, BringsItsOwnScale) {
  const PlainOwnNetwork plain(64, 2);
  const Board board = Game().board();
  Evaluator evaluator(parse_network(to_bytes(plain.file), "my.net"), 24);
  evaluator.reset(board);
  EXPECT_EQ(evaluator.evaluate(board), plain.output(board) / plain.file.divisor);
}

TEST(OwnFile, RefusesDamageAndLaterVersionsByName) {
  const std::string bytes = to_bytes(PlainOwnNetwork(64, 1).file);
  EXPECT_TRUE(refuses_own(bytes.substr(0, bytes.size() - 1), "'my.net' is damaged or cut short"));
  EXPECT_TRUE(refuses_own(bytes.substr(0, 14), "ends too early"));
  std::string changed = bytes;
  changed[5000] ^= 1;
  EXPECT_TRUE(refuses_own(changed, "checksum is wrong"));
  changed[8] = 2;
  EXPECT_TRUE(refuses_own(changed, "of version 2; this program reads version 1"));
}

TEST(OwnFile, RefusesWhatWouldBreakTheArithmetic) {
  const auto with = [](auto change) {
    OwnFile file = PlainOwnNetwork(64, 1).file;
    change(file);
    return to_bytes(file);
  };
  EXPECT_TRUE(refuses_own(with([](OwnFile& file) { file.width = 32; }), "its width"));
  EXPECT_TRUE(
      refuses_own(with([](OwnFile& file) { file.input_weights.resize(9); }), "too few weights"));
  EXPECT_TRUE(refuses_own(with([](OwnFile& file) { file.divisor = 0; }), "its divisor"));
  EXPECT_TRUE(refuses_own(with([](OwnFile& file) { file.output_weights[3] = 200; }), "beyond 127"));
}

}  // namespace
}  // namespace yomikiri::test
