#include "kifu/conversion.h"

#include <fmt/core.h>

#include <memory>

#include "base/text.h"
#include "kifu/write.h"

namespace yomikiri::kifu {
namespace {

namespace fs = std::filesystem;

bool have_same_bytes(const fs::path& one, const fs::path& other) {
  std::error_code error;
  if (fs::file_size(one, error) != fs::file_size(other, error)) return false;
  const ByteSource first = bytes_of_file(one);
  const ByteSource second = bytes_of_file(other);
  while (true) {
    const std::string_view block = first();
    if (block != second()) return false;
    if (block.empty()) return true;
  }
}

class RecordConverter {
 public:
  explicit RecordConverter(const Conversion& job) : job_(job) {
    for (const RecordFile& input : job.inputs) {
      std::error_code unknown;
      if (const auto bytes = fs::file_size(input.path, unknown); !unknown) all_bytes_ += bytes;
    }
  }

  Converted join(const ContentSink& sink) {
    for (const RecordFile& input : job_.inputs) {
      const std::unique_ptr<RecordReader> reader = open(input);
      if (!reader) continue;
      if (holds_several_games(job_.format) || job_.game) {
        write_all(*reader, sink, result_.games == 0);
      } else {
        sink(bytes_of(reader->read_chosen_game(), *reader, true));
      }
    }
    if (result_.games == 0) throw InputError("no game could be read");
    return result_;
  }

  Converted fill(const fs::path& folder) {
    make_folder(folder);
    for (const RecordFile& input : job_.inputs) {
      try {
        if (const auto reader = open(input)) write_files(*reader, input, folder / input.name);
      } catch (const InputError& error) {
        note_failure(error, job_.inputs.size() == 1 && !input.is_in_folder && result_.games == 0);
      }
    }
    return result_;
  }

 private:
  void note_failure(const InputError& error, bool is_all_there_is) {
    if (is_all_there_is) throw error;
    ++result_.failures;
    job_.report_failure(error.what());
  }

  // Null if it is no record.
  std::unique_ptr<RecordReader> open(const RecordFile& input) {
    try {
      if (auto reader = job_.open_binary ? job_.open_binary(input) : nullptr) return reader;
      const ByteSource counted = [this, source = bytes_of_file(input.path)] {
        const std::string_view block = source();
        bytes_read_ += block.size();
        return block;
      };
      return std::make_unique<RecordReader>(counted, input_name(input.path), job_.warn);
    } catch (const InputError& error) {
      if (input.may_be_other_file()) {
        job_.warn(fmt::format("{}; it is left out", error.what()));
      } else {
        note_failure(error, job_.inputs.size() == 1);
      }
      return nullptr;
    }
  }

  // Empty when no more is wanted, or is there.
  std::optional<Record> next_game(RecordReader& reader) {
    while (!reader.done() && (!job_.game || reader.number() == 0)) {
      try {
        return job_.game ? reader.read_chosen_game(job_.game) : reader.next();
      } catch (const BadGame& error) {
        const bool is_only_game = job_.game || (reader.number() == 1 && reader.done());
        note_failure(error, is_only_game && job_.inputs.size() == 1);
      }
    }
    return std::nullopt;
  }

  std::string bytes_of(const Record& record, const RecordReader& reader, bool is_first) {
    Written written = write_next_record(record, job_.format, is_first);
    const bool is_alone = reader.number() == 1 && reader.done();
    for (const std::string& warning : written.warnings) {
      job_.warn(fmt::format("{}{}: {}", reader.source(),
                            is_alone ? "" : fmt::format(", game {}", reader.number()), warning));
    }
    ++result_.games;
    if (job_.progress) {
      job_.progress({"convert", "games", all_bytes_ > 0 ? bytes_read_ / (all_bytes_ + 1.0) : 0,
                     static_cast<double>(result_.games)});
    }
    return std::move(written.bytes);
  }

  void write_all(RecordReader& reader, const ContentSink& sink, bool is_first) {
    for (; const std::optional<Record> record = next_game(reader); is_first = false) {
      sink(bytes_of(*record, reader, is_first));
    }
  }

  void write_files(RecordReader& reader, const RecordFile& input, fs::path stem) {
    stem.replace_extension();
    while (const std::optional<Record> record = next_game(reader)) {
      const bool is_split =
          !holds_several_games(job_.format) && (reader.number() > 1 || !reader.done());
      const std::string number = is_split ? fmt::format("-{:06}", reader.number()) : "";
      write_under_free_name(stem.string() + number, input, [&](const ContentSink& sink) {
        sink(bytes_of(*record, reader, true));
        if (holds_several_games(job_.format)) write_all(reader, sink, false);
      });
    }
  }

  // Converting the same thing again adds no file.
  void write_under_free_name(const std::string& stem, const RecordFile& input,
                             const std::function<void(const ContentSink&)>& produce) const {
    const auto path_of = [&](int copy) {
      return fs::path(fmt::format("{}{}.{}", stem, copy > 1 ? fmt::format("-{}", copy) : "",
                                  name_of(job_.format)));
    };
    std::error_code absent;
    if (fs::equivalent(path_of(1), input.path, absent)) {
      throw InputError(fmt::format("'{}' is an input, and is never written; choose another folder",
                                   input.path.string()));
    }
    int copy = 1;
    while (fs::exists(fs::symlink_status(path_of(copy), absent))) ++copy;
    make_folder(path_of(copy).parent_path());
    write_file_in_parts(path_of(copy), produce);
    for (int earlier = 1; earlier < copy; ++earlier) {
      if (have_same_bytes(path_of(earlier), path_of(copy)) && fs::remove(path_of(copy), absent))
        return;
    }
    if (copy > 1) {
      job_.warn(fmt::format("{} is written as {}, because {} holds something else",
                            input.path.string(), path_of(copy).string(), path_of(1).string()));
    }
  }

  const Conversion& job_;
  Converted result_;
  std::uint64_t all_bytes_ = 0;
  std::uint64_t bytes_read_ = 0;
};

}  // namespace

Converted convert_joined(const Conversion& job, const ContentSink& sink) {
  return RecordConverter(job).join(sink);
}

Converted convert_into_folder(const Conversion& job, const fs::path& folder) {
  return RecordConverter(job).fill(folder);
}

}  // namespace yomikiri::kifu
