#include "workflows/generation.h"

#include <fmt/core.h>

#include "base/io/checksum.h"
#include "base/io/files.h"
#include "base/io/log_file.h"
#include "base/os/machine.h"
#include "base/os/program_files.h"
#include "base/os/system.h"
#include "base/text.h"
#include "eval/network.h"
#include "match/match.h"
#include "train/cuda/device.h"
#include "train/lineage.h"
#include "yomikiri/error.h"

namespace yomikiri::workflows {
namespace {

// Each step finds what a killed run of it has left, and goes on from there.
class Generation {
 public:
  Generation(const GenerationPlan& plan, const GenerationObserver& observer, int number)
      : plan_(plan),
        observer_(observer),
        folder_(std::filesystem::absolute(plan.folder)),
        number_(number) {
    make_folder(work(number_));
    // A copy, so that a run that is killed while it promotes finds the same parent again.
    if (std::filesystem::exists(best()) && !std::filesystem::exists(parent()) &&
        !std::filesystem::exists(candidate())) {
      write_file(parent(), to_bytes(read_native_file(best())));
    }
    has_parent_ = std::filesystem::exists(parent());
  }

  GenerationResult run(train::Lineage& lineage) {
    train::LineageRow row;
    train::TrainingPlan training = plan_.training;
    if (has_parent_) training.start = read_native_file(parent());
    train::width_of(training);  // Refuses a bad one now, and not after hours of play.
    row.games = play();
    learn(training, row);
    const match::Standings standings = compete();
    refuse_faults(standings);
    const match::EloEstimate gain = match::estimate_elo(standings.pairs);
    row.match =
        fmt::format("{:+.0f} Elo ({:+.0f} to {:+.0f}), {} games at {} nodes", gain.elo, gain.low,
                    gain.high, standings.games(), group_digits(plan_.match_nodes));
    row.promoted = gain.elo > 0;
    if (row.promoted) write_file(best(), to_bytes(read_native_file(candidate())));
    lineage.add(row);
    return {number_, standings, row.match, row.promoted};
  }

 private:
  std::filesystem::path work(int number) const { return folder_ / "work" / std::to_string(number); }
  std::filesystem::path best() const { return folder_ / "best.net"; }
  std::filesystem::path parent() const { return work(number_) / "parent.net"; }
  std::filesystem::path candidate() const { return work(number_) / "candidate.net"; }
  std::filesystem::path teacher() const { return has_parent_ ? parent() : kMaterialOnly; }

  // The lineage names one node count for a generation's games.
  void keep_node_count() const {
    const std::filesystem::path path = work(number_) / "nodes";
    const std::string wanted = std::to_string(plan_.selfplay.nodes);
    if (!std::filesystem::exists(path)) return write_file(path, wanted + '\n');
    const std::string kept(trim(read_file(path, kMebibyte)));
    if (kept == wanted) return;
    throw InputError(fmt::format(
        "generation {} was begun with {} nodes a move; go on with that many, or remove '{}'",
        number_, printable(kept), work(number_).string()));
  }

  // Games count only for the network, the program and the limit that they were played with.
  std::filesystem::path match_journal() const {
    const std::uint64_t key =
        checksum(fmt::format("{} {} {} {}", folder_.string(), plan_.games, plan_.match_nodes,
                             program_checksum(os::program_path())),
                 checksum(read_file(candidate(), kMaxNetworkBytes)));
    return work(number_) / fmt::format("match-{:016x}.jsonl", key);
  }

  std::string play() {
    keep_node_count();
    train::SelfPlayPlan plan = plan_.selfplay;
    plan.folder = work(number_);
    plan.seed = number_;
    plan.settings.network = load_network(teacher());
    plan.settings.hash_mib = train::kSelfPlayHashMib;
    plan.settings.threads = static_cast<int>(plan_.threads);
    // The first generation is played by material, which a GPU does not count.
    if (!train::Device::can_play(*plan.settings.network)) plan.device = nullptr;
    const train::SelfPlayReport report = train::play_self(plan, observer_.training.on_progress);
    if (observer_.on_played) observer_.on_played(number_, report);
    if (report.positions == 0) return "none";
    return fmt::format("{} positions at {} nodes{}{}", group_digits(report.positions),
                       group_digits(plan.nodes), plan.device ? " on a GPU" : "",
                       has_parent_ ? "" : ", by material");
  }

  void learn(train::TrainingPlan& plan, train::LineageRow& row) {
    int first = number_;
    for (int number = number_; number > number_ - plan_.window; --number) {
      if (!std::filesystem::exists(work(number))) break;
      plan.data.paths.push_back(work(number));
      first = number;
    }
    plan.checkpoint = work(number_) / "checkpoint";
    plan.seed = number_;
    plan.threads = static_cast<int>(plan_.threads);
    const train::TrainingReport report =
        train_and_plot(plan, work(number_) / "loss.svg", observer_.training);
    write_file(candidate(), to_bytes(report.network));
    if (observer_.on_trained) observer_.on_trained(number_, report);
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
                    plan_.match_nodes));
    match::put_option(spec.options, "EvalFile", network.string());
    return spec;
  }

  match::Standings compete() {
    constexpr int kOpeningPlies = 6;
    constexpr int kResignScore = 3000;
    match::MatchPlan plan;
    plan.engines = {player("candidate", candidate()), player("best", teacher())};
    plan.pairs = plan_.games / 2;
    plan.journal = match_journal();
    plan.concurrency = static_cast<int>(plan_.threads);
    plan.conditions.rules.resign_score = kResignScore;
    plan.conditions.openings.clear();
    for (Random random(number_); std::ssize(plan.conditions.openings) < plan.pairs;) {
      Game game;
      train::play_at_random(game, kOpeningPlies, random);
      plan.conditions.openings.push_back(game.usi_position());
    }
    const ProgressCallback& on_progress = observer_.training.on_progress;
    return match::play_match(
        plan, [&](const match::PlayedGame&, const match::Standings& standings) {
          const auto games = static_cast<double>(standings.games());
          if (on_progress)
            on_progress({"match", "games", games / static_cast<double>(plan_.games), games});
        });
  }

  // Such games say nothing of the networks. Their journal is set aside, for a new run to start
  // anew.
  void refuse_faults(const match::Standings& standings) const {
    if (standings.faults() == 0) return;
    const std::filesystem::path journal = work(number_) / "faulty-match.jsonl";
    std::filesystem::rename(match_journal(), journal);
    throw InputError(fmt::format(
        "generation {} is not promoted: {} of its {} games were lost by a fault, as '{}' shows; a "
        "new run plays the match again",
        number_, standings.faults(), standings.games(), journal.string()));
  }

  const GenerationPlan& plan_;
  const GenerationObserver& observer_;
  std::filesystem::path folder_;
  int number_;
  bool has_parent_ = false;
};

}  // namespace

GenerationResult run_generation(const GenerationPlan& plan, const GenerationObserver& observer) {
  make_folder(plan.folder / "work");
  const LogFile lock(plan.folder / "work" / "lock");
  train::Lineage lineage(plan.folder / "lineage.md");
  return Generation(plan, observer, lineage.next_generation()).run(lineage);
}

}  // namespace yomikiri::workflows
