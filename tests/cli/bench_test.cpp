// The signature of the search. A change that only adds speed, or only moves code, keeps all three.
#include <gtest/gtest.h>

#include "support/files.h"
#include "support/program.h"

namespace yomikiri::test {
namespace {

TEST(BenchSignature, WithTheBuiltInNetwork) {
  EXPECT_EQ(run_for_json({"bench"})["nodes"], 1516247);
}

// This one stays when the built-in network, and with it the policy, is replaced.
TEST(BenchSignature, WithMaterialAlone) {
  EXPECT_EQ(run_for_json({"bench", "--depth", "10", "--net", "material"})["nodes"], 328399);
}

TEST(BenchSignature, WithAnNnueFile) {
  REQUIRE_SHARED_DATA("nets/suisho-petite-kp256.nn.bin");
  const std::string net = shared_data("nets/suisho-petite-kp256.nn.bin");
  EXPECT_EQ(run_for_json({"bench", "--depth", "10", "--net", net})["nodes"], 359309);
}

}  // namespace
}  // namespace yomikiri::test
