#include <fmt/core.h>

#include <cmath>
#include <memory>

#include "base/io/checksum.h"
#include "base/io/files.h"
#include "base/io/log_file.h"
#include "base/os/machine.h"
#include "base/os/program_files.h"
#include "base/os/system.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/common/common_flags.h"
#include "cli/match/flags.h"
#include "cli/train/flags.h"
#include "cli/train/output.h"
#include "eval/network.h"
#include "match/match.h"
#include "train/lineage.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

struct GenerationFlags {
  train::SelfPlayPlan selfplay;
  train::TrainingPlan training;
  std::optional<std::string> folder;
  std::int64_t window = 3;
  std::int64_t games = 200;
  std::int64_t match_nodes = 3000;
  std::int64_t threads = 0;
  bool json = false;
  bool progress = false;
};

// Each step finds what a killed run of it has left, and goes on from there.
class Generation {
 public:
  Generation(const GenerationFlags& flags, int number)
      : flags_(flags),
        folder_(std::filesystem::absolute(*flags.folder)),
        number_(number),
        bar_(flags.progress) {
    make_folder(work(number_));
    // A copy, so that a run that is killed while it promotes finds the same parent again.
    if (std::filesystem::exists(best()) && !std::filesystem::exists(parent()) &&
        !std::filesystem::exists(candidate())) {
      write_file(parent(), to_bytes(read_own_file(best())));
    }
    has_parent_ = std::filesystem::exists(parent());
  }

  train::LineageRow run() {
    train::LineageRow row;
    train::TrainingPlan training = flags_.training;
    if (has_parent_) training.start = read_own_file(parent());
    train::width_of(training);  // Refuses a bad one now, and not after hours of play.
    row.games = play();
    learn(training, row);
    const match::Standings standings = compete();
    const match::EloEstimate gain = match::estimate_elo(standings.pairs);
    row.match =
        fmt::format("{:+.0f} Elo ({:+.0f} to {:+.0f}), {} games at {} nodes", gain.elo, gain.low,
                    gain.high, standings.games(), group_digits(flags_.match_nodes));
    row.promoted = gain.elo > 0;
    if (row.promoted) write_file(best(), to_bytes(read_own_file(candidate())));
    tell(fmt::format("{}: {}", row.match, row.promoted ? "promoted" : "not promoted"));
    if (flags_.json) {
      fmt::print(
          "{{\"generation\": {}, \"wins\": {}, \"losses\": {}, \"draws\": {}, \"promoted\": {}}}\n",
          number_, standings.engines[0].wins, standings.engines[1].wins, standings.draws,
          row.promoted);
    }
    return row;
  }

 private:
  std::filesystem::path work(int number) const { return folder_ / "work" / std::to_string(number); }
  std::filesystem::path best() const { return folder_ / "best.net"; }
  std::filesystem::path parent() const { return work(number_) / "parent.net"; }
  std::filesystem::path candidate() const { return work(number_) / "candidate.net"; }
  std::filesystem::path teacher() const { return has_parent_ ? parent() : kMaterialOnly; }

  void tell(std::string_view text) {
    bar_.clear();
    if (!flags_.json) fmt::print("generation {}: {}\n", number_, text);
    std::fflush(stdout);
  }

  // The lineage names one node count for a generation's games.
  void keep_node_count() const {
    const std::filesystem::path path = work(number_) / "nodes";
    const std::string wanted = std::to_string(flags_.selfplay.nodes);
    if (!std::filesystem::exists(path)) return write_file(path, wanted + '\n');
    const std::string kept(trim(read_file(path, kMebibyte)));
    if (kept == wanted) return;
    throw InputError(
        fmt::format("generation {} was begun with --nodes {}; to start it anew, remove '{}'",
                    number_, printable(kept), work(number_).string()));
  }

  // Games count only for the network, the program and the limit that they were played with.
  std::filesystem::path match_journal() const {
    const std::uint64_t key =
        checksum(fmt::format("{} {} {} {}", folder_.string(), flags_.games, flags_.match_nodes,
                             program_checksum(os::program_path())),
                 checksum(read_file(candidate(), kMaxNetworkBytes)));
    return work(number_) / fmt::format("match-{:016x}.jsonl", key);
  }

  std::string play() {
    keep_node_count();
    train::SelfPlayPlan plan = flags_.selfplay;
    plan.folder = work(number_);
    plan.seed = number_;
    plan.settings.network = load_network(teacher());
    plan.settings.hash_mib = kSelfPlayHashMib;
    plan.settings.threads = static_cast<int>(flags_.threads);
    const train::SelfPlayReport report = train::play_self(plan, bar_.callback());
    tell(summary(report));
    if (report.positions == 0) return "none";
    return fmt::format("{} positions at {} nodes{}", group_digits(report.positions),
                       group_digits(plan.nodes), has_parent_ ? "" : ", by material");
  }

