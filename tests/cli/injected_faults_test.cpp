// Each write and each allocation fails in turn. The outcome must be the right one or a clear error,
// and a second run must then put all right. scripts/check-failures.sh tries every allocation.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <fstream>
#include <map>
#include <regex>

#include "base/io/files.h"
#include "support/files.h"
#include "support/plain_sfnn.h"
#include "support/program.h"

namespace yomikiri::test {
namespace {

namespace fs = std::filesystem;

using FolderContent = std::map<std::string, std::string>;

FolderContent content_of(const fs::path& folder) {
  FolderContent content;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_regular_file()) continue;
    content[entry.path().lexically_relative(folder)] = read_file(entry, 1 << 24);
  }
  return content;
}

std::string without_times(const std::string& text) {
  static const std::regex timed(
      R"(("[a-z_]*(second|_ms|nps|time)[a-z_]*":| nps | time )[-+.e0-9]+)");
  return std::regex_replace(text, timed, "");
}

struct Job {
  std::string name;
  std::string arguments;
  std::string log{};  // A file that grows, and so need not be whole after a failure
  std::string input{};
};

void PrintTo(const Job& job, std::ostream* out) { *out << job.name; }

class InjectedFault : public testing::TestWithParam<Job> {
 protected:
  void SetUp() override {
    if (!exists(injector_)) GTEST_SKIP() << "faults are injected on Linux, without the sanitizers";
    static const FolderContent inputs = {
        {"game.usi", "startpos moves 7g7f 3c3d\n"},
        {"old.txt", "what was there before"},
        {"nn.bin", PlainSfnn({nnue::SfnnFeatures::kKa2, 32, 7, 8, 9}, PlainSfnn::kByKings).file()},
        {"eval_options.txt", "FV_SCALE 24\n"}};
    before_ = inputs;
  }

  void start_anew() {
    fs::remove_all(work_);
    make_folder(work_);
    for (const auto& [name, bytes] : before_) std::ofstream(work_ / name) << bytes;
  }

  ProgramResult run(std::string_view kind, long call, const std::string& arguments) {
    return run_in_shell(
        work_,
        fmt::format("YOMIKIRI_FAIL='{} {}' YOMIKIRI_FAIL_COUNT=../count LD_PRELOAD='{}' exec $Y {}",
                    kind, call, injector_.string(), arguments),
        GetParam().input);
  }
  ProgramResult run(std::string_view kind, long call) {
    return run(kind, call, GetParam().arguments);
  }
  long calls() const { return std::stol(read_file(folder_ / "count", 99)); }

  void sweep(std::string_view kind, long first, long most_runs) {
    start_anew();
    const ProgramResult right = run(kind, 0);
    ASSERT_EQ(right.exit_code, 0) << right.err;
    const FolderContent after = content_of(work_);
    const long last = calls();
    int failures = 0;
    for (long call = first; call <= last; call += 1 + (last - first) / most_runs) {
      SCOPED_TRACE(fmt::format("{} {} of {}", kind, call, last));
      start_anew();
      ProgramResult result = run(kind, call);
      if (result.exit_code != 0 || result.out.find("error: ") != std::string::npos) {
        ++failures;
        check_failure(result, after);
        if (GetParam().log.empty()) continue;
        result = run(kind, 0);
      }
      EXPECT_EQ(without_times(result.out), without_times(right.out)) << result.err;
      for (const auto& [name, bytes] : after) {
        EXPECT_TRUE(name == GetParam().log || read_file(work_ / name, 1 << 24) == bytes) << name;
      }
    }
    EXPECT_TRUE(failures > 0 || last == 0);
  }

  void check_failure(const ProgramResult& result, const FolderContent& after) {
    if (result.exit_code != 0) {
      EXPECT_TRUE(result.exit_code == 1 || result.exit_code == 2) << result.err;
      EXPECT_NE(result.err.find("yomikiri: "), std::string::npos);
    }
    for (const auto& [name, bytes] : content_of(work_)) {
      const auto holds = [&name = name, &bytes = bytes](const FolderContent& content) {
        return content.contains(name) && content.at(name) == bytes;
      };
      EXPECT_TRUE(name == GetParam().log || holds(before_) || holds(after)) << name;
    }
  }

  const fs::path injector_ = fs::path(program_path()).replace_filename("libfault_injector.so");
  TempDir folder_;
  const fs::path work_ = folder_ / "work";
  FolderContent before_;
};

TEST_P(InjectedFault, InAWrite) { sweep("write", 1, 1000); }

// Those that only describe the flags are alike for every command, and are left out.
TEST_P(InjectedFault, InAnAllocation) {
  start_anew();
  run("allocation", 0, "--version");
  const char* runs = std::getenv("YOMIKIRI_FAIL_RUNS");
  sweep("allocation", GetParam().arguments.empty() ? 1 : calls(),
        runs != nullptr ? std::atol(runs) : 12);
}

INSTANTIATE_TEST_SUITE_P(
    Commands, InjectedFault,
    testing::Values(
        Job{"show", "show --record game.usi --svg old.txt --json"},
        Job{"convert", "convert game.usi --to kifu -o old.txt"},
        Job{"search", "search --net nn.bin --depth 2 --hash 1 --threads 1 --json"},
        Job{"mate", "mate --sfen '4k4/9/4P4/9/9/9/9/9/9 b G' --hash 1 --threads 1 --json"},
        Job{"perft",
            "perft 3 --sfen 'k8/9/9/9/9/9/9/9/K8 b -' --split 1 --checkpoint run --hash 1 "
            "--threads 1 --json",
            "run/journal.tsv"},
        Job{"analyze", "analyze game.usi --nodes 20 --hash 1 --threads 1 -o r.kifu --html old.txt"},
        Job{"match",
            "match --engine random --engine random --games 2 --max-moves 2 --journal j --save "
            "games "
            "--json",
            "j"},
        Job{"usi", "", "",
            "setoption name USI_Hash value 1\nsetoption name EvalFile value nn.bin\nisready\n"
            "position startpos moves 7g7f\ngo depth 1\n"}),
    [](const auto& job) { return job.param.name; });

}  // namespace
}  // namespace yomikiri::test
