// A command described as data. Only program.cpp knows the flag parser, which is slow to compile.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace yomikiri::cli {

inline constexpr int kExitDone = 0;
inline constexpr int kExitFailed = 1;  // A comparison, or one input of a batch
inline constexpr int kExitBadInput = 2;

// What a flag does to the files that it names. See cli/file_flags.h.
struct FileUse {
  using Files = std::function<std::vector<std::filesystem::path>(const std::string& value)>;

  bool is_output = false;
  bool is_superseded = false;
  std::string_view content;
  std::vector<std::string_view> extensions;
  Files files;
};

struct Flag {
  // A bool is a switch; an optional stays empty unless given; a vector takes every use.
  using Target = std::variant<bool*, std::int64_t*, std::optional<std::int64_t>*, double*,
                              std::optional<double>*, std::string*, std::optional<std::string>*,
                              std::vector<std::string>*>;

  std::string names;       // "--depth", "-o,--output", or a bare word for a positional argument
  std::string value_name;  // "N", "FILE"; empty for a switch
  std::string help;
  Target target;
  double lowest = 0;  // The range of a number
  double highest = 1e15;
  FileUse use{};
};

struct Command {
  std::string name;
  std::string summary;
  std::string examples;  // And anything else for the foot of --help
  std::vector<Flag> flags;
  std::function<int()> run;  // Owns what the flags point to. Returns the exit code.
};

}  // namespace yomikiri::cli
