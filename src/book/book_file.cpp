#include "book/book_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>

#include "base/text.h"
#include "shogi/text/names.h"
#include "yomikiri/error.h"

namespace yomikiri {
namespace {

bool is_unknown_field(std::string_view word) {
  return word == "none" || word == "None" || word == "resign";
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

}  // namespace

BookReader::BookReader(const std::filesystem::path& path) : path_(path) {
  std::error_code error;
  size_ = std::filesystem::file_size(path, error);
  if (!error && file_.open(path, std::ios::in | std::ios::binary) == nullptr) {
    error.assign(errno, std::generic_category());
  }
  if (error) {
    throw InputError(fmt::format("cannot read the book '{}': {}", path.string(), error.message()));
  }
}

void BookReader::seek(std::uint64_t offset) {
  file_.pubseekpos(static_cast<std::streamoff>(offset == 0 ? 0 : offset - 1));
  if (offset != 0) read_line();
}

bool BookReader::read_line() {
  line_.clear();
  ++line_number_;
  for (int byte = file_.sbumpc(); byte != EOF; byte = file_.sbumpc()) {
    if (byte == '\r' && file_.sgetc() == '\n') file_.sbumpc();
    if (byte == '\r' || byte == '\n') return true;
    if (line_.size() == kMaxBookLineBytes) {
      throw InputError(fmt::format("'{}' is not a .db book: it has a line of over {} bytes",
                                   path_.string(), kMaxBookLineBytes));
    }
    line_.push_back(static_cast<char>(byte));
  }
  return !line_.empty();
}

bool BookReader::next() {
  while (read_line()) {
    words_ = split_words(without_byte_order_mark(line_));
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
