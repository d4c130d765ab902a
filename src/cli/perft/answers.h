// The perft command has a file for each kind of answer.
#pragma once

#include "cli/perft/flags.h"
#include "perft/mates.h"

namespace yomikiri::cli {

using DepthCounter = std::function<std::vector<perft::Branch>(int depth)>;

// Each prints its answer and returns the exit code.
int run_perft_table(const Game& game, const PerftFlags& flags, const perft::Options& options,
                    ProgressBar& bar, const DepthCounter& count_depth = {});
int run_perft_deep(const PerftFlags& flags, const perft::Options& options, ProgressBar& bar);
int run_perft_suite(const PerftFlags& flags, const perft::Options& options, ProgressBar& bar);
int run_perft_against(const PerftFlags& flags, const perft::Options& options, ProgressBar& bar);

// The mated positions after `game`, for a terminal and as a whole HTML page.
void print_mates(const Game& game, const std::vector<perft::MatedPosition>& mates, bool ascii);
std::string mates_page(const Game& game, int depth, const std::vector<perft::MatedPosition>& mates,
                       bool ascii);
Setup mated_setup(const Game& game, const perft::MatedPosition& mate);

}  // namespace yomikiri::cli
