#include "targets.h"

#include <gtest/gtest.h>

#include "base/random.h"
#include "yomikiri/error.h"

namespace yomikiri::test {
namespace {

// A seed that was refused would leave the fuzzer at the door.
TEST(FuzzTargets, TakeTheirSeedsAndSurviveSmallChanges) {
  Random random(1);
  int refusals = 0;
  for (const FuzzTarget& target : fuzz_targets()) {
    SCOPED_TRACE(target.name);
    for (const std::string& seed : target.seeds()) {
      ASSERT_NO_THROW(target.parse(seed)) << seed;
      for (int round = 0; round < 12; ++round) {
        std::string changed = round % 3 == 0 ? seed.substr(0, 1 + random.below(seed.size())) : seed;
        changed[random.below(changed.size())] = static_cast<char>(random.next());
        try {
          target.parse(changed);
        } catch (const InputError&) {
          ++refusals;
        }
      }
    }
  }
  EXPECT_GT(refusals, 100);
}

}  // namespace
}  // namespace yomikiri::test
