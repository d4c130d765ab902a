// What we and other engines store. Where a checksum would turn every mutation away, the target
// supplies it.
#include "base/io/bytes.h"
#include "base/io/checksum.h"
#include "base/io/files.h"
#include "eval/evaluator.h"
#include "match/match.h"
#include "match/results/records.h"
#include "match/saved_games.h"
#include "perft/journal/ledger.h"
#include "perft/journal/merged_journal.h"
#include "scratch_file.h"
#include "support/plain_native_network.h"
#include "support/plain_network.h"
#include "support/plain_sfnn.h"
#include "support/scored_games.h"
#include "targets.h"
#include "train/checkpoint.h"
#include "train/cpu/policy_pass.h"
#include "train/cpu/run_pass.h"
#include "train/data/samples.h"

namespace yomikiri::test {
namespace {

using Files = std::vector<std::string>;

// These files are too long to fuzz whole: the input is laid over the start of a good one.
constexpr std::size_t kHeadBytes = 400;

std::string laid_over(std::string_view head, const std::string& good) {
  std::string bytes(head);
  const std::size_t end = good.size() - sizeof(std::uint64_t);
  if (head.size() >= kHeadBytes) bytes.append(good, kHeadBytes, end - kHeadBytes);
  seal(bytes);
  return bytes;
}

const std::string& good_sfnn() {
  static const std::string bytes =
      PlainSfnn({nnue::SfnnFeatures::kKa2, 32, 7, 8, 9}, PlainSfnn::kByKings).file();
  return bytes;
}

const std::string& good_network() {
  static const std::string bytes = to_bytes(PlainNativeNetwork(64, 1).file);
  return bytes;
}

const std::string& good_checkpoint() {
  using train::Parameters;
  static const std::string bytes = to_bytes(
      train::Checkpoint{1, 2, {{0.1, 0.2}}, Parameters(64), Parameters(64), Parameters(64)});
  return bytes;
}

void use_network(std::string_view bytes) {
  Evaluator evaluator(parse_network(bytes, "input"));
  static const Board board = random_game(1, 40).board();
  evaluator.reset(board);
  evaluator.evaluate(board);
}

void learn_from(const train::ScoredGame& game, bool whole) {
  static const train::Parameters network(64);
  static train::RunPass pass(network);
  std::vector<train::Run> runs;
  train::append_runs(game, {}, whole, runs);
  for (const train::Run& run : runs) {
    pass.forward(run);
    train::policy_loss(network, run, run.length - 1, nullptr);
  }
}

Files game_seeds() {
  std::string shard = train::shard_record(scored_game(1, 20));
  shard.resize(shard.size() - sizeof(std::uint32_t));
  Files seeds = {"s" + shard, "p", "h"};
  for (const kifu::Sample& sample : train::samples_of(scored_game(2, 3))) {
    append_sample(seeds[1], sample, kifu::SampleFormat::kPsv);
    append_sample(seeds[2], sample, kifu::SampleFormat::kHcpe);
  }
  return seeds;
}

void parse_games(std::string_view bytes) {
  if (bytes.starts_with('p') || bytes.starts_with('h')) {
    const auto format = bytes[0] == 'p' ? kifu::SampleFormat::kPsv : kifu::SampleFormat::kHcpe;
    train::parse_samples(bytes.substr(1), format, "input", 0,
                         [](const auto& game, const auto&) { learn_from(game, false); });
  } else if (bytes.starts_with('s')) {
    std::string shard = train::shard_header().append(bytes.substr(1));
    append_item<std::uint32_t>(shard, checksum(bytes.substr(1)) >> 32);
    train::parse_shard(shard, "input", [](const auto& game) { learn_from(game, true); });
  }
}

Files perft_journal_seeds() {
  const TempDir folder;
  const perft::Options options{.hash_bytes = 0};
  perft::Ledger ledger(perft::Job::plan(Game().board(), 2, options), folder.path());
  for (const int depth : {1, 2}) ledger.complete(depth, options);
  return {read_file(perft::journal_path(folder.path()), kMebibyte)};
}

void parse_perft_journal(std::string_view bytes) {
  const std::string folder = scratch_file(bytes, perft::journal_path("")).parent_path();
  const perft::MergedJournal journal{std::span(&folder, 1)};
  journal.finished().branches(journal.job().depth());
}

Files match_journal_seeds() {
  const TempDir folder;
  match::MatchPlan plan;
  plan.engines.assign(2, match::parse_engine_spec("random"));
  plan.conditions.rules.max_moves = 6;
  plan.pairs = 1;
  plan.journal = folder / "journal";
  match::play_match(plan, [](const auto&, const auto&) {});
  return {read_file(*plan.journal, kMebibyte)};
}

void parse_match_journal(std::string_view bytes) {
  match::read_journals({scratch_file(bytes)}, std::nullopt,
                       [](const match::PlayedGame& game, const auto&) {
                         match::game_record(game, {"a", "b"});
                       });
}

}  // namespace

std::vector<FuzzTarget> stored_targets() {
  return {{"nn-bin",
           [] {
             return Files{PlainNetwork({FeatureSet::kKp, 1, 2, 2}, 1).file()};
           },
           use_network},
          {"sfnn", [] { return Files{good_sfnn().substr(0, kHeadBytes)}; },
           [](std::string_view head) { use_network(laid_over(head, good_sfnn())); }},
          {"network", [] { return Files{good_network().substr(0, kHeadBytes)}; },
           [](std::string_view head) { use_network(laid_over(head, good_network())); }},
          {"training-data", game_seeds, parse_games},
          {"training-checkpoint", [] { return Files{good_checkpoint().substr(0, kHeadBytes)}; },
           [](std::string_view head) {
             train::parse_checkpoint(laid_over(head, good_checkpoint()), "input");
           }},
          {"perft-journal", perft_journal_seeds, parse_perft_journal},
          {"match-journal", match_journal_seeds, parse_match_journal}};
}

}  // namespace yomikiri::test
