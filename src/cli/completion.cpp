#include <fmt/core.h>

#include "base/text.h"
#include "cli/commands.h"

namespace yomikiri::cli {
namespace {

int print_completion() {
  std::string names = "--help --version";
  std::string cases;
  for (const Command& command : whole_program().commands) {
    names += ' ' + command.name;
    std::string flags = "--help";
    for (const Flag& flag : command.flags) {
      for (const std::string_view name : split(flag.names, ',')) {
        if (name.starts_with('-')) flags.append(" ").append(name);
      }
    }
    cases += fmt::format("      {}) choices=\"{}\" ;;\n", command.name, flags);
  }
  fmt::print(R"sh(_yomikiri() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} choices=""
  if [ "$COMP_CWORD" = 1 ]; then
    choices="{}"
  elif [[ $word == -* ]]; then
    case ${{COMP_WORDS[1]}} in
{}    esac
  fi
  COMPREPLY=($(compgen -W "$choices" -- "$word"))
}}
complete -o default -F _yomikiri yomikiri
)sh",
             names, cases);
  return kExitDone;
}

}  // namespace

Command completion_command() {
  return {"completion",
          "Print the script that completes commands and flags in bash",
          "  source <(yomikiri completion)\n\nIn zsh, run bashcompinit first.",
          {},
          print_completion};
}

}  // namespace yomikiri::cli
