#pragma once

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

// Runs it with --json, and expects `exit_code`.
nlohmann::json run_for_json(std::vector<std::string> arguments, int exit_code = 0);

}  // namespace yomikiri::test
