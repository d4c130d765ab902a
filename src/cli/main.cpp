#include "cli/commands.h"
#include "cli/program.h"
#include "cli/usi.h"

int main(int argc, char** argv) {
  using namespace yomikiri::cli;
  return exit_code_of([&] {
    if (argc <= 1) return run_usi();
    return run_command_line(
        {"yomikiri", "Yomikiri, a shogi engine and toolkit. With no arguments it speaks USI.",
         "yomikiri perft 7", all_commands()},
        argc, argv);
  });
}
