#include <fmt/core.h>

#include "base/build_info.h"
#include "base/text.h"
#include "cli/commands.h"

namespace yomikiri::cli {
namespace {

// One line of text that roff takes for no request, and whose hyphens can be pasted.
std::string roff_line(std::string_view text) {
  std::string line = "\\&";
  for (const char c : text) line += c == '\\' ? "\\e" : c == '-' ? "\\-" : std::string(1, c);
  return line + '\n';
}

std::string roff_command(const Command& command) {
  std::string page =
      ".SS " + roff_line("yomikiri " + command.name) + roff_line(command.summary + '.');
  for (const Flag& flag : command.flags) {
    const std::string name = flag.names.starts_with('-') ? flag.names + ' ' : "";
    page += ".TP\n.B " + roff_line(trim(name + flag.value_name)) + roff_line(flag.help);
  }
  page += ".PP\n.EX\n";
  for (const std::string_view line : split_lines(command.examples)) page += roff_line(line);
  return page + ".EE\n";
}

int print_manual() {
  fmt::print(R"(.TH YOMIKIRI 6 "" "Yomikiri {}"
.SH NAME
yomikiri \- shogi engine, move counter, mate solver, game reviewer and match runner
.SH SYNOPSIS
.B yomikiri
.RI [ command " [" flags ]]
.SH DESCRIPTION
With no arguments, it speaks USI on its standard input and output, for a GUI such as ShogiHome.
.SH EXIT STATUS
0 when done, 1 when a comparison or one input of a batch failed, and 2 for bad input.
.SH COMMANDS
)",
             version());
  for (const Command& command : whole_program().commands) fmt::print("{}", roff_command(command));
  return kExitDone;
}

}  // namespace

Command manual_command() {
  return {"manual", "Print the manual page", "  yomikiri manual | man -l -", {}, print_manual};
}

}  // namespace yomikiri::cli
