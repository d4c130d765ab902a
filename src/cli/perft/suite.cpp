// perft --suite
#include "perft/suite.h"

#include <fmt/format.h>

#include <cstdio>

#include "base/io/files.h"
#include "base/text.h"
#include "cli/perft/answers.h"
#include "cli/perft/count_json.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

// Empty if they agree.
std::string describe_differences(const perft::Counts& expected, const perft::Counts& found,
                                 perft::Columns columns) {
  std::string text;
  for (const auto& [name, member] : named_columns(columns)) {
    if (expected.*member == found.*member) continue;
    text += fmt::format("{}{} {}, expected {}", text.empty() ? "" : "; ", name, found.*member,
                        expected.*member);
  }
  return text;
}

}  // namespace

int run_perft_suite(const PerftFlags& flags, const perft::Options& options, ProgressBar& bar) {
  const std::vector<perft::SuiteRow> rows =
      perft::parse_suite(read_file(*flags.suite, perft::kMaxSuiteBytes), quote(*flags.suite));
  std::size_t passed = 0;
  Json failures = Json::array();
  for (const perft::SuiteRow& row : rows) {
    if (row.depth > flags.max_depth.value_or(perft::kMaxDepth)) continue;
    perft::Options row_options = options;
    if (row.columns == perft::Columns::kNodes) row_options.columns = row.columns;
    const perft::Columns columns = row_options.columns;
    const perft::Counts found = perft::count(row.board, row.depth, row_options);
    const std::string differences = describe_differences(row.expected, found, columns);
    if (differences.empty()) {
      ++passed;
    } else {
      failures.push_back({{"line", row.line},
                          {"sfen", to_sfen(row.board)},
                          {"depth", row.depth},
                          {"expected", counts_json(row.expected, columns)},
                          {"found", counts_json(found, columns)}});
    }
    bar.clear();
    if (flags.json) continue;
    fmt::print("{} {} depth {}{}\n", differences.empty() ? "ok  " : "FAIL", quote(row.name),
               row.depth,
               differences.empty() ? "" : fmt::format(" (line {}): {}", row.line, differences));
    std::fflush(stdout);
  }
  const std::size_t skipped = rows.size() - passed - failures.size();
  if (skipped == rows.size()) {
    throw InputError(
        fmt::format("every row of {} is deeper than --max-depth", quote(*flags.suite)));
  }
  if (flags.json) {
    print_count_json({{"passed", passed},
                      {"failed", failures.size()},
                      {"skipped", skipped},
                      {"failures", failures}});
  } else {
    fmt::print("\n{} passed, {} failed, {} skipped\n", passed, failures.size(), skipped);
  }
  return failures.empty() ? kExitDone : kExitFailed;
}

}  // namespace yomikiri::cli
