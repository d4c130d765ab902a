// Each command lives in the file of its name.
#pragma once

#include <vector>

#include "cli/command.h"
#include "cli/program.h"

namespace yomikiri::cli {

Command analyze_command();
Command bench_command();
Command completion_command();
Command convert_command();
Command eval_command();
Command generation_command();
Command manual_command();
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

// Its commands are in the order of --help.
inline Program whole_program() {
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
  commands.push_back(manual_command());
  commands.push_back(completion_command());
  return {"yomikiri", "Yomikiri, a shogi engine and toolkit. With no arguments it speaks USI.",
          "yomikiri perft 7", std::move(commands)};
}

}  // namespace yomikiri::cli
