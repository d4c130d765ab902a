#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <memory>

#include "base/io/files.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/common/common_flags.h"
#include "cli/common/engine_flags.h"
#include "cli/common/json.h"
#include "cli/common/messages.h"
#include "cli/common/progress_bar.h"
#include "cli/common/record_files.h"
#include "cli/file_flags.h"
#include "kifu/write.h"
#include "review/reports.h"
#include "review/reviewer.h"
#include "workflows/review_batch.h"
#include "workflows/review_folder.h"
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

using RecordSaver = std::function<std::vector<std::string>(std::size_t index)>;

// To the file that --output names, or for a batch to a folder. It returns warnings.
RecordSaver record_saver(const AnalyzeFlags& flags, const workflows::ReviewInputs& inputs) {
  if (!flags.output) return [](std::size_t) { return std::vector<std::string>(); };
  const std::filesystem::path output = *flags.output;
  if (std::error_code absent;
      inputs.is_batch || !output.has_filename() || std::filesystem::is_directory(output, absent)) {
    FileGuard guard;
    for (const std::string& file : inputs.files) guard.add_input(file);
    return [folder = workflows::ReviewFolder(output, inputs.reviews, guard)](std::size_t index) {
      return folder.save(index);
    };
  }
  const std::optional<kifu::Format> format = kifu::format_of_extension(output);
  if (!format || format == kifu::Format::kUsi) {
    throw InputError("--output must end in .kif, .kifu, .ki2, .ki2u, .csa or .jkf");
  }
  check_record_output(output);
  return [&inputs, output, format = *format](std::size_t index) {
    kifu::Written written = kifu::write_record(annotated_record(inputs.reviews[index]), format);
    write_file(output, written.bytes);
    return std::move(written.warnings);
  };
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

void review_and_report(const AnalyzeFlags& flags, workflows::ReviewInputs& inputs) {
  const RecordSaver save = record_saver(flags, inputs);

  ProgressBar bar(flags.progress);
  const auto report = [&](std::size_t index) {
    bar.clear();
    const review::Review& review = inputs.reviews[index];
    try {
      print_warnings(save(index));
    } catch (const InputError& error) {
      print_problem(error.what());
      inputs.failures.push_back({review.file, error.what()});
    }
    if (flags.json) return;
    print_now(stdout, terminal_report(review, flags.every_move) + (inputs.is_batch ? "\n" : ""));
  };
  workflows::review_games(inputs.reviews, review_plan(flags),
                          {print_problem, bar.callback(), report});
}

int run_analyze(const AnalyzeFlags& flags) {
  if (!flags.language.empty() && flags.language != "ja" && flags.language != "en") {
    throw InputError(fmt::format("--lang must be ja or en, not {}", quote(flags.language)));
  }
  workflows::ReviewReader reader(flags.paths, flags.game, print_problem);
  workflows::ReviewInputs& inputs = reader.inputs();
  std::vector<review::Review> kept;  // For the outputs that hold them all
  while (reader.read_more()) {
    review_and_report(flags, inputs);
    if (flags.html || flags.json) std::ranges::move(inputs.reviews, std::back_inserter(kept));
  }
  inputs.reviews = std::move(kept);
  if (flags.html && !inputs.reviews.empty()) {
    write_file(*flags.html, review::review_page(inputs.reviews, flags.language, inputs.failures));
  }
  if (flags.json) print_reviews_json(inputs);
  return inputs.failures.empty() ? kExitDone : inputs.is_batch ? kExitFailed : kExitBadInput;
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
      {reads({"records", "FILE", "Game records, folders of them, or - for standard input",
              &flags->paths},
             record_files_of),
       {"--time", "SECONDS",
        fmt::format("For each position (default: {})", kDefaultSecondsPerPosition), &flags->seconds,
        0.001, 1e6},
       {"--nodes", "N", "For each position; the review is then the same on every run",
        &flags->nodes, 1},
       writes({"--html", "FILE", "Write a page to step through, which needs no other file",
               &flags->html},
              "a page", {".html", ".htm"}),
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
