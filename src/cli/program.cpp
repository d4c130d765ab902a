#include "cli/program.h"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <exception>
#include <new>

#include "base/build_info.h"
#include "base/os/out_of_memory.h"
#include "base/os/signals.h"
#include "base/text.h"
#include "cli/file_flags.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

constexpr const char* kOutOfMemory =
    "yomikiri: out of memory; try a smaller --hash or fewer --threads\n";

// Numbers are read here, in decimal alone: the parser's own reading takes "010" for eight.
template <typename Number>
Number read_flag_number(const Flag& flag, const std::string& text) {
  const std::optional<Number> number = parse_number<Number>(trim(text));
  const auto value = static_cast<double>(number.value_or(0));
  if (!number || !(value >= flag.lowest && value <= flag.highest)) {
    throw InputError(fmt::format("{} must be a {} from {} to {}, not {}", flag.names,
                                 std::is_integral_v<Number> ? "whole number" : "number",
                                 flag.lowest, flag.highest, quote(text)));
  }
  return *number;
}

struct FlagReader {
  const Flag& flag;
  const std::string& text;

  void operator()(bool* target) const { *target = true; }
  void operator()(std::string* target) const { *target = text; }
  void operator()(std::vector<std::string>* target) const { target->push_back(text); }
  void operator()(std::int64_t* target) const {
    *target = read_flag_number<std::int64_t>(flag, text);
  }
  void operator()(double* target) const { *target = read_flag_number<double>(flag, text); }
  template <typename Value>
  void operator()(std::optional<Value>* target) const {
    (*this)(&target->emplace());
  }
};

void add_flag(CLI::App& app, const Flag& flag) {
  if (bool* const* target = std::get_if<bool*>(&flag.target)) {
    app.add_flag_callback(
        flag.names, [on = *target] { *on = true; }, flag.help);
    return;
  }
  const auto read = [&flag](const CLI::results_t& texts) {
    for (const std::string& text : texts) std::visit(FlagReader{flag, text}, flag.target);
    return true;
  };
  CLI::Option* option = app.add_option(flag.names, CLI::callback_t(read), flag.help);
  option->type_name(flag.value_name);
  if (std::holds_alternative<std::vector<std::string>*>(flag.target)) {
    option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    if (!flag.names.starts_with('-')) option->expected(1, -1)->allow_extra_args();
  }
}

}  // namespace

int run_command_line(const Program& program, const std::vector<std::string>& arguments) {
  CLI::App app(program.summary, program.name);
  app.set_version_flag("--version", fmt::format("Yomikiri {} ({})", version(), instruction_set()));
  app.footer("Example:\n  " + program.example + "\n\nEach command has a --help of its own.");
  app.require_subcommand(0, 1);

  for (const Command& command : program.commands) {
    CLI::App* parser = app.add_subcommand(command.name, command.summary);
    parser->footer("Examples:\n" + command.examples);
    for (const Flag& flag : command.flags) add_flag(*parser, flag);
  }
  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend() - 1));
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kExitDone : kExitBadInput;
  }
  for (const Command& command : program.commands) {
    if (!app.got_subcommand(command.name)) continue;
    guard_files(command);
    return command.run();
  }
  throw InputError(fmt::format("no command was given; see {} --help", program.name));
}

int exit_code_of(const std::function<int()>& run) {
  os::exit_when_memory_runs_out(kOutOfMemory, kExitBadInput);
  try {
    const int exit_code = run();
    os::end_if_signalled();
    if (std::ferror(stdout) == 0) return exit_code;
    std::fputs("yomikiri: cannot write to standard output\n", stderr);
  } catch (const std::bad_alloc&) {
    std::fputs(kOutOfMemory, stderr);
  } catch (const InputError& error) {
    std::fprintf(stderr, "yomikiri: %s\n", error.what());
  } catch (const std::exception& error) {
    os::end_if_signalled();  // Printing to a closed pipe throws, as does an interrupted wait.
    std::fprintf(stderr, "yomikiri: %s\n", error.what());
  }
  return kExitBadInput;
}

}  // namespace yomikiri::cli
