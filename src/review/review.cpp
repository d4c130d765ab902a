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

// Pawns and bishops are traded while the castles are built.
bool is_fighting(const Board& board) {
  return std::ranges::any_of(kHandTypes, [&](PieceType type) {
    return type != kPawn && type != kBishop &&
           (board.hand(kBlack).has(type) || board.hand(kWhite).has(type));
  });
}

bool takes_a_guard(const Board& board, Move move) {
  const PieceType victim = type_of(board.at(move.to()));
  const Square king = board.king(~board.side());
  return (victim == kGold || victim == kSilver) && king != kNoSquare &&
         std::abs(file_of(king) - file_of(move.to())) <= 2 &&
         std::abs(rank_of(king) - rank_of(move.to())) <= 2;
}

void keep_to_range(Review& review, const MoveRange& range) {
  if (!range.first && !range.last) return;
  const std::int64_t lowest = review.move_number(1);
  const std::int64_t highest = review.move_number(review.game.plies());
  const std::int64_t first = std::max(range.first.value_or(lowest), lowest);
  const std::int64_t last = std::min(range.last.value_or(highest), highest);
  if (first > last) {
    throw InputError(
        review.game.plies() == 0
            ? "it has no moves, so none is in the range"
            : fmt::format("none of its moves, {} to {}, is in the range", lowest, highest));
  }
  review.first_ply = static_cast<int>(first - lowest + 1);
  review.last_ply = static_cast<int>(last - lowest + 1);
}

}  // namespace

void MoveTally::add(const MoveTally& other) {
  moves += other.moves;
  best_moves += other.best_moves;
  total_loss += other.total_loss;
  for (std::size_t kind = 0; kind < judged.size(); ++kind) judged[kind] += other.judged[kind];
}

Value Review::black_value(int position, std::size_t rank) const {
  const Value value = positions[position].lines[rank].value;
  return game.board_at(position).side() == kBlack ? value : -value;
}

std::string Review::value_text(int position, Language language, std::size_t rank) const {
  return review::value_text(black_value(position, rank), language, record.is_handicap_game());
}

std::string Review::move_text(int ply) const {
  return kifu::ki2_move_text(game.board_at(ply - 1), move(ply), last_destination(game, ply - 1));
}

std::vector<std::string> Review::line_words(int position, std::size_t rank) const {
  return kifu::ki2_line_words(game.board_at(position), positions[position].lines[rank].moves,
                              last_destination(game, position));
}

std::string Review::line_text(int position, std::size_t rank, std::size_t max_moves) const {
  const std::span<const Move> line = positions[position].lines[rank].moves;
  return kifu::ki2_line_text(game.board_at(position), line.first(std::min(line.size(), max_moves)),
                             last_destination(game, position));
}

std::vector<Phase> Review::phases() const {
  constexpr int kLastOpeningMove = 40;
  std::vector<Phase> result;
  Phase phase = Phase::kOpening;
  for (int ply = 1; ply <= game.plies(); ++ply) {
    const Board& board = game.board_at(ply - 1);
    if (move_number(ply) > kLastOpeningMove || is_fighting(board)) {
      phase = std::max(phase, Phase::kMiddleGame);
    }
    if (positions[ply - 1].has_tsume.value_or(false) ||
        (phase == Phase::kMiddleGame &&
         (takes_a_guard(board, move(ply)) || verdict(ply).threatens_mate.value_or(false)))) {
      phase = Phase::kEndgame;
    }
    result.push_back(phase);
  }
  return result;
}

PlayerSummary Review::summary(Color color) const {
  constexpr std::size_t kCostliest = 3;
  const std::vector<Phase> phase = phases();
  PlayerSummary result;
  std::vector<int> faults;
  for (int ply = first_ply; ply <= last_ply; ++ply) {
    if (mover(ply) != color || !verdict(ply).is_reviewed) continue;
    MoveTally one{1, positions[ply - 1].best().first() == move(ply) ? 1 : 0, verdict(ply).loss()};
    one.judged[static_cast<int>(verdict(ply).judgement)] = 1;
    result.add(one);
    result.by_phase[static_cast<int>(phase[ply - 1])].add(one);
    if (verdict(ply).judgement != Judgement::kGood) faults.push_back(ply);
  }
  std::ranges::stable_sort(faults, std::greater{}, [this](int ply) { return verdict(ply).loss(); });
  for (std::size_t rank = 0; rank < faults.size(); ++rank) {
    if (rank < kCostliest || is_mate_verdict(verdict(faults[rank]).judgement)) {
      result.turning_points.push_back(faults[rank]);
    }
  }
  std::ranges::sort(result.turning_points);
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

Review unreviewed(const kifu::Record& record, const std::string& file, int game_in_file,
                  const MoveRange& range) try {
  Game game = record.game();
  if (game.plies() > kMaxReviewedPlies) {
    throw InputError(fmt::format("{} moves are more than the {} that can be reviewed", game.plies(),
                                 kMaxReviewedPlies));
  }
  Review review{file, game_in_file, record, std::move(game)};
  keep_to_range(review, range);
  return review;
} catch (const InputError& error) {
  const std::string game = game_in_file > 1 ? fmt::format(", game {}", game_in_file) : "";
  throw InputError(fmt::format("{}{}: {}", file, game, error.what()));
}

}  // namespace yomikiri::review
