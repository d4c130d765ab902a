#include "player/loader.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <new>
#include <utility>

#include "base/text.h"
#include "yomikiri/error.h"

namespace yomikiri::player {
namespace {

namespace fs = std::filesystem;

struct BinaryBookFormat {
  std::string_view extension;
  std::string_view owner;
};

constexpr std::array<BinaryBookFormat, 3> kBinaryBookFormats = {
    {{".ybb", "YaneuraOu's"}, {".bin", "Apery's"}, {".sbk", "ShogiGUI's"}}};

}  // namespace

Loader::Source Loader::locate(const fs::path& named) const {
  if (named.empty()) return {};
  if (named == kMaterialOnly) return {named, named, std::nullopt};
  for (const fs::path& path : {named, home_ / named}) {
    std::error_code absent;
    const fs::file_time_type modified = fs::last_write_time(path, absent);
    if (!absent) return {named, path, modified};
  }
  return {named, named, std::nullopt};
}

std::shared_ptr<const Network> Loader::network(const NamedFile& file, bool recheck) {
  if (!recheck && network_source_ && network_source_->named == file.path) return network_;
  const Source source = locate(file.path);
  if (source == network_source_) return network_;

  network_source_.reset();
  network_.reset();
  if (file.path.empty()) {
    tell_("evaluation: built-in");
  } else if (file.may_be_absent && !source.modified) {
    tell_(fmt::format("evaluation: built-in, as there is no '{}'", file.path.string()));
  } else {
    network_ = load_network(source.found);
    tell_(fmt::format("evaluation: {} from '{}'", network_->description(), source.found.string()));
  }
  network_source_ = source;
  return network_;
}

int Loader::fv_scale(int option) {
  const auto stated = network_ ? network_->stated_fv_scale() : std::nullopt;
  if (!stated) return kDefaultFvScale;
  const FvScale scale = stated->with_option(option);
  if (std::exchange(told_scale_, scale) != scale) tell_("evaluation: " + to_string(scale));
  return scale.value;
}

// Whoever has put a binary book where this one is missing expects it to be used.
Loader::Source Loader::locate_book(const fs::path& named) const {
  Source source = locate(named);
  if (named.empty() || source.modified) return source;
  for (const BinaryBookFormat& format : kBinaryBookFormats) {
    for (fs::path other : {named, fs::path(named).replace_filename("book")}) {
      const Source binary = locate(other.replace_extension(format.extension));
      if (binary.modified) return {named, binary.found, binary.modified};
    }
  }
  return source;
}

std::shared_ptr<const Book> Loader::book(const NamedFile& file, Book::Access access, bool recheck) {
  const Source source =
      recheck || file.path != book_source_.named ? locate_book(file.path) : book_source_;
  if (source == book_source_ && access == book_access_) return book_;
  book_source_ = source;
  book_access_ = access;
  book_.reset();
  if (!file.path.empty() && (source.modified || !file.may_be_absent)) load_book(source);
  return book_;
}

void Loader::load_book(const Source& source) {
  const std::string name = source.found.string();
  const auto binary =
      std::ranges::find(kBinaryBookFormats, to_lower(source.found.extension().string()),
                        &BinaryBookFormat::extension);
  const bool looks_binary = source.modified && binary != kBinaryBookFormats.end();
  std::string cause;
  try {
    if (source.found.filename() == source.named.filename()) {
      book_ = std::make_shared<Book>(source.found, book_access_);
      tell_(fmt::format("book: '{}'", name));
      if (!book_->warning().empty()) tell_("warning: " + book_->warning());
      return;
    }
  } catch (const InputError& error) {
    cause = error.what();
  } catch (const std::bad_alloc&) {
    cause = fmt::format("there is not enough memory for the book '{}'", name);
  }
  if (looks_binary) {
    cause =
        fmt::format("the book '{}' seems to be in {} binary format, and only .db books are read",
                    name, binary->owner);
  }
  tell_(fmt::format("error: {}; playing without a book", cause));
}

}  // namespace yomikiri::player
