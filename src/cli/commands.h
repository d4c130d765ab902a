// Each command lives in the file of its name.
#pragma once

#include <vector>

#include "cli/command.h"

namespace yomikiri::cli {

Command analyze_command();
Command bench_command();
Command convert_command();
Command eval_command();
Command generation_command();
Command match_command();
Command match_report_command();
Command mate_command();
Command openings_command();
Command perft_audit_command();
Command perft_command();
Command perft_merge_command();
Command search_command();
Command selfplay_command();
Command show_command();
Command spsa_command();
Command train_command();

// In the order of --help.
inline std::vector<Command> all_commands() {
  std::vector<Command> commands;
  commands.push_back(perft_command());
  commands.push_back(perft_merge_command());
  commands.push_back(perft_audit_command());
  commands.push_back(show_command());
  commands.push_back(eval_command());
  commands.push_back(search_command());
  commands.push_back(bench_command());
  commands.push_back(mate_command());
  commands.push_back(analyze_command());
  commands.push_back(convert_command());
  commands.push_back(match_command());
  commands.push_back(match_report_command());
  commands.push_back(openings_command());
  commands.push_back(spsa_command());
  commands.push_back(selfplay_command());
  commands.push_back(train_command());
  commands.push_back(generation_command());
  return commands;
}

}  // namespace yomikiri::cli
