// The text of a checkpoint: a line for the job, then one for each finished unit. The format is in
// docs/deep-perft.md.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "perft/journal/job.h"

namespace yomikiri::perft {

// Writes and reads the lines of one job. Lines are written with their ending and read without.
class JournalFormat {
 public:
  explicit JournalFormat(Job job);

  // Throws InputError.
  static JournalFormat from_header(std::string_view line);

  const Job& job() const { return job_; }
  const std::string& header() const { return header_; }

  std::string write(const UnitResult& result) const;

  // Nothing for a line that is damaged or belongs to another job.
  std::optional<UnitResult> read(std::string_view line) const;

 private:
  Job job_;
  std::vector<Move> first_moves_;
  std::string header_;
  std::uint64_t header_checksum_;
};

struct Journal {
  struct BadLine {
    int number;  // From 1
    std::size_t offset;
  };

  std::filesystem::path path;
  std::optional<JournalFormat> format;  // Empty if not even the first line was finished
  std::vector<UnitResult> units;
  std::vector<BadLine> bad_lines;
  std::size_t whole_bytes = 0;  // Without a last line that was not finished
};

std::filesystem::path journal_path(const std::filesystem::path& checkpoint);

// Throws InputError, naming the file.
Journal read_journal(const std::filesystem::path& checkpoint);

// Throws InputError unless the journal counts what `job` does.
void refuse_other_count(const Journal& journal, const Job& job, bool same_splits);

std::string describe(const Journal& journal, Journal::BadLine line);

}  // namespace yomikiri::perft
