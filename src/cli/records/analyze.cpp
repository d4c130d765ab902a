#include <fmt/core.h>

#include <atomic>
#include <cmath>
#include <memory>
#include <mutex>
#include <nlohmann/json.hpp>
#include <set>

#include "base/io/files.h"
#include "base/io/json_text.h"
#include "base/os/parallel.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/common/common_flags.h"
#include "cli/common/engine_flags.h"
#include "cli/common/messages.h"
#include "cli/common/outputs.h"
#include "cli/common/progress_bar.h"
#include "cli/common/record_files.h"
#include "cli/records/review_inputs.h"
#include "review/reports.h"
#include "review/reviewer.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

constexpr double kDefaultSecondsPerPosition = 0.24;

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
                                                   const ReviewInputs& inputs) {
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
                          const AnalyzeFlags& flags, const ReviewInputs& inputs) {
  std::vector<std::optional<std::string>> outputs = {flags.html};
  for (const std::filesystem::path& record : records) outputs.emplace_back(record.string());
  check_outputs(outputs, {inputs.files.begin(), inputs.files.end()});
}

// Games go to the threads; threads that are left over join the searches, unless a node limit asks
// for the same result on every run.
void review_all(const AnalyzeFlags& flags, std::vector<review::Review>& reviews, ProgressBar& bar,
                const std::function<void(std::size_t)>& on_reviewed) {
  const auto workers =
      static_cast<int>(std::clamp<std::int64_t>(std::ssize(reviews), 1, flags.threads));
  search::Settings settings = flags.engine.settings();
  settings.threads = flags.nodes ? 1 : static_cast<int>(flags.threads) / workers;
  settings.hash_mib /= workers;
  settings.draw_value = {0, 0};
  search::Limits limits;
  limits.nodes = flags.nodes.value_or(0);
  limits.movetime_ms =
      std::llround(1000 * flags.seconds.value_or(flags.nodes ? 0 : kDefaultSecondsPerPosition));

  double positions = 0;
  for (const review::Review& review : reviews) positions += review.game.plies() + 1;
  double done = 0;
  const ProgressCallback progress = bar.callback();
  std::mutex mutex;
  std::atomic<std::size_t> next = 0;
  const auto work = [&](int) {
    const auto player = ready_player(settings);
    review::Reviewer reviewer(*player, limits);
    for (std::size_t index = next++; index < reviews.size(); index = next++) {
      reviewer.fill_in(reviews[index], [&] {
        const std::lock_guard lock(mutex);
        ++done;
        if (progress) progress({"review", "positions", done / positions, done});
      });
      const std::lock_guard lock(mutex);
      bar.clear();
      on_reviewed(index);
    }
  };
  run_in_parallel(workers, work, [&] { next = reviews.size(); });
}

void print_reviews_json(const ReviewInputs& inputs) {
  nlohmann::ordered_json json = {{"games", nlohmann::json::array()},
                                 {"errors", nlohmann::json::array()}};
  for (const review::Review& review : inputs.reviews) json["games"].push_back(review_json(review));
  for (const auto& [file, cause] : inputs.failures) {
    json["errors"].push_back({{"file", file}, {"error", cause}});
  }
  fmt::print("{}\n", json_text(json));
}

int run_analyze(const AnalyzeFlags& flags) {
  if (!flags.language.empty() && flags.language != "ja" && flags.language != "en") {
    throw InputError(fmt::format("--lang must be ja or en, not {}", quote(flags.language)));
  }
  ReviewInputs inputs = read_review_inputs(flags.paths, flags.game);
  const std::vector<std::filesystem::path> outputs = annotated_paths(flags, inputs);
  check_review_outputs(outputs, flags, inputs);

  ProgressBar bar(flags.progress);
  review_all(flags, inputs.reviews, bar, [&](std::size_t index) {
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
  });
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
