#include <gtest/gtest.h>

#include "eval/nnue/file.h"
#include "support/errors.h"
#include "support/plain_network.h"

namespace yomikiri::test {
namespace {

testing::AssertionResult refuses_network(const std::string& content, const std::string& cause) {
  return refuses([&] { parse_nn_file(content, "a.bin"); }, "'a.bin': " + cause);
}

TEST(NnFile, RefusesEveryWrongLength) {
  const std::string file = PlainNetwork({FeatureSet::kKp, 8, 4, 2}, 1).file();
  EXPECT_EQ(to_string(parse_nn_file(file, "a.bin").architecture), "K-P 8x2-4-2");
  EXPECT_TRUE(refuses_network("", "it is empty"));
  for (std::size_t length = 4; length < 300; ++length) {
    EXPECT_TRUE(refuses_network(file.substr(0, length), "it is truncated"));
  }
  EXPECT_TRUE(refuses_network(file.substr(0, file.size() - 1), "it is truncated: K-P 8x2-4-2"));
  EXPECT_TRUE(refuses_network(file + '\0', "it is too long"));
}

TEST(NnFile, RefusesForeignFiles) {
  const PlainNetwork plain({FeatureSet::kKp, 8, 4, 2}, 1);
  EXPECT_TRUE(refuses_network("PK", "it is not an nn.bin"));
  EXPECT_TRUE(refuses_network("<html>Not found</html>", "it is not an nn.bin"));
  EXPECT_TRUE(refuses_network(plain.file("ModelType=SFNNWithoutPsqt"), "SFNN"));
  EXPECT_TRUE(refuses_network(plain.file(plain.description() + "{LayerStack=9}"), "LayerStack"));
  EXPECT_TRUE(refuses_network(plain.file("HalfKP(Friend)[41024->256x2]"), "it has 41024 inputs"));
  EXPECT_TRUE(refuses_network(plain.file("->"), "neither its description"));
  EXPECT_TRUE(refuses_network(plain.file("[1710->2000000000x2][1<-2][2<-0][0<-16]"),
                              "K-P 2000000000x2-0-2 is outside the limit"));
}

TEST(NnFile, GoesBySizeWhenTheDescriptionIsWrong) {
  const PlainNetwork plain({FeatureSet::kKp, 256, 32, 32}, 1);
  for (const char* description : {"", "[125388->512x2][1<-32][32<-16][16<-1024]"}) {
    EXPECT_EQ(to_string(parse_nn_file(plain.file(description), "a.bin").architecture),
              "K-P 256x2-32-32");
  }
}

}  // namespace
}  // namespace yomikiri::test
