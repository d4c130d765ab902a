#include <gtest/gtest.h>

#include "eval/network.h"
#include "eval/nnue/classic/file.h"
#include "support/errors.h"
#include "support/plain_network.h"

namespace yomikiri::test {
namespace {

testing::AssertionResult refuses_network(const std::string& content, const std::string& cause) {
  return refuses([&] { parse_network(content, "a.bin"); }, "'a.bin': " + cause);
}

std::string shape_of(const std::string& content) {
  return to_string(parse_classic_file(nnue::parse_header(content)).architecture);
}

TEST(NnueFile, RefusesEveryWrongLength) {
  const std::string file = PlainNetwork({FeatureSet::kKp, 8, 4, 2}, 1).file();
  EXPECT_EQ(shape_of(file), "K-P 8x2-4-2");
  EXPECT_TRUE(refuses_network("", "it is empty"));
  for (std::size_t length = 4; length < 300; ++length) {
    EXPECT_TRUE(refuses_network(file.substr(0, length), "it is truncated"));
  }
  EXPECT_TRUE(refuses_network(file.substr(0, file.size() - 1), "it is truncated: K-P 8x2-4-2"));
  EXPECT_TRUE(refuses_network(file + '\0', "it is too long"));
}

TEST(NnueFile, RefusesForeignFiles) {
  const PlainNetwork plain({FeatureSet::kKp, 8, 4, 2}, 1);
  EXPECT_TRUE(refuses_network("PK", "it is not an nn.bin"));
  EXPECT_TRUE(refuses_network("<html>Not found</html>", "it is not an nn.bin"));
  EXPECT_TRUE(refuses_network("PK\3\4", "it is not an nn.bin file (it is a zip archive"));
  EXPECT_TRUE(refuses_network(plain.file("Features=HalfKPE9(Friend)[1128492->256x2]"),
                              "its features are 'HalfKPE9(Friend)', with 1128492 inputs"));
  EXPECT_TRUE(refuses_network(plain.file("Features=HalfKP(Enemy)[125388->256x2]"),
                              "its features are 'HalfKP(Enemy)'"));
  EXPECT_TRUE(refuses_network(plain.file(plain.description() + "SqrClippedReLU"),
                              "its activation is SqrClippedReLU"));
  EXPECT_TRUE(refuses_network(plain.file("->"), "neither its description"));
  EXPECT_TRUE(refuses_network(plain.file("[1710->2000000000x2][1<-2][2<-0][0<-16]"),
                              "K-P 2000000000x2-0-2 is outside the limit"));
}

TEST(NnueFile, GoesBySizeWhenTheDescriptionIsWrong) {
  const PlainNetwork plain({FeatureSet::kKp, 256, 32, 32}, 1);
  for (const char* description : {"", "[125388->512x2][1<-32][32<-16][16<-1024]"}) {
    EXPECT_EQ(shape_of(plain.file(description)), "K-P 256x2-32-32");
  }
}

// The sizes and hashes are those of networks in use.
TEST(NnueFile, GoesByTheHashesUnderTheUsualTrainersFixedDescription) {
  const std::string description = "HalfKP(Friend)[125388->256x2][1<-256][256<-256][256<-512]";
  std::string body(128'410'136 - 12, '\0');
  const auto shape = [&](std::size_t bytes, std::uint32_t layers_hash) {
    const std::uint32_t transformer_hash = 0x5D69D1B8;
    std::memcpy(body.data(), &transformer_hash, 4);
    std::memcpy(&body[4 + 1024 * 125389], &layers_hash, 4);
    const nnue::Header header{0, description, std::string_view(body).substr(0, bytes - 12)};
    return to_string(parse_classic_file(header).architecture);
  };
  EXPECT_EQ(shape(128'408'952, 0x633376A4), "HalfKP 512x2-8-64");
  EXPECT_EQ(shape(128'410'136, 0x633376B4), "HalfKP 512x2-8-96");
  EXPECT_TRUE(refuses([&] { shape(128'408'952, 0x633376B4); }, "no network 512 wide"));
  EXPECT_TRUE(refuses([&] { shape(100'000'000, 0x633376A4); }, "it is truncated"));
}

FvScale scale_of(const std::string& ending, std::string_view options) {
  const PlainNetwork plain({FeatureSet::kKp, 1, 1, 1}, 1);
  return parse_network(plain.file(plain.description() + ending), "a.bin", {{}, options})
      ->stated_fv_scale()
      .value_or(FvScale{0});
}

TEST(NnueFile, FindsItsScale) {
  EXPECT_EQ(scale_of("", "# FV_SCALE 3\nThreads 4\n"), (FvScale{16, FvScale::kAssumed}));
  EXPECT_EQ(scale_of(",fv_scale=28", ""), (FvScale{28, FvScale::kDescription}));
  for (const char* options : {"FV_SCALE 24", "\uFEFFfv_scale = 24\r\n", "A 1\nFV_SCALE=24 // best",
                              "option name FV_SCALE type spin default 24 min 1 max 128"}) {
    EXPECT_EQ(scale_of(",fv_scale=28", options), (FvScale{24, FvScale::kOptionsFile})) << options;
  }
  for (const char* options : {"\nFV_SCALE", "\nFV_SCALE 0", "\nFV_SCALE 129", "\nFV_SCALE 2.4"}) {
    EXPECT_TRUE(refuses([&] { scale_of("", options); }, "line 2 of eval_options.txt"));
  }
  EXPECT_TRUE(refuses([] { scale_of(",fv_scale=0", ""); }, "its description must give"));
  EXPECT_EQ(scale_of(",fv_scale=28", "").with_option(16).value, 28);
  EXPECT_EQ(scale_of(",fv_scale=28", "").with_option(20).value, 20);
}

}  // namespace
}  // namespace yomikiri::test
