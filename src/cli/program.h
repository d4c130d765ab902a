#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/command.h"

namespace yomikiri::cli {

struct Program {
  std::string name;
  std::string summary;
  std::string example;
  std::vector<Command> commands;
};

// Reads the flags and runs the command that they name. The first argument is the program's name.
int run_command_line(const Program& program, const std::vector<std::string>& arguments);

// The exit code of `run`; if it throws, says why on stderr.
int exit_code_of(const std::function<int()>& run);

}  // namespace yomikiri::cli
