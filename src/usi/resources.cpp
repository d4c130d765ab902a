#include "usi/resources.h"

#include <fmt/core.h>

#include <utility>

#include "yomikiri/error.h"

namespace yomikiri::usi {
namespace {

namespace fs = std::filesystem;

fs::path named_network(const OptionValues& options) {
  if (!options.eval_file.empty()) return options.eval_file;
  return options.eval_dir.empty() ? fs::path() : fs::path(options.eval_dir) / kNnueName;
}

fs::path named_book(const OptionValues& options) {
  if (!options.own_book || options.book_file.empty() || options.book_file == "no_book") return {};
  return fs::path(options.book_dir) / options.book_file;
}

}  // namespace

Resources::Source Resources::locate(const fs::path& named) const {
  if (named.empty()) return {};
  if (named == kMaterialOnly) return {named, named, std::nullopt};
  for (const fs::path& path : {named, home_ / named}) {
    std::error_code absent;
    const fs::file_time_type modified = fs::last_write_time(path, absent);
    if (!absent) return {named, path, modified};
  }
  return {named, named, std::nullopt};
}

std::shared_ptr<const Network> Resources::network(const OptionValues& options, bool recheck) {
  const fs::path named = named_network(options);
  if (!recheck && network_source_ && network_source_->named == named) return network_;
  const Source source = locate(named);
  if (source == network_source_) return network_;

  network_source_.reset();
  network_.reset();
  const bool is_default = options.eval_file.empty() && options.eval_dir == kDefaultEvalDir;
  if (named.empty()) {
    tell_("evaluation: built-in");
  } else if (is_default && !source.modified) {
    tell_(fmt::format("evaluation: built-in, as there is no '{}'", named.string()));
  } else {
    network_ = load_network(source.found);
    tell_(fmt::format("evaluation: {} from '{}'", network_->description(), source.found.string()));
  }
  network_source_ = source;
  return network_;
}

int Resources::fv_scale(const OptionValues& options) {
  const auto stated = network_ ? network_->stated_fv_scale() : std::nullopt;
  if (!stated) return kDefaultFvScale;
  const FvScale scale = stated->with_option(options.settings.fv_scale);
  if (std::exchange(told_scale_, scale) != scale) tell_("evaluation: " + to_string(scale));
  return scale.value;
}

const Book* Resources::book(const OptionValues& options, bool recheck) {
  const fs::path named = named_book(options);
  const Source source = recheck || named != book_source_.named ? locate(named) : book_source_;
  if (source != book_source_ || options.book_on_the_fly != book_on_the_fly_) {
    book_source_ = source;
    book_on_the_fly_ = options.book_on_the_fly;
    book_.reset();
    const bool is_default = named == fs::path(kDefaultBookDir) / kDefaultBookFile;
    if (named.empty() || (is_default && !source.modified)) return nullptr;
    try {
      using Access = Book::Access;
      book_.emplace(source.found, book_on_the_fly_ ? Access::kOnDisk : Access::kLoaded);
      tell_(fmt::format("book: '{}'", source.found.string()));
      if (!book_->warning().empty()) tell_("warning: " + book_->warning());
    } catch (const InputError& error) {
      tell_(fmt::format("error: {}; playing without a book", error.what()));
    }
  }
  return book_ ? &*book_ : nullptr;
}

}  // namespace yomikiri::usi
