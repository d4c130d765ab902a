#include "kifu/training/games.h"

#include <algorithm>
#include <utility>

#include "kifu/noted_score.h"
#include "kifu/score_comment.h"
#include "yomikiri/error.h"

namespace yomikiri::kifu {
namespace {

// As YaneuraOu scores a mate.
constexpr int kSampleMate = 32000;
constexpr int kLongestSampleMate = 246;

int for_side(Color side, int black_value) { return side == kBlack ? black_value : -black_value; }

// Black's score of the position between the two nodes.
std::optional<int> score_between(const Node& before, const Node& played) {
  std::optional<NotedScore> score = noted_score(played.comment, Scorer::kPlayer);
  if (!score) score = noted_score(before.comment, Scorer::kAnalyst);
  if (!score) return std::nullopt;
  if (!score->is_mate) return std::clamp<int>(score->value, -INT16_MAX, INT16_MAX);
  const int plies = std::clamp(score->value, -kLongestSampleMate, kLongestSampleMate);
  return (plies > 0 ? kSampleMate : -kSampleMate) - plies;
}

int black_result(const Sample& sample) { return for_side(sample.board.side(), sample.result); }

}  // namespace

GameSamples samples_of(const Record& record, bool scored_only) {
  const Game game = record.game();
  if (!has_both_kings(game.board())) throw InputError("training records need both kings");
  std::optional<Color> winner = record.winner();
  GameSamples made{.samples = {}, .is_finished = winner || is_draw(record.ending())};
  if (!made.is_finished) {
    const GameResult on_board = game.result();
    made.is_finished = on_board.is_over();
    winner = on_board.winner;
  }
  const std::vector<int> line = record.main_line();
  for (int ply = 0; ply < game.plies(); ++ply) {
    const auto score = score_between(record.nodes[line[ply]], record.nodes[line[ply + 1]]);
    made.unscored += score ? 0 : 1;
    if (!score && scored_only) continue;
    const Color side = game.board_at(ply).side();
    const int number = std::min<int>(record.start.move_number + ply, UINT16_MAX);
    made.samples.push_back({game.board_at(ply), game.moves()[ply],
                            static_cast<std::int16_t>(for_side(side, score.value_or(0))),
                            static_cast<std::int8_t>(!winner          ? 0
                                                     : winner == side ? 1
                                                                      : -1),
                            static_cast<std::uint16_t>(number)});
  }
  return made;
}

std::optional<Record> GameJoiner::next() {
  if (!next_) return std::nullopt;
  Game game(Setup{next_->board, std::max<int>(next_->move_number, 1)});
  const int result = black_result(*next_);
  std::vector<int> scores;  // Black's
  for (bool goes_on = true; goes_on;) {
    const Sample sample = *std::exchange(next_, source_());
    scores.push_back(for_side(sample.board.side(), sample.score));
    if (sample.move) game.play(sample.move);
    goes_on = sample.move && next_ && next_->board == game.board() &&
              black_result(*next_) == result && game.plies() < kMaxGamePlies;
  }
  Record record = record_of(game);
  for (int ply = 0; ply < std::ssize(scores); ++ply) {
    // A last position with no move has no player's score.
    const bool has_move = ply < game.plies();
    record.nodes[has_move ? ply + 1 : ply].add_comment(
        score_comment(has_move ? '*' : '#', scores[ply]));
  }
  record.nodes.back().next = static_cast<int>(record.nodes.size());
  record.nodes.push_back(
      closing_node(game, result == 0 ? std::nullopt : std::optional(result > 0 ? kBlack : kWhite)));
  return record;
}

}  // namespace yomikiri::kifu
