#include <gtest/gtest.h>

#include "base/io/checksum.h"
#include "eval/evaluator.h"
#include "eval/native/file.h"
#include "shogi/rules/game.h"
#include "support/errors.h"
#include "support/plain_native_network.h"

namespace yomikiri::test {
namespace {

testing::AssertionResult refuses_native(const std::string& bytes, std::string_view cause) {
  return refuses([&] { parse_network(bytes, "my.net"); }, cause);
}

TEST(NativeFile, KeepsEveryWeight) {
  NativeFile file = PlainNativeNetwork(64, 1).file;
  std::ranges::copy(std::array{-32768, -129, -128, -127, 127, 128, 32767},
                    file.input_weights.begin());
  EXPECT_TRUE(parse_native_file(to_bytes(file), "my.net") == file);
}

// The checksum is that of the file which the first release writes for these weights.
TEST(NativeFile, OfVersionOneOpensAndIsWrittenAsItWas) {
  const NativeFile file = PlainNativeNetwork(64, 1, 1).file;
  const std::string bytes = to_bytes(file);
  EXPECT_EQ(checksum(bytes), 0xFFB76AFDD7778F83U);
  EXPECT_TRUE(parse_native_file(bytes, "old.net") == file);
  EXPECT_EQ(parse_network(bytes, "old.net")->policy(), nullptr);
  EXPECT_EQ(parse_network(bytes, "old.net")->scale(), 600);
}

TEST(NativeFile, BringsItsOwnScale) {
  const PlainNativeNetwork plain(64, 2);
  const Board board = Game().board();
  Evaluator evaluator(parse_network(to_bytes(plain.file), "my.net"), 24);
  evaluator.reset(board);
  EXPECT_EQ(evaluator.evaluate(board), plain.output(board) / plain.file.divisor);
}

TEST(NativeFile, RefusesDamageAndLaterVersionsByName) {
  const std::string bytes = to_bytes(PlainNativeNetwork(64, 1).file);
  EXPECT_TRUE(
      refuses_native(bytes.substr(0, bytes.size() - 1), "'my.net' is damaged or cut short"));
  EXPECT_TRUE(refuses_native(bytes.substr(0, 14), "ends too early"));
  std::string changed = bytes;
  changed[5000] ^= 1;
  EXPECT_TRUE(refuses_native(changed, "checksum is wrong"));
  changed[8] = 3;
  EXPECT_TRUE(refuses_native(changed, "of version 3; this program reads versions 1 to 2"));
}

TEST(NativeFile, RefusesWhatWouldBreakTheArithmetic) {
  const auto with = [](auto change) {
    NativeFile file = PlainNativeNetwork(64, 1).file;
    change(file);
    return to_bytes(file);
  };
  EXPECT_TRUE(refuses_native(with([](NativeFile& file) { file.width = 32; }), "its width"));
  EXPECT_TRUE(refuses_native(with([](NativeFile& file) { file.input_weights.resize(9); }),
                             "too few weights"));
  EXPECT_TRUE(refuses_native(with([](NativeFile& file) { file.divisor = 0; }), "its divisor"));
  EXPECT_TRUE(refuses_native(with([](NativeFile& file) { file.scale = 0; }), "its scale"));
  EXPECT_TRUE(
      refuses_native(with([](NativeFile& file) { file.output_weights[3] = 200; }), "beyond 127"));
}

}  // namespace
}  // namespace yomikiri::test
