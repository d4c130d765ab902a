#include "workflows/usi_analyst.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.h"
#include "match/contestant.h"
#include "shogi/moves/movegen.h"
#include "shogi/text/names.h"
#include "yomikiri/error.h"

namespace yomikiri::workflows {
namespace {

// Time is kept by "stop", as a GUI analyses: engines keep back some of a byoyomi, and not all of
// them know "movetime".
std::string analysis_command(const review::SearchOrder& order) {
  const review::Effort& effort = order.effort;
  std::string command = "go";
  if (effort.nodes > 0) command += fmt::format(" nodes {}", effort.nodes);
  if (effort.depth > 0) command += fmt::format(" depth {}", effort.depth);
  if (effort.nodes <= 0 && effort.depth <= 0) command += " infinite";
  return order.among.empty() ? command : command + " searchmoves " + to_usi(order.among);
}

// As far as its moves are legal: engines end lines with words such as "rep_draw".
review::Line legal_line(Board board, const ReportedLine& reported) {
  const auto& [is_mate, amount] = reported.score;
  review::Line line{is_mate ? review::Value::searched_mate(amount)
                            : review::Value::estimate(amount)};
  for (const std::string& word : reported.moves) {
    const std::optional<Move> move = parse_usi_move(word);
    if (!move || !is_legal(board, *move)) break;
    line.moves.push_back(*move);
    board.play(*move);
  }
  return line;
}

class UsiAnalyst final : public review::Analyst {
 public:
  explicit UsiAnalyst(match::EngineSpec spec) : engine_(std::move(spec), analysis_rules()) {}

  std::string name() override { return engine_.name(); }

  // A book's moves have no score.
  void new_game() override {
    if (std::exchange(is_new_, false)) set_unless_given("USI_OwnBook", "false");
    guarded([&] { engine_.begin_game(0); });
  }

  // It is asked only in the ways that the user has asked it.
  review::Effort glance(const review::Effort& mean) const override {
    if (mean.nodes > 0) return {.nodes = 2000};
    if (mean.depth > 0) return {.depth = std::min(mean.depth, 4)};
    return {std::clamp<std::int64_t>(mean.milliseconds / 10, 10, 200)};
  }

  std::vector<review::Line> search(const Game& game, const review::SearchOrder& order) override {
    std::vector<review::Line> lines;
    guarded([&] {
      if (std::exchange(lines_, order.lines) != order.lines) ask_for_lines();
      lines = lines_of(game, think(game, order), order);
    });
    return lines;
  }

 private:
  struct Answer {
    std::string best_move;
    std::map<int, ReportedLine> lines;  // By rank
  };

  static match::Rules analysis_rules() {
    match::Rules rules;
    rules.entering_king = EnteringKingRule::kPoints27;
    rules.max_moves = 0;
    return rules;
  }

  void guarded(const std::function<void()>& talk) {
    try {
      talk();
    } catch (const EngineFault& fault) {
      const std::string message = fmt::format("{} {}", engine_.label(), fault.what());
      engine_.kill();
      throw InputError(message);
    }
  }

  void set_unless_given(const std::string& name, const std::string& value) {
    const auto& given = engine_.spec().options;
    if (engine_.client().find_option(name) != nullptr &&
        std::ranges::count(given, name, &match::Options::value_type::first) == 0) {
      engine_.set_options({{name, value}});
    }
  }

  void ask_for_lines() {
    UsiClient& client = engine_.client();
    for (const char* name : {"MultiPV", "USI_MultiPV"}) {
      if (client.find_option(name) != nullptr)
        return client.set_option(name, std::to_string(lines_));
    }
    if (lines_ > 1) throw InputError(engine_.label() + " has no option MultiPV to give candidates");
  }

