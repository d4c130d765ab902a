// One step of a network's improvement: play, train, match, promote.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

#include "match/results/standings.h"
#include "train/selfplay.h"
#include "workflows/training.h"

namespace yomikiri::workflows {

struct GenerationPlan {
  std::filesystem::path folder;  // Holds best.net, lineage.md and work/
  train::SelfPlayPlan selfplay;
  train::TrainingPlan training;
  std::int64_t window = 3;            // Learn from the games of this many generations
  std::int64_t games = 200;           // Of the match; even
  std::int64_t match_nodes = 15'000;  // Fewer hide what a network lacks in deep searches
  std::int64_t threads = 1;
};

// Any of these may be empty.
struct GenerationObserver {
  std::function<void(int generation, const train::SelfPlayReport&)> on_played;
  std::function<void(int generation, const train::TrainingReport&)> on_trained;
  train::TrainingObserver training;  // Its progress is also told of the games
};

struct GenerationResult {
  int number = 0;
  match::Standings standings;  // Of the candidate against the best so far
  std::string match;           // Those, in the words of the lineage
  bool promoted = false;
};

// Goes on from whatever a killed run has left. Throws InputError.
GenerationResult run_generation(const GenerationPlan& plan, const GenerationObserver& observer);

}  // namespace yomikiri::workflows
