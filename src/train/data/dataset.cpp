#include "train/data/dataset.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/io/checksum.h"
#include "base/io/files.h"
#include "base/os/machine.h"
#include "train/data/samples.h"
#include "yomikiri/error.h"

namespace yomikiri::train {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kStretchRecords = 50'000;
constexpr std::size_t kMaxHeldOutRuns = 200'000;

bool is_data_file(const fs::path& path) {
  return path.extension() == kShardExtension || kifu::sample_format_of(path);
}

// A game is known by a position of its own, so it stays on its side wherever its file is put.
bool is_held_out(const PackedBoard& first, double share) {
  return Random(checksum({reinterpret_cast<const char*>(first.data()), first.size()})).fraction() <
         share;
}

// Checkpoints hold such fingerprints, so this cannot change without a new version of those.
std::uint64_t extended(std::uint64_t fingerprint, std::uint64_t more) {
  return Random(Random(Random(fingerprint).next() ^ more).next()).next();
}

void append_all(std::deque<Run>& runs, const std::vector<Run>& more) {
  runs.insert(runs.end(), more.begin(), more.end());
}

}  // namespace

std::vector<fs::path> data_files(const std::vector<fs::path>& paths) {
  std::vector<fs::path> files;
  for (const fs::path& path : paths) {
    if (!fs::exists(path)) throw InputError(fmt::format("there is no '{}'", path.string()));
    if (!fs::is_directory(path)) {
      files.push_back(path);
      continue;
    }
    const auto first = std::ssize(files);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
      if (entry.is_regular_file() && is_data_file(entry)) files.push_back(entry);
    }
    std::sort(files.begin() + first, files.end());
  }
  std::set<fs::path> seen;
  std::erase_if(
      files, [&](const fs::path& file) { return !seen.insert(fs::weakly_canonical(file)).second; });
  return files;
}

Dataset::Dataset(DataRecipe recipe, const Warn& warn, int threads) : recipe_(std::move(recipe)) {
  const std::vector<fs::path> files = data_files(recipe_.paths);
  std::vector<std::future<Content>> shards(files.size());  // Read ahead, side by side
  for (std::size_t i = 0, ahead = 0; i < files.size(); ++i) {
    for (; ahead < std::min(i + threads, files.size()); ++ahead) {
      const bool early =
          files[ahead].extension() == kShardExtension && fs::is_regular_file(files[ahead]);
      shards[ahead] = std::async(early ? std::launch::async : std::launch::deferred,
                                 [this, piece = Piece{files[ahead], {}}] { return load(piece); });
    }
    const Totals totals = totals_;
    const std::array sizes = {pieces_.size(), held_out_.size(), everything_.size()};
    try {
      survey(files[i], std::move(shards[i]), warn);
    } catch (const InputError& error) {
      warn(fmt::format("{}; skipping the file", error.what()));
      totals_ = totals;
      pieces_.resize(sizes[0]);
      held_out_.resize(sizes[1]);
      everything_.resize(sizes[2]);
    }
  }
  if (totals_.runs == 0) {
    throw InputError(
        fmt::format("there is no position to learn from{}",
                    held_out_.empty() ? "" : ", as all games are held out; try a holdout of 0"));
  }
  if (!fits_in_memory()) everything_.clear();
}

Dataset::Content Dataset::load(const Piece& piece) const {
  const std::string bytes =
      piece.format
          ? read_file_part(piece.path, piece.offset, kStretchRecords * record_bytes(*piece.format))
          : read_file(piece.path, kMaxShardBytes);
  Content content;
  content.checksum = checksum(bytes);
  const auto add = [&](const ScoredGame& game, const PackedBoard& first) {
    content.positions += std::ssize(game.moves);
    append_runs(game, recipe_.targets, !piece.format,
                is_held_out(first, recipe_.holdout) ? content.held_out : content.runs);
  };
  if (piece.format) {
    parse_samples(bytes, *piece.format, piece.path.string(), piece.offset, add);
  } else {
    parse_shard(bytes, piece.path.string(),
                [&](const ScoredGame& game) { add(game, pack(game.start)); });
  }
  return content;
}

void Dataset::survey(const fs::path& path, std::future<Content> shard, const Warn& warn) {
  if (!fs::is_regular_file(path)) {
    throw InputError(fmt::format("'{}' is not an ordinary file", path.string()));
  }
  std::optional<kifu::SampleFormat> format;
  if (!is_shard_file(path))
    format = kifu::sample_format_of(path).value_or(kifu::SampleFormat::kPsv);
  const std::uint64_t end = format ? fs::file_size(path) : 1;
  const std::size_t record = format ? record_bytes(*format) : 1;
  for (std::uint64_t offset = 0; offset < end; offset += kStretchRecords * record) {
    Piece piece{path, format, offset};
    const Content content = format ? load(piece) : shard.get();
    piece.runs = content.runs.size();
    pieces_.push_back(piece);
    totals_.positions += content.positions;
    totals_.runs += std::ssize(content.runs);
    for (const Run& run : content.runs) totals_.targets += run.target_count;
    totals_.fingerprint = extended(totals_.fingerprint, content.checksum);
    if (held_out_.size() < kMaxHeldOutRuns) append_all(held_out_, content.held_out);
    if (fits_in_memory()) append_all(everything_, content.runs);
  }
  if (end % record != 0) {
    warn(fmt::format("'{}' ends within a record, which is left out", path.string()));
  }
}

std::size_t Dataset::window_runs() const { return recipe_.memory_mib * kMebibyte / sizeof(Run); }

bool Dataset::fits_in_memory() const {
  return static_cast<std::size_t>(totals_.runs) <= window_runs();
}

void Dataset::for_each_window(Random random, const std::function<void(Window)>& visit) const {
  const auto visit_shuffled = [&](const std::deque<Run>& runs) {
    std::vector<const Run*> order;
    order.reserve(runs.size());
    for (const Run& run : runs) order.push_back(&run);
    random.shuffle(order);
    visit(order);
  };
  if (!everything_.empty()) return visit_shuffled(everything_);

  std::vector<Piece> pieces = pieces_;
  random.shuffle(pieces);
  std::deque<Run> window;
  for (const Piece& piece : pieces) {
    if (!window.empty() && window.size() + piece.runs > window_runs()) {
      visit_shuffled(window);
      window.clear();
    }
    append_all(window, load(piece).runs);
  }
  visit_shuffled(window);
}

}  // namespace yomikiri::train
