#include <fmt/core.h>

#include <memory>

#include "base/io/files.h"
#include "base/os/system.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/common/common_flags.h"
#include "cli/common/messages.h"
#include "cli/common/progress_bar.h"
#include "cli/common/record_files.h"
#include "cli/file_flags.h"
#include "kifu/conversion.h"
#include "kifu/write.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

struct ConvertFlags {
  std::vector<std::string> paths;
  std::optional<std::string> to;
  std::optional<std::string> output;
  std::optional<std::int64_t> game;
  bool progress = false;
};

kifu::Format target_format(const ConvertFlags& flags) {
  const std::optional<kifu::Format> format =
      flags.to ? kifu::format_named(*flags.to)
               : kifu::format_of_extension(flags.output.value_or(""));
  if (!format) {
    throw InputError(fmt::format("--to must be kif, kifu, ki2, ki2u, csa, jkf or usi{}",
                                 flags.to ? ", not " + quote(*flags.to) : ""));
  }
  // CP932 would be unreadable on a terminal, and wrong under the extensions that promise UTF-8.
  const std::optional<kifu::Format> extension =
      kifu::format_of_extension(flags.output.value_or(""));
  // "kif" and "kifu" differ only in their encoding, as do "ki2" and "ki2u".
  if (extension && name_of(*extension).substr(0, 3) != name_of(*format).substr(0, 3)) {
    throw InputError(fmt::format("--to {} does not fit the name {}", name_of(*format),
                                 quote(flags.output.value_or(""))));
  }
  const bool unicode = flags.output
                           ? extension == kifu::Format::kKifu || extension == kifu::Format::kKi2u
                           : os::is_terminal(stdout);
  if (unicode && format == kifu::Format::kKif) return kifu::Format::kKifu;
  return unicode && format == kifu::Format::kKi2 ? kifu::Format::kKi2u : *format;
}

// Several inputs are joined where the output's name says that it is a file.
bool writes_folder(const ConvertFlags& flags, bool is_batch) {
  if (!flags.output) return false;
  std::error_code absent;
  const std::filesystem::file_status status = std::filesystem::status(*flags.output, absent);
  if (std::filesystem::exists(status)) return std::filesystem::is_directory(status);
  return !std::filesystem::path(*flags.output).has_filename() ||
         (is_batch && !kifu::format_of_extension(*flags.output));
}

kifu::Converted convert_to_one_output(const kifu::Conversion& job, const ConvertFlags& flags) {
  if (job.inputs.size() > 1 && !kifu::holds_several_games(job.format)) {
    throw InputError(
        fmt::format("a {} file holds one game; give a folder to -o, and a format to --to",
                    name_of(job.format)));
  }
  if (!flags.output) {
    return kifu::convert_joined(
        job, [](std::string_view bytes) { std::fwrite(bytes.data(), 1, bytes.size(), stdout); });
  }
  check_record_output(*flags.output);
  kifu::Converted converted;
  write_file_in_parts(
      *flags.output, [&](const ContentSink& sink) { converted = kifu::convert_joined(job, sink); });
  return converted;
}

int run_convert(ConvertFlags flags) {
  if (flags.output == "-") flags.output.reset();
  if (flags.paths.empty()) throw InputError("convert needs a FILE, or - for standard input");
  ProgressBar bar(flags.progress);
  const auto tell = [&](const std::string& text) {
    bar.clear();
    print_problem(text);
  };
  kifu::Conversion job{.inputs = {},
                       .format = target_format(flags),
                       .game = flags.game,
                       .warn = [&](const std::string& text) { tell("warning: " + text); },
                       .report_failure = tell,
                       .progress = flags.output ? bar.callback() : nullptr};
  job.inputs = kifu::list_record_files(flags.paths, job.warn, flags.output.value_or(""));
  if (job.inputs.empty()) throw InputError("give a game record, or a folder that holds some");
  const bool is_batch = job.inputs.size() > 1 || job.inputs.front().is_in_folder;
  const kifu::Converted converted = flags.output && writes_folder(flags, is_batch)
                                        ? kifu::convert_into_folder(job, *flags.output)
                                        : convert_to_one_output(job, flags);
  if (converted.failures == 0) return kExitDone;
  tell(fmt::format("games converted: {}; games or files that failed: {}",
                   group_digits(converted.games), group_digits(converted.failures)));
  return kExitFailed;
}

}  // namespace

Command convert_command() {
  const auto flags = std::make_shared<ConvertFlags>();
  return {
      "convert",
      "Convert game records between KIF, KI2, CSA, JKF and USI",
      "  yomikiri convert game.kif --to usi\n"
      "  yomikiri convert game.csa -o game.kifu\n"
      "  yomikiri convert games/ more.csa -o converted/ --to kifu\n"
      "  yomikiri convert games/ -o all.csa\n\n"
      "The input's format and encoding are told from its content, and may also be PSN. kif and\n"
      "ki2 are written in CP932 (but not to a terminal), and the others in UTF-8.",
      {reads({"records", "FILE", "Game records, folders of them, or - for standard input",
              &flags->paths},
             record_files_of),
       {"--to", "FORMAT", "kif, kifu, ki2, ki2u, csa, jkf or usi (default: as -o ends)",
        &flags->to},
       {"-o,--output", "FILE", "Write to this file or folder, not to standard output",
        &flags->output},
       game_flag(flags->game),
       progress_flag(flags->progress)},
      [flags] { return run_convert(*flags); }};
}

}  // namespace yomikiri::cli
