#include "workflows/review_inputs.h"

#include <utility>

#include "kifu/record_files.h"
#include "yomikiri/error.h"

namespace yomikiri::workflows {

ReviewReader::ReviewReader(const std::vector<std::string>& paths, std::optional<std::int64_t> game,
                           player::Notice tell)
    : game_(game),
      tell_(std::move(tell)),
      warn_([this](const std::string& warning) { tell_("warning: " + warning); }) {
  inputs_.is_batch = paths.size() > 1;
  for (const kifu::RecordFile& file : kifu::list_record_files(paths, warn_)) {
    inputs_.files.push_back(file.path.string());
    inputs_.is_batch |= file.is_in_folder;
  }
  if (inputs_.files.empty()) throw InputError("give a game record, or a folder that holds some");
}

void ReviewReader::read_game(const std::string& file) {
  if (!records_) records_ = std::make_unique<kifu::RecordReader>(file, warn_);
  const kifu::Record record = game_ ? records_->read_chosen_game(game_) : records_->next();
  inputs_.reviews.push_back(review::unreviewed(record, file, static_cast<int>(records_->number())));
}

bool ReviewReader::read_more(std::size_t most_games) {
  inputs_.reviews.clear();
  while (inputs_.reviews.size() < most_games && file_index_ < inputs_.files.size()) {
    const std::string& file = inputs_.files[file_index_];
    const auto file_has_more = [&] { return records_ && !game_ && !records_->done(); };
    try {
      read_game(file);
    } catch (const InputError& error) {
      if (!inputs_.is_batch && !file_has_more()) throw;
      tell_(error.what());
      inputs_.failures.push_back({file, error.what()});
    }
    if (file_has_more()) {
      inputs_.is_batch = true;
    } else {
      records_.reset();
      ++file_index_;
    }
  }
  return !inputs_.reviews.empty();
}

}  // namespace yomikiri::workflows
