#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace yomikiri::test {

struct ProgramResult {
  int exit_code;
  std::string out;
  std::string err;
};

// The yomikiri program of this build.
std::string program_path();

// Runs it to its end, with `input` as its standard input.
ProgramResult run_program(const std::vector<std::string>& arguments, const std::string& input = "");

// The same within a shell's line, as in: run_in_shell(folder, "ulimit -f 1; $Y show | head -1").
ProgramResult run_in_shell(const std::filesystem::path& place, const std::string& line,
                           const std::string& input = "");

// Runs it with --json, and expects `exit_code`.
nlohmann::json run_for_json(std::vector<std::string> arguments, int exit_code = 0);

}  // namespace yomikiri::test
