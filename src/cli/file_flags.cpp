#include "cli/file_flags.h"

#include <algorithm>

#include "base/io/file_guard.h"
#include "base/io/files.h"
#include "base/os/signals.h"

namespace yomikiri::cli {
namespace {

std::vector<std::string> given_texts(const Flag& flag) {
  if (auto* const* all = std::get_if<std::vector<std::string>*>(&flag.target)) return **all;
  if (auto* const* one = std::get_if<std::string*>(&flag.target)) return {**one};
  auto* const* maybe = std::get_if<std::optional<std::string>*>(&flag.target);
  return maybe != nullptr && **maybe ? std::vector{(*maybe)->value_or("")}
                                     : std::vector<std::string>();
}

bool is_main_output(const Flag& flag) { return flag.names == "-o,--output"; }
bool is_output(const Flag& flag) { return flag.use.is_output || is_main_output(flag); }

void add_inputs(const Flag& flag, FileGuard& guard) {
  for (const std::string& value : given_texts(flag)) {
    if (flag.use.files) {
      for (const std::filesystem::path& file : flag.use.files(value)) guard.add_input(file);
    } else if (flag.value_name == "FILE" || flag.value_name == "PATH") {
      guard.add_input(value);
    }
  }
}

// One that the command is to make, as another of its outputs.
bool lies_in_new_folder(const std::filesystem::path& file, const Command& command) {
  const auto normal = [](const std::filesystem::path& folder) {
    return std::filesystem::absolute(folder / ".").lexically_normal().string();
  };
  const std::string parent = normal(file.parent_path());
  const auto makes_parent = [&](const std::string& output) {
    return normal(output).starts_with(parent);
  };
  std::error_code absent;
  return !std::filesystem::exists(parent, absent) &&
         std::ranges::any_of(command.flags, [&](const Flag& flag) {
           return is_output(flag) && flag.use.content.empty() &&
                  std::ranges::any_of(given_texts(flag), makes_parent);
         });
}

void add_outputs(const Flag& flag, const Command& command, FileGuard& guard) {
  for (const std::string& file : given_texts(flag)) {
    guard.add_output(file);
    if (!is_stream(file)) os::hold_closed_pipe();
    if (flag.use.content.empty()) continue;
    check_extension(file, flag.use.content, flag.use.extensions);
    if (!lies_in_new_folder(file, command)) check_writable(file);
  }
}

}  // namespace

Flag writes(Flag flag, std::string_view content, std::vector<std::string_view> extensions) {
  flag.use.content = content;
  flag.use.extensions = std::move(extensions);
  return updates(std::move(flag));
}

Flag updates(Flag flag) {
  flag.use.is_output = true;
  return flag;
}

Flag reads(Flag flag, FileUse::Files files) {
  flag.use.files = std::move(files);
  return flag;
}

Flag superseded(Flag flag) {
  flag.use.is_superseded = true;
  return flag;
}

void guard_files(const Command& command) {
  FileGuard guard;
  guard.add_input(os::program_path());
  for (const bool is_main : {true, false}) {
    for (const Flag& flag : command.flags) {
      if (!is_output(flag) && flag.use.is_superseded != is_main) add_inputs(flag, guard);
    }
    for (const Flag& flag : command.flags) {
      if (is_output(flag) && is_main_output(flag) == is_main) add_outputs(flag, command, guard);
    }
  }
  guard.check_standard_output();
}

}  // namespace yomikiri::cli
