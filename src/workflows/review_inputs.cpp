#include "workflows/review_inputs.h"

#include "kifu/record_files.h"
#include "yomikiri/error.h"

namespace yomikiri::workflows {

ReviewInputs read_review_inputs(const std::vector<std::string>& paths,
                                std::optional<std::int64_t> game, const player::Notice& tell) {
  ReviewInputs inputs;
  inputs.is_batch = paths.size() > 1;
  const auto warn = [&](const std::string& warning) { tell("warning: " + warning); };
  for (const kifu::RecordFile& file : kifu::list_record_files(paths, warn)) {
    inputs.files.push_back(file.path.string());
    inputs.is_batch |= file.is_in_folder;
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
      kifu::RecordReader reader(file, warn);
      do {
        attempt(file, [&] {
          const kifu::Record record = game ? reader.read_chosen_game(game) : reader.next();
          inputs.is_batch |= !game && !reader.done();
          inputs.reviews.push_back(
              review::unreviewed(record, file, static_cast<int>(reader.number())));
        });
      } while (!game && !reader.done());
    });
  }
  return inputs;
}

}  // namespace yomikiri::workflows