  void learn(train::TrainingPlan& plan, train::LineageRow& row) {
    int first = number_;
    for (int number = number_; number > number_ - flags_.window; --number) {
      if (!std::filesystem::exists(work(number))) break;
      plan.data.paths.push_back(work(number));
      first = number;
    }
    plan.checkpoint = work(number_) / "checkpoint";
    plan.seed = number_;
    plan.threads = static_cast<int>(flags_.threads);
    const train::TrainingReport report =
        train_aloud(plan, work(number_) / "loss.svg", flags_.json, bar_);
    write_file(candidate(), to_bytes(report.network));
    tell(summary(report));
    row.data = fmt::format(
        "{} of {}", group_digits(report.data.positions),
        first == number_ ? std::to_string(first) : fmt::format("{} to {}", first, number_));
    row.training =
        fmt::format("width {}, {} epochs, batch {}, rate {}, decay {}, lookahead {}, result {}",
                    report.network.width, plan.epochs, plan.batch, plan.rate, plan.decay,
                    plan.data.targets.lookahead, plan.data.targets.result_weight);
  }

  match::EngineSpec player(std::string_view name, const std::filesystem::path& network) const {
    match::EngineSpec spec = match::parse_engine_spec(
        fmt::format("self name={} nodes={} option.USI_Hash=8 option.USI_OwnBook=false", name,
                    flags_.match_nodes));
    match::put_option(spec.options, "EvalFile", network.string());
    return spec;
  }

  match::Standings compete() {
    constexpr int kOpeningPlies = 6;
    constexpr int kResignScore = 3000;
    match::MatchPlan plan;
    plan.engines = {player("candidate", candidate()), player("best", teacher())};
    plan.pairs = flags_.games / 2;
    plan.journal = match_journal();
    plan.concurrency = static_cast<int>(flags_.threads);
    plan.conditions.rules.resign_score = kResignScore;
    plan.conditions.openings.clear();
    for (Random random(number_); std::ssize(plan.conditions.openings) < plan.pairs;) {
      Game game;
      train::play_at_random(game, kOpeningPlies, random);
      plan.conditions.openings.push_back(game.usi_position());
    }
    const ProgressCallback on_progress = bar_.callback();
    return match::play_match(
        plan, [&](const match::PlayedGame&, const match::Standings& standings) {
          const auto games = static_cast<double>(standings.games());
          if (on_progress)
            on_progress({"match", "games", games / static_cast<double>(flags_.games), games});
        });
  }

  const GenerationFlags& flags_;
  std::filesystem::path folder_;
  int number_;
  bool has_parent_ = false;
  ProgressBar bar_;
};

int run_generation(const GenerationFlags& flags) {
  if (!flags.folder) throw InputError("name the folder that holds the network and its lineage");
  check_even_games(flags.games);
  const std::filesystem::path folder = *flags.folder;
  make_folder(folder / "work");
  const LogFile lock(folder / "work" / "lock");
  train::Lineage lineage(folder / "lineage.md");
  lineage.add(Generation(flags, lineage.next_generation()).run());
  return kExitDone;
}

}  // namespace

Command generation_command() {
  const auto flags = std::make_shared<GenerationFlags>();
  Command command{
      "generation",
      "Improve a network once: play, train, match, promote",
      "  yomikiri generation nets --positions 1000000 --nodes 300\n"
      "  yomikiri generation nets --positions 8000000 --width 128\n\n"
      "The folder holds best.net, lineage.md and work/. Without best.net, the first games are\n"
      "played by material. Run it again to go on after a kill, or for the next generation.",
      {{"folder", "FOLDER", "Where the network is kept", &flags->folder},
       {"--window", "N", "Learn from the games of this many generations (default: 3)",
        &flags->window, 1, 1000},
       {"--games", "N", "Of the match (default: 200)", &flags->games, 2, 1e6},
       {"--match-nodes", "N", "Nodes a move in the match (default: 3000)", &flags->match_nodes, 1,
        1e9},
       threads_flag(flags->threads),
       json_flag(flags->json),
       progress_flag(flags->progress)},
      [flags] { return run_generation(*flags); }};
  add_selfplay_flags(command, flags->selfplay);
  add_training_flags(command, flags->training);
  return command;
}

}  // namespace yomikiri::cli
