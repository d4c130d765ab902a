#include "cli/entry.h"

#include "base/os/system.h"
#include "cli/commands.h"
#include "cli/engine/usi.h"

int yomikiri_main(int argc, char** argv) {
  using namespace yomikiri::cli;
  return exit_code_of([&] {
    const std::vector<std::string> arguments = yomikiri::os::start_program(argc, argv);
    return arguments.size() <= 1 ? run_usi() : run_command_line(whole_program(), arguments);
  });
}
