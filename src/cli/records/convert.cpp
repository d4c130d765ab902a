#include <fmt/core.h>

#include <memory>

#include "base/io/files.h"
#include "base/os/system.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/common/messages.h"
#include "cli/common/record_files.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

struct ConvertFlags {
  std::optional<std::string> file;
  std::optional<std::string> to;
  std::optional<std::string> output;
  std::optional<std::int64_t> game;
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
  const bool unicode = flags.output
                           ? extension == kifu::Format::kKifu || extension == kifu::Format::kKi2u
                           : os::is_terminal(stdout);
  if (unicode && format == kifu::Format::kKif) return kifu::Format::kKifu;
  return unicode && format == kifu::Format::kKi2 ? kifu::Format::kKi2u : *format;
}

int run_convert(ConvertFlags flags) {
  if (flags.output == "-") flags.output.reset();
  if (!flags.file) throw InputError("convert needs a FILE, or - for standard input");
  const kifu::Format format = target_format(flags);
  const kifu::Reading reading = read_and_warn(*flags.file);
  const kifu::Written written =
      !flags.game && kifu::holds_several_games(format)
          ? kifu::write_records(reading.games, format)
          : kifu::write_record(chosen_game(reading, *flags.file, flags.game), format);
  print_warnings(written.warnings);
  if (flags.output) {
    write_file(*flags.output, written.bytes);
  } else {
    std::fwrite(written.bytes.data(), 1, written.bytes.size(), stdout);
  }
  return kExitDone;
}

}  // namespace

Command convert_command() {
  const auto flags = std::make_shared<ConvertFlags>();
  return {"convert",
          "Convert a game record between KIF, KI2, CSA, JKF and USI",
          "  yomikiri convert game.kif --to usi\n"
          "  yomikiri convert game.csa -o game.kifu\n\n"
          "The input's format and encoding are told from its content. kif and ki2 are written in\n"
          "CP932 (but not to a terminal), and the others in UTF-8.",
          {{"record", "FILE", "The record, or - for standard input", &flags->file},
           {"--to", "FORMAT", "kif, kifu, ki2, ki2u, csa, jkf or usi (default: as -o ends)",
            &flags->to},
           {"-o,--output", "FILE", "Write here, not to standard output", &flags->output},
           game_flag(flags->game)},
          [flags] { return run_convert(*flags); }};
}

}  // namespace yomikiri::cli
