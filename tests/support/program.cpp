#include "support/program.h"

#include <gtest/gtest.h>
#include <sys/wait.h>

#include <cstdlib>

#include "base/io/files.h"
#include "base/os/machine.h"
#include "support/files.h"

namespace yomikiri::test {
namespace {

std::string shell_word(const std::string& text) {
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

}  // namespace

std::string program_path() { return YOMIKIRI_PROGRAM; }

ProgramResult run_program(const std::vector<std::string>& arguments, const std::string& input) {
  std::string line = "exec $Y";
  for (const std::string& argument : arguments) line += " " + shell_word(argument);
  return run_in_shell(".", line, input);
}

ProgramResult run_in_shell(const std::filesystem::path& place, const std::string& line,
                           const std::string& input) {
  const TempDir folder;
  write_file(folder / "in", input);
  const std::string command = "IFS=; Y=" + shell_word(program_path()) + "; exec <" +
                              shell_word(folder / "in") + " >" + shell_word(folder / "out") +
                              " 2>" + shell_word(folder / "err") + "; cd " + shell_word(place) +
                              " && { " + line + "\n}";
  const int status = std::system(command.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(folder / "out", 256 * kMebibyte),
          read_file(folder / "err", 256 * kMebibyte)};
}

nlohmann::json run_for_json(std::vector<std::string> arguments, int exit_code) {
  arguments.emplace_back("--json");
  const ProgramResult result = run_program(arguments);
  EXPECT_EQ(result.exit_code, exit_code) << result.err;
  return nlohmann::json::parse(result.out);
}

}  // namespace yomikiri::test
