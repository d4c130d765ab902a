// Each command lives in the file of its name.
#pragma once

#include <vector>

#include "cli/command.h"

namespace yomikiri::cli {

Command eval_command();
Command match_command();
Command match_report_command();
Command openings_command();
Command perft_command();
Command show_command();
Command spsa_command();

inline std::vector<Command> all_commands() {
  return {
      // In the order of --help.
      show_command(),         eval_command(),     match_command(),
      match_report_command(), openings_command(), spsa_command(),
      perft_command(),
      show_command(),
      eval_command(),
  };
}

}  // namespace yomikiri::cli
