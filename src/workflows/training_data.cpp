#include "workflows/training_data.h"

#include <fmt/core.h>

#include <algorithm>

#include "train/data/samples.h"

namespace yomikiri::workflows {
namespace {

using kifu::Sample;

// A shard is small enough to hold, as games.
kifu::SampleSource samples_of_shard(const std::filesystem::path& path) {
  std::vector<train::ScoredGame> games;
  train::read_shard(path, [&](const train::ScoredGame& game) { games.push_back(game); });
  std::ranges::reverse(games);
  return [games = std::move(games), left = std::vector<Sample>()]() mutable {
    for (; left.empty() && !games.empty(); games.pop_back()) {
      left = train::samples_of(games.back());
      std::ranges::reverse(left);
    }
    if (left.empty()) return std::optional<Sample>();
    const std::optional<Sample> next = left.back();
    left.pop_back();
    return next;
  };
}

class SampleWriter {
 public:
  SampleWriter(const kifu::Conversion& job, const SampleChoice& choice, const ContentSink& sink)
      : job_(job), choice_(choice), sink_(sink) {}

  SamplesWritten write(TrainingInputs& inputs) {
    for (const kifu::RecordFile& input : job_.inputs) {
      std::unique_ptr<kifu::RecordReader> reader;
      kifu::SampleSource samples;
      try {
        if (job_.game) reader = inputs.games(input);
        if (!reader) samples = inputs.samples(input);
        if (!reader && !samples)
          reader = std::make_unique<kifu::RecordReader>(input.path, job_.warn);
      } catch (const InputError& error) {
        if (job_.inputs.size() == 1) throw;
        input.may_be_other_file() ? job_.warn(fmt::format("{}; it is left out", error.what()))
                                  : fail(error.what());
      }
      if (reader) add_games(*reader);
      while (const std::optional<Sample> sample = samples ? samples() : std::nullopt) add(*sample);
      ++files_done_;
    }
    sink_(bytes_);
    return written_;
  }

 private:
  void fail(const std::string& text) {
    ++written_.failures;
    job_.report_failure(text);
  }

  void add_games(kifu::RecordReader& reader) {
    do {
      try {
        add_game(job_.game ? reader.read_chosen_game(job_.game) : reader.next(), reader);
      } catch (const kifu::BadGame& error) {
        fail(error.what());
      }
    } while (!job_.game && !reader.done());
  }

  void add_game(const kifu::Record& record, const kifu::RecordReader& reader) {
    kifu::GameSamples made;
    try {
      made = kifu::samples_of(record, choice_.scored_only);
    } catch (const InputError& error) {
      return fail(fmt::format("{}, game {}: {}", reader.source(), reader.number(), error.what()));
    }
    written_.unfinished += made.is_finished ? 0 : 1;
    if (!made.is_finished && !choice_.keeps_unfinished) return;
    ++written_.games;
    written_.unscored += made.unscored;
    for (const Sample& sample : made.samples) add(sample);
  }

  void add(const Sample& sample) {
    append_sample(bytes_, sample, choice_.format);
    ++written_.positions;
    if (bytes_.size() < kUsualBlockBytes) return;
    sink_(bytes_);
    bytes_.clear();
    if (!job_.progress) return;
    job_.progress({"convert", "positions", files_done_ / static_cast<double>(job_.inputs.size()),
                   static_cast<double>(written_.positions)});
  }

  const kifu::Conversion& job_;
  const SampleChoice& choice_;
  const ContentSink& sink_;
  SamplesWritten written_;
  std::string bytes_;
  double files_done_ = 0;
};

}  // namespace

class TrainingInputs::RecordStream {
 public:
  // A file whose first record is bad, or most of its first few, is taken for one of another kind.
  RecordStream(TrainingInputs& owner, const std::filesystem::path& path, kifu::SampleFormat format)
      : owner_(&owner),
        name_(input_name(path)),
        format_(format),
        source_(bytes_of_file(path, 0, kBlockRecords * record_bytes(format))),
        block_(source_()) {
    Sample first;
    const std::string_view fault = block_.size() < record_bytes(format)
                                       ? "is not whole"
                                       : read_sample(block_.data(), format, first);
    if (!fault.empty()) {
      throw InputError(
          fmt::format("{}: as {}, its first record {}", name_, title_of(format), fault));
    }
    if (starts_mostly_bad()) {
      throw InputError(
          fmt::format("{}: as {}, most of its first records are bad", name_, title_of(format)));
    }
  }

  std::optional<Sample> next() {
    const std::size_t size = record_bytes(format_);
    for (Sample sample;;) {
      if (block_.empty()) block_ = source_();
      if (block_.empty()) return std::nullopt;
      const std::string_view record = block_.substr(0, size);
      block_.remove_prefix(record.size());
      ++number_;
      const std::string_view fault =
          record.size() < size ? "is not whole" : read_sample(record.data(), format_, sample);
      if (fault.empty()) return sample;
      owner_->note_bad_record(fmt::format("{}: record {} {}", name_, number_, fault));
    }
  }

 private:
  static constexpr std::size_t kBlockRecords = 4096;

  // The start position in one format happens to be a possible one in the other.
  bool starts_mostly_bad() const {
    constexpr std::size_t kLookedAt = 16;
    const std::size_t size = record_bytes(format_);
    const std::size_t count = std::min(block_.size() / size, kLookedAt);
    std::size_t bad = 0;
    for (std::size_t i = 0; i < count; ++i) {
      Sample sample;
      bad += read_sample(&block_[i * size], format_, sample).empty() ? 0 : 1;
    }
    return 2 * bad > count;
  }

  TrainingInputs* owner_;
  std::string name_;
  kifu::SampleFormat format_;
  ByteSource source_;
  std::string_view block_;
  std::int64_t number_ = 0;
};

void TrainingInputs::note_bad_record(const std::string& text) {
  constexpr int kMostNamed = 10;
  if (++bad_records_ <= kMostNamed) report_failure_(text);
}

kifu::SampleSource TrainingInputs::samples(const kifu::RecordFile& file) {
  if (train::is_shard_file(file.path)) return samples_of_shard(file.path);
  const auto format = format_ ? format_ : kifu::sample_format_of(file.path);
  if (!format) return {};
  return [stream = std::make_shared<RecordStream>(*this, file.path, *format)] {
    return stream->next();
  };
}

std::unique_ptr<kifu::RecordReader> TrainingInputs::games(const kifu::RecordFile& file) {
  kifu::SampleSource source = samples(file);
  if (!source) return nullptr;
  const kifu::RecordReader::RecordSource more =
      [joiner = std::make_shared<kifu::GameJoiner>(std::move(source))] { return joiner->next(); };
  return std::make_unique<kifu::RecordReader>(more, input_name(file.path), report_failure_);
}

SamplesWritten write_samples(const kifu::Conversion& job, TrainingInputs& inputs,
                             const SampleChoice& choice, const ContentSink& sink) {
  return SampleWriter(job, choice, sink).write(inputs);
}

}  // namespace yomikiri::workflows
