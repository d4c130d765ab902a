#include "book/book_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "shogi/text/names.h"
#include "yomikiri/error.h"

namespace yomikiri {
namespace {

bool is_unknown_field(std::string_view word) {
  return word.empty() || word == "none" || word == "None" || word == "resign";
}

// Empty if the field is missing or marked unknown.
template <typename Number>
std::optional<Number> book_number(const std::vector<std::string_view>& words, std::size_t index,
                                  std::string_view meaning) {
  if (index >= words.size() || is_unknown_field(words[index])) return std::nullopt;
  const std::string_view word = words[index];
  const auto number = parse_number<Number>(word.substr(word.starts_with('+') ? 1 : 0));
  if (!number) throw InputError(fmt::format("{} is not a {}", quote(word), meaning));
  return number;
}

Move book_move_field(std::string_view word) {
  if (is_unknown_field(word) || word == "win") return Move{};
  const std::optional<Move> move = parse_usi_move(word);
  if (!move) throw InputError(fmt::format("{} is not a move", quote(word)));
  return *move;
}

std::uint64_t size_of_book(const std::filesystem::path& path) {
  std::error_code error;
  const std::uint64_t size = std::filesystem::file_size(path, error);
  if (!error) return size;
  throw InputError(fmt::format("cannot read the book '{}': {}", path.string(), error.message()));
}

// Old versions of ShogiHome leave an unknown score or depth empty: "9g9f none   5".
std::optional<std::vector<std::string_view>> fields_with_gaps(std::string_view line) {
  if (line.find("  ") == line.npos) return std::nullopt;
  std::vector<std::string_view> fields = split(trim(line), ' ');
  const auto is_number = [&](std::size_t at) { return parse_number<std::int64_t>(fields[at]); };
  if (fields.size() < 5 || !parse_usi_move(fields[0]) || fields[1].empty() || !is_number(4) ||
      (fields.size() > 5 && (fields[5].empty() || is_number(5)))) {
    return std::nullopt;
  }
  return fields;
}

}  // namespace

BookReader::BookReader(const std::filesystem::path& path)
    : path_(path),
      size_(size_of_book(path)),
      lines_(bytes_of_file(path), path.string(), kMaxBookLineBytes) {}

void BookReader::seek(std::uint64_t offset) {
  constexpr std::size_t kBlockBytes = 2048;
  lines_ = LineReader(bytes_of_file(path_, offset == 0 ? 0 : offset - 1, kBlockBytes),
                      path_.string(), kMaxBookLineBytes);
  if (offset != 0) next_line();
}

std::optional<std::string_view> BookReader::next_line() {
  try {
    return lines_.next();
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}; {}", error.what(), kOnlyTextBooks));
  }
}

bool BookReader::next() {
  while (const std::optional<std::string_view> line = next_line()) {
    std::optional<std::vector<std::string_view>> fields = fields_with_gaps(*line);
    words_ = fields ? std::move(*fields) : split_words(*line);
    const auto opens_comment = [](std::string_view word) {
      return word.starts_with('#') || word.starts_with("//");
    };
    words_.erase(std::ranges::find_if(words_, opens_comment), words_.end());
    if (!words_.empty()) return true;
  }
  return false;
}

std::string BookReader::position_text() const {
  return words_.size() < 4 ? "" : fmt::format("{} {} {}", words_[1], words_[2], words_[3]);
}

BookPosition BookReader::position() const {
  const std::optional<int> number = book_number<int>(words_, 4, "move number");
  return {parse_sfen(position_text()), number > 0 ? number : std::nullopt};
}

BookMove BookReader::move() const {
  return {book_move_field(words_[0]), words_.size() > 1 ? book_move_field(words_[1]) : Move{},
          book_number<int>(words_, 2, "score").value_or(0), book_number<int>(words_, 3, "depth"),
          book_number<std::uint64_t>(words_, 4, "count").value_or(1)};
}

}  // namespace yomikiri
