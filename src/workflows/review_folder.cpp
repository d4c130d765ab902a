#include "workflows/review_folder.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/io/files.h"
#include "kifu/read.h"
#include "kifu/write.h"
#include "review/reports.h"
#include "yomikiri/error.h"

namespace yomikiri::workflows {
namespace {

constexpr std::string_view kSourceHeader = "解析元";

bool holds_same_game(const std::filesystem::path& path, const kifu::Record& record) {
  try {
    if (std::error_code absent; !std::filesystem::is_regular_file(path, absent)) return false;
    const kifu::Reading old = kifu::read_record_file(path);
    return old.games.size() == 1 &&
           old.games[0].header(kSourceHeader) == record.header(kSourceHeader) &&
           old.games[0].game().usi_position() == record.game().usi_position();
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

ReviewFolder::ReviewFolder(std::filesystem::path folder, std::span<const review::Review> reviews,
                           FileGuard inputs)
    : folder_(std::move(folder)),
      reviews_(reviews),
      names_(review::short_names(reviews)),
      inputs_(std::move(inputs)) {
  make_folder(folder_);
  check_writable(folder_ / ".review.kifu");
  for (std::size_t i = 0; i < reviews.size(); ++i) inputs_.check_output(path_of(i, 1));
}

std::vector<std::string> ReviewFolder::save(std::size_t index) const {
  const review::Review& review = reviews_[index];
  kifu::Record record = annotated_record(review);
  std::erase_if(record.headers, [](const auto& header) { return header.key == kSourceHeader; });
  record.add_header(kSourceHeader, fmt::format("{} ({})", review.file_in_folder().generic_string(),
                                               review.game_in_file));
  kifu::Written written = kifu::write_record(record, kifu::Format::kKifu);
  for (int copy = 1;; ++copy) {
    const std::filesystem::path path = path_of(index, copy);
    if (write_new_file(path, written.bytes)) break;
    if (!holds_same_game(path, record)) continue;
    inputs_.check_output(path);
    write_file(path, written.bytes);
    break;
  }
  return std::move(written.warnings);
}

std::filesystem::path ReviewFolder::path_of(std::size_t index, int copy) const {
  std::string name = std::filesystem::path(names_[index]).replace_extension().generic_string();
  std::ranges::replace(name, '/', '-');
  for (const int number : {reviews_[index].game_in_file, copy}) {
    if (number > 1) name += fmt::format("-{}", number);
  }
  return folder_ / (name + ".review.kifu");
}

}  // namespace yomikiri::workflows
