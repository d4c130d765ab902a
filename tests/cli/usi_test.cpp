#include <gtest/gtest.h>

#include "support/errors.h"
#include "support/program.h"

namespace yomikiri::test {
namespace {

TEST(UsiProgram, RunsAScriptWithAnyLineEndings) {
  const ProgramResult result =
      run_program({}, "usi\r\n" + std::string(3 << 20, 'x') + "\nisready\rgo depth 4");
  EXPECT_EQ(result.exit_code, 0);
  EXPECT_TRUE(result.out.starts_with("id name Yomikiri"));
  for (const char* part :
       {"\nusiok\n", "longer than the limit", "\nreadyok\n", "\ninfo depth 4 ", "\nbestmove "}) {
    EXPECT_TRUE(mentions(result.out, part));
  }
  EXPECT_EQ(result.err, "");
}

TEST(UsiProgram, ReadsNothingAfterQuit) {
  const ProgramResult result = run_program({}, "quit\nusi\n");
  EXPECT_EQ(result.exit_code, 0);
  EXPECT_EQ(result.out, "");
}

}  // namespace
}  // namespace yomikiri::test