  Answer think(const Game& game, const review::SearchOrder& order) {
    UsiClient& client = engine_.client();
    client.send(game.usi_position());
    client.send(analysis_command(order));
    const match::Milliseconds patience = engine_.spec().timeout;
    const match::Milliseconds time(order.effort.milliseconds);
    bool must_stop = time.count() > 0;
    Answer answer;
    for (Deadline deadline = deadline_in(must_stop ? time : patience);;) {
      const std::optional<std::string> line = client.read_line(deadline);
      if (!line && !std::exchange(must_stop, false)) {
        throw EngineFault(EngineFault::kHang, "gave no move in time; see its timeout=");
      }
      if (!line) {
        client.send("stop");
        deadline = deadline_in(patience);
      } else if (std::string_view rest = trim(*line); take_word(rest) == "bestmove") {
        answer.best_move = take_word(rest);
        return answer;
      } else if (std::optional<ReportedLine> scored = parse_scored_line(*line)) {
        keep(answer, std::move(*scored));
      }
    }
  }

  // A bound says less than the last exact score of the same move.
  static void keep(Answer& answer, ReportedLine line) {
    const auto [kept, is_first] = answer.lines.try_emplace(line.rank, line);
    const std::vector<std::string>& moves = kept->second.moves;
    const bool is_same_move = line.moves.empty() || (!moves.empty() && moves[0] == line.moves[0]);
    if (is_same_move && line.moves.empty()) line.moves = moves;
    if (!line.is_bound || !is_same_move || kept->second.is_bound) kept->second = std::move(line);
  }

  std::vector<review::Line> lines_of(const Game& game, const Answer& answer,
                                     const review::SearchOrder& order) const {
    const Board& board = game.board();
    std::vector<review::Line> lines;
    for (const auto& [rank, reported] : answer.lines) {
      review::Line line = legal_line(board, reported);
      if (lines.empty() && line.moves.empty()) line.moves = {chosen_move(game, answer.best_move)};
      if (!line.moves.empty() && std::ssize(lines) < order.lines &&
          std::ranges::count(lines, line.first(), &review::Line::first) == 0) {
        lines.push_back(std::move(line));
      }
    }
    if (!lines.empty()) return lines;
    return {{unscored_value(game, answer.best_move), {chosen_move(game, answer.best_move)}}};
  }

  // Engines resign, or mate, without a word.
  review::Value unscored_value(const Game& game, const std::string& move) const {
    if (move == "resign") return review::Value::estimate(-review::kMaxCentipawns);
    if (MoveList(game.board().after(chosen_move(game, move))).empty()) {
      return review::Value::searched_mate(1);
    }
    throw InputError(fmt::format("{} gave no score for {}; give it more time, and no book",
                                 engine_.label(), game.sfen()));
  }

  Move chosen_move(const Game& game, const std::string& word) const {
    const MoveList legal(game.board());
    if (word == "resign" || word == "win") return legal[0];
    if (const std::optional<Move> move = parse_usi_move(word); move && legal.contains(*move)) {
      return *move;
    }
    throw InputError(fmt::format("{} gave {}, which is no legal move in {}", engine_.label(),
                                 quote(word), game.sfen()));
  }

  match::Contestant engine_;
  int lines_ = 0;  // That the engine was last asked for
  bool is_new_ = true;
};

}  // namespace

match::EngineSpec parse_analyst_spec(std::string_view text, review::Effort& effort) {
  match::EngineSpec spec = match::parse_untimed_engine_spec(text);
  const match::Limit& limit = spec.limit;
  if (spec.is_random_mover || limit.time.count() > 0 || limit.increment.count() > 0) {
    throw InputError(fmt::format(
        "engine {}: a review needs a program, with no limit but movetime, byoyomi, nodes or depth",
        quote(text)));
  }
  const review::Effort own = {std::max(limit.movetime, limit.byoyomi).count(), limit.nodes,
                              static_cast<int>(std::min<std::int64_t>(limit.depth, 1000))};
  if (!own.is_unlimited()) effort = own;
  return spec;
}

std::unique_ptr<review::Analyst> usi_analyst(match::EngineSpec spec, player::Notice notice) {
  spec.on_warning = [notice = std::move(notice)](const std::string& warning) {
    notice("warning: the engine says " + warning);
  };
  return std::make_unique<UsiAnalyst>(std::move(spec));
}

}  // namespace yomikiri::workflows
