#include "workflows/review_inputs.h"

#include <fmt/core.h>

#include <utility>

#include "base/text.h"
#include "kifu/record_files.h"
#include "review/player_history.h"
#include "yomikiri/error.h"

namespace yomikiri::workflows {

ReviewReader::ReviewReader(const std::vector<std::string>& paths, ReviewChoice choice,
                           player::Notice tell)
    : choice_(std::move(choice)),
      tell_(std::move(tell)),
      warn_([this](const std::string& warning) { tell_("warning: " + warning); }) {
  inputs_.is_batch = paths.size() > 1;
  for (const kifu::RecordFile& file : kifu::list_record_files(paths, warn_)) {
    inputs_.files.push_back(file.path.string());
    inputs_.is_batch |= file.is_in_folder;
  }
  if (inputs_.files.empty()) throw InputError("give a game record, or a folder that holds some");
}

bool ReviewReader::is_chosen(const kifu::Record& record) {
  constexpr std::size_t kNamesToShow = 10;
  if (!choice_.player) return true;
  for (const Color color : kColors) {
    const std::string_view name = record.player(color);
    if (name.empty()) continue;
    if (review::is_same_player(name, *choice_.player)) return has_chosen_any_ = true;
    if (other_players_.size() < kNamesToShow) other_players_.emplace(name);
  }
  return false;
}

void ReviewReader::read_game(const std::string& file) {
  if (!records_) records_ = std::make_unique<kifu::RecordReader>(file, warn_);
  const kifu::Record record =
      choice_.game ? records_->read_chosen_game(choice_.game) : records_->next();
  if (!is_chosen(record)) return;
  inputs_.reviews.push_back(
      review::unreviewed(record, file, static_cast<int>(records_->number()), choice_.moves));
}

bool ReviewReader::read_more(std::size_t most_games) {
  inputs_.reviews.clear();
  while (inputs_.reviews.size() < most_games && file_index_ < inputs_.files.size()) {
    const std::string& file = inputs_.files[file_index_];
    const auto file_has_more = [&] { return records_ && !choice_.game && !records_->done(); };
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
  if (choice_.player && !has_chosen_any_) {
    std::string names;
    for (const std::string& name : other_players_) {
      names += (names.empty() ? "; the players include " : ", ") + quote(name);
    }
    throw InputError(fmt::format("no game was played by {}{}", quote(*choice_.player), names));
  }
  return !inputs_.reviews.empty();
}

}  // namespace yomikiri::workflows
