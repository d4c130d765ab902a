// Conversions to and from training data. A bad record, game or file among others costs only itself.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "kifu/conversion.h"
#include "kifu/training/games.h"

namespace yomikiri::workflows {

// Opens shards and files of training records, which are known by their names unless `format` is
// given. It must outlive what it returns. Everything here throws InputError.
class TrainingInputs {
 public:
  TrainingInputs(std::optional<kifu::SampleFormat> format, kifu::WarningSink report_failure)
      : format_(format), report_failure_(std::move(report_failure)) {}

  // These give nothing for any other file.
  kifu::SampleSource samples(const kifu::RecordFile& file);
  std::unique_ptr<kifu::RecordReader> games(const kifu::RecordFile& file);

  std::int64_t bad_records() const { return bad_records_; }

 private:
  class RecordStream;

  void note_bad_record(const std::string& text);

  std::optional<kifu::SampleFormat> format_;
  kifu::WarningSink report_failure_;
  std::int64_t bad_records_ = 0;
};

struct SampleChoice {
  kifu::SampleFormat format = kifu::SampleFormat::kPsv;
  bool scored_only = false;
  bool keeps_unfinished = false;  // As draws
};

struct SamplesWritten : kifu::Converted {
  std::int64_t positions = 0;
  std::int64_t unscored = 0;    // Positions, whether or not they were written
  std::int64_t unfinished = 0;  // Games, likewise
};

// The positions of all the inputs, of which there may be none. `job.format` is not used.
SamplesWritten write_samples(const kifu::Conversion& job, TrainingInputs& inputs,
                             const SampleChoice& choice, const ContentSink& sink);

}  // namespace yomikiri::workflows
