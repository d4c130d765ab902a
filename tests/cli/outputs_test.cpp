// No output replaces an input, and none is lost.
#include <gtest/gtest.h>

#include <csignal>

#include "base/io/files.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/plain_network.h"
#include "support/program.h"

namespace yomikiri::test {
namespace {

class Outputs : public testing::Test {
 protected:
  Outputs() { write_file(folder_ / "game", "startpos moves 7g7f 3c3d\n"); }

  ProgramResult run(const std::string& line) const { return run_in_shell(folder_.path(), line); }
  std::string text(const std::string& name) const { return read_file(folder_ / name, 1 << 26); }
  void make_data() const {
    ASSERT_EQ(run("$Y selfplay -o data --positions 200 --nodes 20 --threads 1").exit_code, 0);
  }

  void expect_spared(const std::string& name, const std::string& line,
                     const std::string& cause = "is an input") const {
    SCOPED_TRACE(line);
    const std::string before = text(name);
    const ProgramResult result = run(line);
    EXPECT_EQ(result.exit_code, 2);
    EXPECT_TRUE(mentions(result.err, cause));
    EXPECT_TRUE(text(name) == before);
  }

  TempDir folder_;
};

TEST_F(Outputs, NeverReplaceARecordByAnyName) {
  run("ln -s game soft; ln game hard; mkdir all; cp game all/game");
  for (const std::string name : {"game", "./all/../game", "soft", "hard"}) {
    expect_spared("game", "$Y convert game --to csa -o " + name);
    expect_spared("game", "$Y convert - --to csa <game -o " + name);
  }
  for (const char* line :
       {"$Y convert game --to csa -o /dev/stdout >>game", "$Y convert game --to csa >>game",
        "$Y openings --record soft -o game", "$Y show --record - --svg game <game",
        "$Y perft 1 --mates --record game --html game", "$Y analyze game --html game",
        "$Y match --engine random --engine random --openings game --journal game"}) {
    expect_spared("game", line);
  }
  expect_spared("all/game", "$Y analyze all --html all/game");
  expect_spared("all/game", "$Y convert all --to csa -o all/game");
}

TEST_F(Outputs, NeverReplaceANetworkOrAnEngine) {
  run("mkdir eval; echo FV_SCALE 20 >eval/eval_options.txt; echo : >engine; ln -s eval/nn.bin "
      "r.kif");
  write_file(folder_ / "eval/nn.bin", PlainNetwork({FeatureSet::kKp, 1, 1, 1}, 1).file());
  for (const char* line :
       {"$Y analyze game --net eval --html eval/nn.bin",
        "$Y analyze game --net eval/nn.bin -o r.kif",
        "$Y selfplay -o data --net eval/nn.bin --export eval/nn.bin",
        "$Y train game --start eval/nn.bin --plot eval/nn.bin -o new",
        "$Y openings --engine 'self depth=1 option.EvalDir=eval' -o eval/nn.bin"}) {
    expect_spared("eval/nn.bin", line);
  }
  expect_spared("eval/eval_options.txt", "$Y analyze game --net eval --html eval/eval_options.txt");
  expect_spared("engine", "$Y openings --engine './engine depth=1' -o engine");
  expect_spared("engine", "$Y openings --engine 'sh arg=engine depth=1' -o engine");
}

TEST_F(Outputs, HaveTheFormatThatTheirNamesPromise) {
  make_data();
  run("ln -s data/1-0001.shard link");
  for (const char* line :
       {"$Y selfplay -o data --export link", "$Y selfplay -o data --export x.CSA",
        "$Y show --svg x.png", "$Y openings -o x.csa", "$Y train data -o x.onnx"}) {
    expect_spared("data/1-0001.shard", line, "which is not what");
  }
}

TEST_F(Outputs, AreSavedThoughNobodyReadsWhatIsPrinted) {
  make_data();
  run("$Y match --engine random --engine random --max-moves 2 --games 200 --journal j; mkfifo "
      "pipe");
  // Descriptor 4 is a pipe whose reader has left.
  const std::string deaf = "exec 3<>pipe 4>pipe 3<&- >&4 2>&4; ";
  for (const auto& [name, line] : std::vector<std::pair<std::string, std::string>>{
           {"net", "$Y train data --epochs 2 --width 64 --holdout 0 --threads 1 -o net"},
           {"page", "$Y analyze game game --nodes 20 --all --hash 1 --html page"},
           {"mates", "$Y perft 2 --mates --html mates"},
           {"whole", "$Y match-report j --list -o whole"}}) {
    EXPECT_EQ(run(deaf + line + "; exit $?").exit_code, 128 + SIGPIPE) << line;
    EXPECT_TRUE(std::filesystem::exists(folder_ / name)) << line;
  }
  const std::string first = text("net");
  EXPECT_EQ(run("$Y train data --epochs 1 --holdout 0 --threads 1 --start net -o net").exit_code,
            0);
  EXPECT_TRUE(text("net") != first);
}

TEST_F(Outputs, AreAddedToStandardOutput) {
  run("echo old >log; $Y convert game --to usi -o /dev/stdout >>log");
  EXPECT_EQ(text("log"), "old\nposition startpos moves 7g7f 3c3d\n");
}

TEST_F(Outputs, KeepTheReviewsOfGamesWithOneName) {
  run("mkdir -p a/2023 a/2024 b c; cp game a/2023/g; cp game b/g; echo startpos moves 2g2f | tee "
      "c/g >a/2024/g");
  const std::string analyze = "$Y analyze --nodes 20 --hash 1 --threads 1 -o rv ";
  run(analyze + "b; " + analyze + "c; " + analyze + "b; " + analyze + "a --html page");
  EXPECT_EQ(run("LC_ALL=C ls rv").out,
            "2023-g.review.kifu\n2024-g.review.kifu\ng-2.review.kifu\ng.review.kifu\n");
  EXPECT_TRUE(mentions(text("rv/g.review.kifu"), "b/g"));
  EXPECT_TRUE(mentions(text("rv/g-2.review.kifu"), "c/g"));
  EXPECT_TRUE(mentions(text("page"), "2024"));
}

TEST_F(Outputs, OneThatCannotBeWrittenFailsAlone) {
  const std::string name(252, 'a');
  const ProgramResult result =
      run("cp game " + name + "; $Y analyze --nodes 20 --hash 1 -o rv --json " + name + " game");
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_EQ(nlohmann::json::parse(result.out).at("errors").at(0).at("file"), name);
  EXPECT_EQ(run("ls rv").out, "game.review.kifu\n");
}

}  // namespace
}  // namespace yomikiri::test
