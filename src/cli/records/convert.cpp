#include <fmt/core.h>

#include <memory>

#include "base/io/file_guard.h"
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
#include "workflows/training_data.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

struct ConvertFlags {
  std::vector<std::string> paths;
  std::optional<std::string> to;
  std::optional<std::string> output;
  std::optional<std::string> from;
  std::optional<std::int64_t> game;
  bool scored_only = false;
  bool keeps_unfinished = false;
  bool progress = false;
};

kifu::Format target_format(const ConvertFlags& flags) {
  const std::optional<kifu::Format> format =
      flags.to ? kifu::format_named(*flags.to)
               : kifu::format_of_extension(flags.output.value_or(""));
  if (!format) {
    throw InputError(fmt::format("--to must be kif, kifu, ki2, ki2u, csa, jkf, usi, psv or hcpe{}",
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

void print_bytes(std::string_view bytes) { std::fwrite(bytes.data(), 1, bytes.size(), stdout); }

kifu::Converted convert_to_one_output(const kifu::Conversion& job, const ConvertFlags& flags) {
  if (job.inputs.size() > 1 && !kifu::holds_several_games(job.format)) {
    throw InputError(
        fmt::format("a {} file holds one game; give a folder to -o, and a format to --to",
                    name_of(job.format)));
  }
  if (!flags.output) return kifu::convert_joined(job, print_bytes);
  check_record_output(*flags.output);
  kifu::Converted converted;
  write_file_in_parts(
      *flags.output, [&](const ContentSink& sink) { converted = kifu::convert_joined(job, sink); });
  return converted;
}

void check_sample_output(const std::optional<std::string>& output, kifu::SampleFormat format) {
  if (!output) {
    if (os::is_terminal(stdout)) throw InputError("training records are no text; give -o a file");
    return;
  }
  if (std::error_code absent; std::filesystem::is_directory(*output, absent) ||
                              !std::filesystem::path(*output).has_filename()) {
    throw InputError("training records go into one file; give -o its name, not a folder");
  }
  const std::array<std::string_view, 1> extension = {format == kifu::SampleFormat::kPsv ? ".psv"
                                                                                        : ".hcpe"};
  check_extension(*output, title_of(format), extension);
  check_writable(*output);
}

kifu::Converted convert_to_samples(const kifu::Conversion& job, workflows::TrainingInputs& inputs,
                                   kifu::SampleFormat format, const ConvertFlags& flags) {
  check_sample_output(flags.output, format);
  workflows::SamplesWritten written;
  const auto produce = [&](const ContentSink& sink) {
    written = write_samples(job, inputs, {format, flags.scored_only, flags.keeps_unfinished}, sink);
    if (written.unfinished > 0 && !flags.keeps_unfinished) {
      job.warn(fmt::format(
          "games without a result, which are left out: {}; --keep-unfinished writes them as draws",
          group_digits(written.unfinished)));
    }
    if (written.unscored > 0 && !flags.scored_only) {
      job.warn(fmt::format(
          "positions without a score, which get 0: {} of {}; --scored-only leaves them out",
          group_digits(written.unscored), group_digits(written.positions)));
    }
    if (written.positions == 0) throw InputError("there is no position to write");
  };
  flags.output ? write_file_in_parts(*flags.output, produce) : produce(print_bytes);
  return written;
}

kifu::Converted convert_to_records(kifu::Conversion job, workflows::TrainingInputs& inputs,
                                   const ConvertFlags& flags) {
  job.open_binary = [&](const kifu::RecordFile& file) { return inputs.games(file); };
  const bool is_batch = job.inputs.size() > 1 || job.inputs.front().is_in_folder;
  return flags.output && writes_folder(flags, is_batch)
             ? kifu::convert_into_folder(job, *flags.output)
             : convert_to_one_output(job, flags);
}

int run_convert(ConvertFlags flags) {
  if (flags.output == "-") flags.output.reset();
  if (flags.paths.empty()) throw InputError("convert needs a FILE, or - for standard input");
  const auto from = kifu::sample_format_named(flags.from.value_or(""));
  if (flags.from && !from)
    throw InputError("--from must be psv or hcpe, not " + quote(*flags.from));
  const auto to_samples = flags.to ? kifu::sample_format_named(*flags.to)
                                   : kifu::sample_format_of(flags.output.value_or(""));
  if (!to_samples && (flags.scored_only || flags.keeps_unfinished)) {
    throw InputError("--scored-only and --keep-unfinished are for --to psv and --to hcpe");
  }
  ProgressBar bar(flags.progress);
  const auto tell = [&](const std::string& text) {
    bar.clear();
    print_problem(text);
  };
  kifu::Conversion job{.inputs = {},
                       .format = to_samples ? kifu::Format{} : target_format(flags),
                       .game = flags.game,
                       .warn = [&](const std::string& text) { tell("warning: " + text); },
                       .report_failure = tell,
                       .progress = flags.output ? bar.callback() : nullptr};
  job.inputs = kifu::list_record_files(flags.paths, job.warn, flags.output.value_or(""));
  if (job.inputs.empty()) throw InputError("give a game record, or a folder that holds some");
  workflows::TrainingInputs inputs(from, tell);
  const kifu::Converted converted = to_samples ? convert_to_samples(job, inputs, *to_samples, flags)
                                               : convert_to_records(job, inputs, flags);
  if (inputs.bad_records() > 0) {
    tell(fmt::format("training records that failed: {}", group_digits(inputs.bad_records())));
  }
  if (converted.failures > 0) {
    tell(fmt::format("games converted: {}; games or files that failed: {}",
                     group_digits(converted.games), group_digits(converted.failures)));
  }
  return converted.failures + inputs.bad_records() == 0 ? kExitDone : kExitFailed;
}

}  // namespace

Command convert_command() {
  const auto flags = std::make_shared<ConvertFlags>();
  return {
      "convert",
      "Convert game records and training data",
      "  yomikiri convert game.kif --to usi\n"
      "  yomikiri convert game.csa -o game.kifu\n"
      "  yomikiri convert games/ more.csa -o converted/ --to kifu\n"
      "  yomikiri convert games/ -o all.csa\n"
      "  yomikiri convert games/ --to hcpe -o games.hcpe\n\n"
      "The input's format and encoding are told from its content, and may also be PSN. kif and\n"
      "ki2 are written in CP932 (but not to a terminal), and the others in UTF-8. Training data "
      "is\n"
      "told by its name: .psv or .bin (PackedSfenValue), .hcpe, or a .shard of selfplay.",
      {reads({"records", "FILE", "Game records, folders of them, or - for standard input",
              &flags->paths},
             record_files_of),
       {"--to", "FORMAT", "kif, kifu, ki2, ki2u, csa, jkf, usi, psv or hcpe (default: as -o ends)",
        &flags->to},
       {"-o,--output", "FILE", "Write to this file or folder, not to standard output",
        &flags->output},
       {"--from", "FORMAT", "psv or hcpe: read the inputs so, whatever their names", &flags->from},
       {"--scored-only", "", "To psv or hcpe: leave out positions with no score",
        &flags->scored_only},
       {"--keep-unfinished", "", "To psv or hcpe: write games with no result as draws",
        &flags->keeps_unfinished},
       game_flag(flags->game),
       progress_flag(flags->progress)},
      [flags] { return run_convert(*flags); }};
}

}  // namespace yomikiri::cli
