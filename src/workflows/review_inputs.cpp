#include "workflows/review_inputs.h"

#include <fmt/core.h>

#include <algorithm>

#include "kifu/read.h"
#include "yomikiri/error.h"

namespace yomikiri::workflows {
namespace {

// Links to folders are not followed, as they may lead in a circle.
void add_files_under(const std::filesystem::path& folder, ReviewInputs& inputs,
                     const player::Notice& tell) {
  std::error_code error;
  std::vector<std::filesystem::directory_entry> entries;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error))
    entries.push_back(entry);
  if (error) inputs.files.push_back(folder.string());  // Reading it will say why.
  std::sort(entries.begin(), entries.end());
  for (const auto& entry : entries) {
    const std::filesystem::path& path = entry.path();
    if (path.filename().string().starts_with('.') || path.extension() == ".html") continue;
    if (entry.is_directory(error) && !entry.is_symlink(error)) {
      add_files_under(path, inputs, tell);
    } else if (entry.is_regular_file(error)) {
      inputs.files.push_back(path.string());
    } else {
      tell(fmt::format("warning: {} is not an ordinary file, and is left out", path.string()));
    }
  }
}

review::Review numbered_game(const kifu::Reading& reading, const std::string& file, int number) {
  if (number > std::ssize(reading.games)) {
    throw InputError(
        fmt::format("{}: there is no game {}; the last is {}", file, number, reading.games.size()));
  }
  return review::unreviewed(reading.games[number - 1], file, number);
}

}  // namespace

ReviewInputs read_review_inputs(const std::vector<std::string>& paths,
                                std::optional<std::int64_t> game, const player::Notice& tell) {
  ReviewInputs inputs;
  inputs.is_batch = paths.size() > 1;
  for (const std::string& path : paths) {
    if (std::error_code error; std::filesystem::is_directory(path, error)) {
      inputs.is_batch = true;
      add_files_under(path, inputs, tell);
    } else {
      inputs.files.push_back(path);
    }
  }
  if (inputs.files.empty()) throw InputError("give a game record, or a folder that holds some");

  const auto attempt = [&](const std::string& file, const std::function<void()>& read) {
    try {
      read();
    } catch (const InputError& error) {
      if (!inputs.is_batch) throw;
      tell(error.what());
      inputs.failures.push_back({file, error.what()});
    }
  };
  for (const std::string& file : inputs.files) {
    attempt(file, [&] {
      const kifu::Reading reading = kifu::read_record_file(file);
      for (const std::string& warning : reading.warnings) tell("warning: " + warning);
      if (!game && reading.games.size() > 1) inputs.is_batch = true;
      const auto last = static_cast<int>(game.value_or(std::ssize(reading.games)));
      for (auto number = static_cast<int>(game.value_or(1)); number <= last; ++number) {
        attempt(file, [&] { inputs.reviews.push_back(numbered_game(reading, file, number)); });
      }
    });
  }
  return inputs;
}

}  // namespace yomikiri::workflows
