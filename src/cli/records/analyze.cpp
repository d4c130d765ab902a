#include <fmt/core.h>

#include <cmath>
#include <memory>
#include <set>

#include "base/io/files.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/common/common_flags.h"
#include "cli/common/engine_flags.h"
#include "cli/common/json.h"
#include "cli/common/messages.h"
#include "cli/common/outputs.h"
#include "cli/common/progress_bar.h"
#include "cli/common/record_files.h"
#include "kifu/write.h"
#include "review/reports.h"
#include "review/reviewer.h"
#include "workflows/review_batch.h"
#include "workflows/review_inputs.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

constexpr double kDefaultSecondsPerPosition = review::kDefaultMillisecondsPerPosition / 1000.0;

struct AnalyzeFlags {
  std::vector<std::string> paths;
  std::optional<std::int64_t> game;
  EngineFlags engine;
  std::optional<std::int64_t> nodes;
  std::optional<double> seconds;
  std::int64_t threads = 1;
  std::optional<std::string> html;
  std::string language;
  std::optional<std::string> output;
  bool every_move = false;
  bool json = false;
  bool progress = false;
};

// Where each review's record goes: the file that --output names, or for a batch a file in it.
std::vector<std::filesystem::path> annotated_paths(const AnalyzeFlags& flags,
                                                   const workflows::ReviewInputs& inputs) {
  if (!flags.output) return {};
  std::error_code error;
  if (!inputs.is_batch && !std::filesystem::is_directory(*flags.output, error)) {
    const std::optional<kifu::Format> format = kifu::format_of_extension(*flags.output);
    if (!format || format == kifu::Format::kUsi) {
      throw InputError("--output must end in .kif, .kifu, .ki2, .ki2u, .csa or .jkf");
    }
    return {*flags.output};
  }
  make_folder(*flags.output);
  std::vector<std::filesystem::path> paths;
  std::set<std::string> taken;  // Windows and macOS ignore case
  for (const review::Review& review : inputs.reviews) {
    const std::string stem = std::filesystem::path(review.file).stem().string();
    std::string name = stem;
    for (int copy = 2; !taken.insert(to_lower(name)).second; ++copy)
      name = fmt::format("{}-{}", stem, copy);
    paths.push_back(std::filesystem::path(*flags.output) / (name + ".review.kifu"));
  }
  return paths;
}

void check_review_outputs(const std::vector<std::filesystem::path>& records,
                          const AnalyzeFlags& flags, const workflows::ReviewInputs& inputs) {
  std::vector<std::optional<std::string>> outputs = {flags.html};
  for (const std::filesystem::path& record : records) outputs.emplace_back(record.string());
  check_outputs(outputs, {inputs.files.begin(), inputs.files.end()});
}

workflows::ReviewPlan review_plan(const AnalyzeFlags& flags) {
  workflows::ReviewPlan plan{flags.engine.settings(), {}};
  plan.settings.threads = static_cast<int>(flags.threads);
  plan.limits.nodes = flags.nodes.value_or(0);
  plan.limits.movetime_ms =
      std::llround(1000 * flags.seconds.value_or(flags.nodes ? 0 : kDefaultSecondsPerPosition));
  return plan;
}

void print_reviews_json(const workflows::ReviewInputs& inputs) {
  Json json = {{"games", Json::array()}, {"errors", Json::array()}};
  for (const review::Review& review : inputs.reviews) json["games"].push_back(review_json(review));
  for (const auto& [file, cause] : inputs.failures) {
    json["errors"].push_back({{"file", file}, {"error", cause}});
  }
  print_json(json);
}

int run_analyze(const AnalyzeFlags& flags) {
  if (!flags.language.empty() && flags.language != "ja" && flags.language != "en") {
    throw InputError(fmt::format("--lang must be ja or en, not {}", quote(flags.language)));
  }
  workflows::ReviewInputs inputs =
      workflows::read_review_inputs(flags.paths, flags.game, print_problem);
  const std::vector<std::filesystem::path> outputs = annotated_paths(flags, inputs);
  check_review_outputs(outputs, flags, inputs);

  ProgressBar bar(flags.progress);
  const auto report = [&](std::size_t index) {
    bar.clear();
    const review::Review& review = inputs.reviews[index];
    if (!flags.json) {
      fmt::print("{}{}", terminal_report(review, flags.every_move), inputs.is_batch ? "\n" : "");
      std::fflush(stdout);
    }
    if (outputs.empty()) return;
    const kifu::Written written =
        kifu::write_record(annotated_record(review), *kifu::format_of_extension(outputs[index]));
    print_warnings(written.warnings);
    write_file(outputs[index], written.bytes);
  };
  workflows::review_games(inputs.reviews, review_plan(flags),
                          {print_problem, bar.callback(), report});
  if (flags.json) print_reviews_json(inputs);
  if (flags.html && !inputs.reviews.empty()) {
    write_file(*flags.html, review::review_page(inputs.reviews, flags.language));
  }
  return inputs.failures.empty() ? kExitDone : kExitFailed;
}

}  // namespace

Command analyze_command() {
  const auto flags = std::make_shared<AnalyzeFlags>();
  Command command{
      "analyze",
      "Review games, and show where they turned",
      "  yomikiri analyze game.kif --html game.html\n"
      "  yomikiri analyze game.kif --net nn.bin -o reviewed.kif\n"
      "  yomikiri analyze games/ --nodes 100000 -o reviews/",
      {{"records", "FILE", "Game records, folders of them, or - for standard input", &flags->paths},
       {"--time", "SECONDS",
        fmt::format("For each position (default: {})", kDefaultSecondsPerPosition), &flags->seconds,
        0.001, 1e6},
       {"--nodes", "N", "For each position; the review is then the same on every run",
        &flags->nodes, 1},
       {"--html", "FILE", "Write a page to step through, which needs no other file", &flags->html},
       {"--lang", "LANGUAGE", "ja or en, for the page to open in (default: the browser's)",
        &flags->language},
       {"-o,--output", "FILE", "Write the record with the review as comments; a folder for several",
        &flags->output},
       {"--all", "", "Print every move, not only the turning points", &flags->every_move},
       game_flag(flags->game),
       threads_flag(flags->threads),
       json_flag(flags->json),
       progress_flag(flags->progress)},
      [flags] { return run_analyze(*flags); }};
  flags->engine.add_to(command, 256);
  return command;
}

}  // namespace yomikiri::cli
