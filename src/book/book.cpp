#include "book/book.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "shogi/zobrist.h"
#include "yomikiri/error.h"

namespace yomikiri {
namespace {

// Collects the moves of one position's entries. Those with the wanted move number outrank those
// with none, and ShogiHome's 1 is as good as none.
class EntryChoice {
 public:
  explicit EntryChoice(std::optional<int> wanted) : wanted_(wanted) {}

  // Where the moves of an entry go. Null if they do not apply.
  std::vector<BookMove>* moves_for(std::optional<int> listed) {
    if (!wanted_ || listed == wanted_) return &exact_;
    return listed.value_or(1) == 1 ? &unnumbered_ : nullptr;
  }

  const std::vector<BookMove>& moves() const { return exact_.empty() ? unnumbered_ : exact_; }

 private:
  std::optional<int> wanted_;
  std::vector<BookMove> exact_;
  std::vector<BookMove> unnumbered_;
};

// Empty at the end of the file.
std::optional<std::string> next_position_text(BookReader& reader) {
  while (reader.next()) {
    if (!reader.at_position()) continue;
    if (std::string text = reader.position_text(); !text.empty()) return text;
  }
  return std::nullopt;
}

// False if it is empty. Any other file is refused without being read to its end.
bool starts_with_position(BookReader& reader, const std::filesystem::path& path) {
  constexpr int kLinesToTry = 100;
  bool has_content = false;
  for (int i = 0; i < kLinesToTry && reader.next(); ++i) {
    if (reader.at_position()) return true;
    has_content = true;
  }
  if (has_content) {
    throw InputError(
        fmt::format("'{}' is not a .db book: it does not start with an 'sfen' line; {}",
                    path.string(), kOnlyTextBooks));
  }
  return false;
}

// A sample is enough to catch a book that was never sorted.
void check_book_order(BookReader& reader, const std::filesystem::path& path) {
  constexpr int kSamples = 256;
  std::string previous;
  for (int sample = 0; sample < kSamples; ++sample) {
    reader.seek(reader.file_size() * sample / kSamples);
    const std::optional<std::string> text = next_position_text(reader);
    if (!text) return;
    if (*text < previous) {
      throw InputError(fmt::format(
          "the book '{}' is not sorted by SFEN, as BookOnTheFly needs it to be", path.string()));
    }
    previous = *text;
  }
}

}  // namespace

Book::Book(const std::filesystem::path& path, Access access) : path_(path), access_(access) {
  BookReader probe(path);
  if (access == Access::kLoaded && probe.file_size() > kMaxLoadedBookBytes) {
    throw InputError(fmt::format("the book '{}' is over the limit of {} bytes; set BookOnTheFly",
                                 path.string(), group_digits(kMaxLoadedBookBytes)));
  }
  if (!starts_with_position(probe, path)) {
    warning_ = fmt::format("the book '{}' holds no position", path.string());
  }
  if (access == Access::kOnDisk) {
    check_book_order(probe, path);
  } else {
    BookReader reader(path);
    load(reader);
  }
}

void Book::load(BookReader& reader) {
  std::int64_t skipped = 0;
  std::string first_fault;
  bool in_position = false;
  while (reader.next()) {
    try {
      if (reader.at_position()) {
        in_position = false;
        const BookPosition position = reader.position();
        const auto first = static_cast<std::uint32_t>(moves_.size());
        entries_.push_back({kZobrist.key(position.board), position.move_number, first, first});
        in_position = true;
      } else if (in_position) {
        moves_.push_back(reader.move());
        ++entries_.back().end;
      } else {
        throw InputError("it is under no position");
      }
    } catch (const InputError& cause) {
      if (skipped++ == 0) first_fault = fmt::format("{}: {}", reader.line_number(), cause.what());
    }
  }
  std::ranges::stable_sort(entries_, {}, &Entry::key);
  if (skipped > 0) {
    warning_ = fmt::format("skipped {} line{} of the book '{}', starting with line {}", skipped,
                           skipped == 1 ? "" : "s", path_.string(), first_fault);
  }
}

std::vector<BookMove> Book::find(const Board& board, std::optional<int> move_number) const {
  if (access_ == Access::kOnDisk) return find_on_disk(board, move_number);
  EntryChoice choice(move_number);
  const std::uint64_t key = kZobrist.key(board);
  for (auto entry = std::ranges::lower_bound(entries_, key, {}, &Entry::key);
       entry != entries_.end() && entry->key == key; ++entry) {
    if (std::vector<BookMove>* moves = choice.moves_for(entry->move_number)) {
      moves->insert(moves->end(), moves_.begin() + entry->begin, moves_.begin() + entry->end);
    }
  }
  return choice.moves();
}

std::vector<BookMove> Book::find_on_disk(const Board& board, std::optional<int> move_number) const {
  const std::string sfen = to_sfen(board);
  const std::string wanted = sfen.substr(0, sfen.rfind(' '));
  BookReader reader(path_);
  std::uint64_t low = 0;
  for (std::uint64_t high = reader.file_size(); low < high;) {
    const std::uint64_t middle = low + (high - low) / 2;
    reader.seek(middle);
    if (const auto text = next_position_text(reader); text && *text < wanted) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }

  EntryChoice choice(move_number);
  std::vector<BookMove>* moves = nullptr;
  reader.seek(low);
  while (reader.next()) {
    const std::string text = reader.at_position() ? reader.position_text() : "";
    if (!text.empty() && text != wanted) break;
    try {
      if (reader.at_position()) {
        moves = nullptr;
        moves = choice.moves_for(reader.position().move_number);
      } else if (moves != nullptr) {
        moves->push_back(reader.move());
      }
    } catch (const InputError&) {
      continue;  // As when loading, a bad line costs only itself.
    }
  }
  return choice.moves();
}

}  // namespace yomikiri
