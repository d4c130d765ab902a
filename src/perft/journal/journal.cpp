#include "perft/journal/journal.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/io/checksum.h"
#include "base/io/files.h"
#include "base/text.h"
#include "shogi/text/names.h"
#include "shogi/text/sfen.h"
#include "yomikiri/error.h"

namespace yomikiri::perft {
namespace {

constexpr std::string_view kJournalMagic = "yomikiri-perft\t";
constexpr std::string_view kJournalVersion = "1";
constexpr std::size_t kMaxJournalBytes = 1024 * kMebibyte;

std::string seal(const std::string& text, std::uint64_t start) {
  return fmt::format("{}\t{:016x}\n", text, checksum(text, start));
}

// The fields of a line whose checksum is right; otherwise none.
std::vector<std::string_view> unseal(std::string_view line, std::uint64_t start) {
  const std::size_t tab = line.rfind('\t');
  if (tab == std::string_view::npos) return {};
  const std::string_view text = line.substr(0, tab);
  if (line.substr(tab + 1) != fmt::format("{:016x}", checksum(text, start))) return {};
  return split(text, '\t');
}

int number_within(std::string_view text, int lowest, int highest) {
  const std::optional<int> number = parse_number<int>(text);
  if (number && *number >= lowest && *number <= highest) return *number;
  throw InputError(fmt::format("{} is not from {} to {}", quote(text), lowest, highest));
}

Split read_split(std::string_view text, int depth) {
  const std::vector<std::string_view> parts = split(text, ':');
  if (parts.size() != 3) throw InputError(fmt::format("{} is not a split", quote(text)));
  return {number_within(parts[0], 1, std::max(depth - 1, 1)), number_within(parts[1], 1, kMaxUnits),
          number_within(parts[2], 0, 1) == 1};
}

std::optional<Counts> read_counts(std::span<const std::string_view> numbers, Columns columns) {
  if (numbers.size() != named_columns(columns).size()) return std::nullopt;
  Counts counts;
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const std::optional<Count> count = parse_count(numbers[index]);
    if (!count) return std::nullopt;
    counts.*kNamedColumns[index].member = *count;
  }
  return counts;
}

}  // namespace

JournalFormat::JournalFormat(Job job) : job_(std::move(job)), first_moves_(first_moves(job_.root)) {
  std::string text = fmt::format("{}{}\t{}\t{}", kJournalMagic, kJournalVersion, to_sfen(job_.root),
                                 job_.columns == Columns::kAll ? "all" : "nodes");
  for (const auto& [ply, units, grouped] : job_.splits) {
    text += fmt::format("\t{}:{}:{:d}", ply, units, grouped);
  }
  header_ = seal(text, checksum(""));
  header_checksum_ = checksum(text);
}

JournalFormat JournalFormat::from_header(std::string_view line) {
  if (!line.starts_with(kJournalMagic)) throw InputError("it is not a perft journal");
  if (const std::string_view version = split(line, '\t')[1]; version != kJournalVersion) {
    throw InputError(fmt::format("its format is version {}, and this program reads version {}",
                                 quote(version), kJournalVersion));
  }
  constexpr std::size_t kFirstSplit = 4;
  const std::vector<std::string_view> fields = unseal(line, checksum(""));
  if (fields.size() <= kFirstSplit) throw InputError("its first line is damaged");
  Job job{parse_sfen(fields[2]), fields[3] == "all" ? Columns::kAll : Columns::kNodes, {}};
  for (const std::string_view text : std::span(fields).subspan(kFirstSplit)) {
    job.splits.push_back(read_split(text, job.depth() + 1));
    check_depth(job.depth());
  }
  return JournalFormat(std::move(job));
}

std::string JournalFormat::write(const UnitResult& result) const {
  std::string text = fmt::format("{}\t{}\t{}", result.depth, result.unit,
                                 static_cast<std::int64_t>(result.seconds * 1e6));
  for (const auto& [branch, counts] : result.branches) {
    text += "\t" + to_usi(first_moves_[branch]);
    for (const NamedColumn& column : named_columns(job_.columns)) {
      text += " " + to_string(counts.*column.member);
    }
  }
  return seal(text, header_checksum_);
}

std::optional<UnitResult> JournalFormat::read(std::string_view line) const {
  constexpr std::size_t kFirstBranch = 3;
  const std::vector<std::string_view> fields = unseal(line, header_checksum_);
  if (fields.size() < kFirstBranch) return std::nullopt;
  UnitResult result{parse_number<int>(fields[0]).value_or(0),
                    parse_number<int>(fields[1]).value_or(-1),
                    static_cast<double>(parse_number<std::int64_t>(fields[2]).value_or(0)) / 1e6,
                    {}};
  if (result.depth < 1 || result.depth > job_.depth()) return std::nullopt;
  if (result.unit < 0 || result.unit >= job_.split(result.depth).units) return std::nullopt;
  for (const std::string_view field : std::span(fields).subspan(kFirstBranch)) {
    const std::vector<std::string_view> words = split(field, ' ');
    const auto move = std::ranges::find(first_moves_, parse_usi_move(words[0]).value_or(Move{}));
    const std::optional<Counts> counts = read_counts(std::span(words).subspan(1), job_.columns);
    if (move == first_moves_.end() || !counts) return std::nullopt;
    result.branches.emplace_back(static_cast<int>(move - first_moves_.begin()), *counts);
  }
  return result;
}

std::filesystem::path journal_path(const std::filesystem::path& checkpoint) {
  return checkpoint / "journal.tsv";
}

Journal read_journal(const std::filesystem::path& checkpoint) {
  Journal journal;
  journal.path = journal_path(checkpoint);
  const std::string text = read_file(journal.path, kMaxJournalBytes);
  const std::size_t last_ending = text.find_last_of("\r\n");
  if (last_ending == std::string::npos &&
      (text.starts_with(kJournalMagic) || kJournalMagic.starts_with(text))) {
    return journal;
  }
  journal.whole_bytes = last_ending == std::string::npos ? text.size() : last_ending + 1;
  const auto lines = split_lines(std::string_view(text).substr(0, journal.whole_bytes));
  try {
    journal.format = JournalFormat::from_header(lines.empty() ? "" : trim(lines[0]));
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot use '{}': {}", journal.path.string(), error.what()));
  }
  for (std::size_t index = 1; index < lines.size(); ++index) {
    const std::string_view line = trim(lines[index]);
    if (line.empty() || line.starts_with('#')) continue;
    if (std::optional<UnitResult> result = journal.format->read(line)) {
      journal.units.push_back(std::move(*result));
    } else {
      journal.bad_lines.push_back(
          {static_cast<int>(index) + 1, static_cast<std::size_t>(line.data() - text.data())});
    }
  }
  return journal;
}

void refuse_other_count(const Journal& journal, const Job& job, bool same_splits) {
  const Job& other = journal.format->job();
  std::optional<std::string> cause = difference(job, other);
  if (!cause && same_splits && other.splits != job.splits) {
    cause =
        fmt::format("another split (ply {}, {} units{})", other.splits.back().ply,
                    other.splits.back().units, other.splits.back().grouped ? "" : ", a hash of 0");
  }
  if (cause) throw InputError(fmt::format("'{}' is a count of {}", journal.path.string(), *cause));
}

std::string describe(const Journal& journal, Journal::BadLine line) {
  return fmt::format("'{}', line {}: damaged or from another count", journal.path.string(),
                     line.number);
}

}  // namespace yomikiri::perft
