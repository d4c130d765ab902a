#include "review/review.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "kifu/notation.h"
#include "yomikiri/error.h"

namespace yomikiri::review {
namespace {

Square last_destination(const Game& game, int position) {
  return position == 0 ? kNoSquare : game.moves()[position - 1].to();
}

}  // namespace

int Review::black_score(int position) const {
  const int score = positions[position].score;
  return game.board_at(position).side() == kBlack ? score : -score;
}

std::string Review::move_text(int ply) const {
  return kifu::ki2_move_text(game.board_at(ply - 1), move(ply), last_destination(game, ply - 1));
}

std::vector<std::string> Review::line_words(int position) const {
  return kifu::ki2_line_words(game.board_at(position), positions[position].line,
                              last_destination(game, position));
}

std::string Review::line_text(int position, std::size_t max_moves) const {
  const std::span<const Move> line = positions[position].line;
  return kifu::ki2_line_text(game.board_at(position), line.first(std::min(line.size(), max_moves)),
                             last_destination(game, position));
}

PlayerSummary Review::summary(Color color) const {
  constexpr std::size_t kTurningPoints = 3;
  PlayerSummary result;
  std::vector<int>& turns = result.turning_points;
  for (int ply = 1; ply <= game.plies(); ++ply) {
    if (mover(ply) != color) continue;
    const std::vector<Move>& best = positions[ply - 1].line;
    ++result.moves;
    result.best_moves += !best.empty() && best.front() == move(ply) ? 1 : 0;
    result.mean_loss += verdict(ply).loss;
    ++result.judged[static_cast<int>(verdict(ply).judgement)];
    if (verdict(ply).judgement != Judgement::kGood) turns.push_back(ply);
  }
  result.mean_loss /= std::max(result.moves, 1);
  std::ranges::stable_sort(turns, std::greater{}, [this](int ply) { return verdict(ply).loss; });
  turns.resize(std::min(turns.size(), kTurningPoints));
  std::ranges::sort(turns);
  return result;
}

std::filesystem::path Review::file_in_folder() const {
  std::error_code unknown;
  const std::filesystem::path path = std::filesystem::absolute(file, unknown).lexically_normal();
  return path.parent_path().filename() / std::filesystem::path(file).filename();
}

std::vector<std::filesystem::path> short_names(std::span<const Review> reviews) {
  std::map<std::filesystem::path, std::set<std::filesystem::path>> folders_by_stem;
  std::vector<std::filesystem::path> names;
  for (const Review& review : reviews) {
    const std::filesystem::path& name = names.emplace_back(review.file_in_folder());
    folders_by_stem[name.stem()].insert(name.parent_path());
  }
  for (std::filesystem::path& name : names) {
    if (folders_by_stem[name.stem()].size() == 1) name = name.filename();
  }
  return names;
}

Review unreviewed(const kifu::Record& record, const std::string& file, int game_in_file) try {
  Game game = record.game();
  if (game.plies() > kMaxReviewedPlies) {
    throw InputError(fmt::format("{} moves are more than the {} that can be reviewed", game.plies(),
                                 kMaxReviewedPlies));
  }
  return {file, game_in_file, record, std::move(game)};
} catch (const InputError& error) {
  const std::string game = game_in_file > 1 ? fmt::format(", game {}", game_in_file) : "";
  throw InputError(fmt::format("{}{}: {}", file, game, error.what()));
}

}  // namespace yomikiri::review
