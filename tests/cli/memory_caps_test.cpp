// Under any cap on its memory, a command gives the right answer or a clear error.
// scripts/check-failures.sh tries 50 caps, and also times a move.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cmath>

#include "base/io/files.h"
#include "client/usi_client.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/program.h"

namespace yomikiri::test {
namespace {

class MemoryCap : public testing::Test {
 protected:
  void SetUp() override {
#if defined(YOMIKIRI_SANITIZED)
    GTEST_SKIP() << "the sanitizers need more address space than any cap leaves";
#endif
  }

  // `answer` is given a shell's command that sets the cap. It returns nothing after a clear error.
  // The caps run from 30 MB to 1 GB by equal ratios.
  void check(const std::function<std::optional<std::string>(const std::string&)>& answer) const {
    const std::optional<std::string> right = answer(":");
    ASSERT_TRUE(right);
    const int caps = wanted_caps_ != nullptr ? std::atoi(wanted_caps_) : 4;
    int answers = 0;
    for (int i = 0; i < caps; ++i) {
      const double bytes = 30e6 * std::pow(1000.0 / 30, i / (caps - 1.0));
      const std::string cap = fmt::format("ulimit -v {:.0f}", bytes / 1024);
      SCOPED_TRACE(cap);
      const std::optional<std::string> found = answer(cap);
      EXPECT_EQ(found.value_or(right.value_or("")), right);
      answers += found ? 1 : 0;
    }
    fmt::print("{} caps: {} right answers, {} clear errors\n", caps, answers, caps - answers);
    EXPECT_GT(answers, 0);
  }

  // The answer is what the JSON holds at those places.
  void check_command(const std::string& arguments, const std::vector<std::string>& places) const {
    check([&](const std::string& cap) -> std::optional<std::string> {
      const ProgramResult result =
          run_in_shell(folder_.path(), cap + "; exec $Y " + arguments + " --json");
      if (result.exit_code != 0) {
        EXPECT_EQ(result.exit_code, 2) << result.err;
        EXPECT_TRUE(mentions(result.err, "memory"));
        return std::nullopt;
      }
      const auto json = nlohmann::json::parse(result.out);
      std::string answer;
      for (const auto& place : places)
        answer += json.at(nlohmann::json::json_pointer(place)).dump();
      return answer;
    });
  }

  const char* wanted_caps_ = std::getenv("YOMIKIRI_MEMORY_CAPS");
  TempDir folder_;
};

// The engine is asked for a move even if it has reported an error, as a GUI would.
TEST_F(MemoryCap, Go) {
  using namespace std::chrono_literals;
  const std::string position = "position startpos moves 7g7f 3c3d";
  check([&](const std::string& cap) -> std::optional<std::string> {
    std::optional<UsiClient> engine;
    try {
      engine.emplace(fmt::format("sh -c '{}; exec \"$0\"' '{}'", cap, program_path()));
      EXPECT_NO_THROW(try { engine->wait_until_ready(); } catch (const InputError&){});
      const SearchReply reply = engine->go(position, "go depth 3", 60s).value_or(SearchReply{});
      EXPECT_TRUE(reply.report.score);
      if (wanted_caps_ != nullptr) {
        engine->send("go mate 10");
        EXPECT_TRUE(engine->go(position, "go btime 0 wtime 0 byoyomi 300", 300ms)) << "late";
      }
      return fmt::format("{} {}", reply.best_move,
                         reply.report.score.value_or(ReportedScore{}).value);
    } catch (const EngineFault& fault) {
      EXPECT_TRUE(mentions(fault.what(), "memory"));
      EXPECT_FALSE(mentions(fault.what(), "signal"));
      return std::nullopt;
    }
  });
}

TEST_F(MemoryCap, Mate) {
  check_command("mate --threads 2 --sfen '3sks3/9/4+P4/9/9/8B/9/9/9 b S2rb4gs4n4l17p'",
                {"/result", "/moves"});
}

TEST_F(MemoryCap, Perft) { check_command("perft 5 --threads 2", {"/rows"}); }

TEST_F(MemoryCap, Analyze) {
  write_file(folder_ / "game", "startpos moves 7g7f 3c3d 8h3c+");
  check_command("analyze game game --nodes 100 --threads 2", {"/games", "/errors"});
}

TEST_F(MemoryCap, Match) {
  check_command(
      "match --engine self --engine self --each depth=1 --games 2 --max-moves 8 "
      "--concurrency 2",
      {"/endings", "/engines/0/faults", "/engines/1/faults"});
}

}  // namespace
}  // namespace yomikiri::test
