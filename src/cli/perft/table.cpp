// The table of counts, with --divide, --unique and --mates.
#include <fmt/format.h>

#include <cmath>
#include <cstdio>

#include "base/io/files.h"
#include "base/text.h"
#include "cli/perft/answers.h"
#include "cli/perft/count_json.h"
#include "perft/kernel/leaves.h"
#include "perft/unique.h"
#include "shogi/text/names.h"

namespace yomikiri::cli {
namespace {

struct PerftRow {
  int depth = 0;
  perft::Counts counts;
  std::optional<std::uint64_t> unique;
};

struct PerftAnswer {
  std::vector<PerftRow> rows;
  std::vector<perft::Branch> branches;
  std::vector<perft::MatedPosition> mates;
  double seconds = 0;
};

// Rows are printed as they arrive, so the width comes from a guess at the last one.
class CountPrinter {
 public:
  CountPrinter(const Board& root, int depth, perft::Columns columns) : columns_(columns) {
    const double two_plies = std::max(perft::count_two_plies(root, columns).nodes, 100);
    const int digits = static_cast<int>(std::log10(two_plies) * depth / 2) + 2;
    width_ = std::clamp(digits * 4 / 3, 10, 52) + 2;
  }

  void print_header(std::string_view label, bool with_unique) const {
    fmt::print("{:>5}", label);
    for (const auto& column : named_columns(columns_)) fmt::print("{:>{}}", column.name, width_);
    fmt::print("{:>{}}\n", with_unique ? "unique" : "", with_unique ? width_ : 0);
  }

  void print_row(std::string_view label, const perft::Counts& counts,
                 std::optional<std::uint64_t> unique = {}) const {
    fmt::print("{:>5}", label);
    for (const auto& column : named_columns(columns_)) print_cell(counts.*column.member);
    if (unique) print_cell(*unique);
    fmt::print("\n");
    std::fflush(stdout);
  }

 private:
  void print_cell(perft::Count count) const {
    fmt::print(" {:>{}}", group_digits(perft::to_string(count)), width_ - 1);
  }

  perft::Columns columns_;
  int width_;
};

void print_perft_json(const Game& game, const PerftFlags& flags, perft::Columns columns,
                      const PerftAnswer& answer) {
  Json json = {
      {"sfen", game.sfen()}, {"seconds", to_decimals(answer.seconds, 6)}, {"rows", Json::array()}};
  for (const PerftRow& row : answer.rows) {
    json["rows"].push_back(counts_json(row.counts, columns, {{"depth", row.depth}}));
    if (row.unique) json["rows"].back()["unique"] = *row.unique;
  }
  if (flags.divide) {
    Json& divide = json["divide"] = Json::object();
    for (const auto& [move, counts] : answer.branches) {
      divide[to_usi(move)] = counts_json(counts, columns, {{"depth", answer.rows.size()}});
    }
  }
  if (flags.mates) json["mates"] = Json::array();
  for (const perft::MatedPosition& mate : answer.mates) {
    const Setup mated = mated_setup(game, mate);
    json["mates"].push_back({{"sfen", to_sfen(mated.board, mated.move_number)},
                             {"sequences", count_json(mate.sequences)},
                             {"example", usi_words(mate.example)}});
  }
  print_count_json(json);
}

}  // namespace

int run_perft_table(const Game& game, const PerftFlags& flags, const perft::Options& options,
                    ProgressBar& bar, const DepthCounter& count_depth) {
  const auto last_depth = static_cast<int>(*flags.depth);
  const CountPrinter printer(game.board(), last_depth, options.columns);
  if (!flags.json) printer.print_header("depth", flags.unique);

  const Stopwatch clock;
  PerftAnswer answer;
  for (int depth = 1; depth <= last_depth; ++depth) {
    PerftRow& row = answer.rows.emplace_back();
    row.depth = depth;
    if (count_depth || (flags.divide && depth == last_depth)) {
      answer.branches =
          count_depth ? count_depth(depth) : perft::divide(game.board(), depth, options);
      row.counts = perft::total_of(answer.branches);
    } else {
      row.counts = perft::count(game.board(), depth, options);
    }
    if (flags.unique) row.unique = perft::count_unique(game.board(), depth, options);
    bar.clear();
    if (!flags.json) printer.print_row(std::to_string(depth), row.counts, row.unique);
  }
  if (flags.mates) answer.mates = perft::find_mates(game.board(), last_depth, options);
  answer.seconds = flags.recorded_seconds.value_or(clock.seconds());
  bar.clear();
  if (flags.html) write_file(*flags.html, mates_page(game, last_depth, answer.mates, flags.ascii));

  if (flags.json) {
    print_perft_json(game, flags, options.columns, answer);
  } else {
    if (flags.divide) {
      fmt::print("\n");
      printer.print_header("move", false);
      for (const auto& [move, counts] : answer.branches) printer.print_row(to_usi(move), counts);
    }
    if (flags.mates) print_mates(game, answer.mates, flags.ascii);
    fmt::print("\n{:.3f} s{}\n", answer.seconds,
               flags.recorded_seconds ? " in the units, all threads together" : "");
  }
  return kExitDone;
}

}  // namespace yomikiri::cli
