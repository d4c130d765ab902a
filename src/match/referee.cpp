#include "match/referee.h"

#include <fmt/core.h>

#include "base/text.h"
#include "match/adjudication.h"
#include "shogi/moves/legal_move.h"
#include "yomikiri/error.h"

namespace yomikiri::match {
namespace {

// A move that comes this late has overrun; with none by then, the engine hangs.
constexpr Milliseconds kLateMoveWait{1000};

Outcome outcome_of_fault(const EngineFault& fault, Color offender) {
  constexpr EndReason kEndings[] = {EndReason::kCrash, EndReason::kHang, EndReason::kFlood};
  return {kEndings[fault.kind()], ~offender, fault.what()};
}

double in_milliseconds(Microseconds time) { return static_cast<double>(time.count()) / 1000; }

class Referee {
 public:
  Referee(std::array<Contestant*, 2> players, const Rules& rules, PlayedGame& record)
      : players_(players),
        rules_(rules),
        record_(record),
        game_(parse_game(record.opening)),
        clocks_{GameClock(players[kBlack]->spec().limit), GameClock(players[kWhite]->spec().limit)},
        adjudicator_(rules) {}

  void run(Random random) {
    record_.first_mover = game_.board().side();
    std::optional<Outcome> outcome;
    for (const Color color : kColors) {
      if (!outcome) outcome = seat(color, random.next());
    }
    if (!outcome) outcome = outcome_on_board();
    while (!outcome) outcome = take_turn(game_.board().side());
    record_.outcome = *outcome;
    for (const Color color : kColors) {
      record_.granted[color] = clocks_[color].granted();
      const bool lost = outcome->winner == ~color;
      if (lost && is_fault(outcome->ending)) players_[color]->kill();
      players_[color]->end_game(lost ? "lose" : outcome->winner ? "win" : "draw");
    }
  }

 private:
  std::optional<Outcome> seat(Color color, std::uint64_t seed) {
    try {
      players_[color]->begin_game(seed);
      return std::nullopt;
    } catch (const EngineFault& fault) {
      return outcome_of_fault(fault, color);
    }
  }

  std::optional<Outcome> take_turn(Color side) {
    const GameClock& clock = clocks_[side];
    const EngineSpec& spec = players_[side]->spec();
    const std::optional<Microseconds> allowed = clock.allowance();
    const Milliseconds wait =
        allowed ? std::chrono::ceil<Milliseconds>(*allowed) + spec.limit.forgiven() + kLateMoveWait
                : spec.timeout;
    std::optional<SearchReply> reply;
    try {
      reply = players_[side]->think(game_, clock.go_command(side, clocks_[~side]), wait);
    } catch (const EngineFault& fault) {
      return outcome_of_fault(fault, side);
    }
    if (!reply) {
      return Outcome{EndReason::kHang, ~side,
                     fmt::format("gave no move within {} ms", wait.count())};
    }
    if (allowed && clock.is_overrun_by(reply->elapsed)) {
      return Outcome{EndReason::kTime, ~side,
                     fmt::format("took {:.1f} ms with {:.1f} ms to spend",
                                 in_milliseconds(reply->elapsed), in_milliseconds(*allowed))};
    }
    if (reply->best_move == "resign") return Outcome{EndReason::kResignation, ~side, ""};
    if (reply->best_move == "win") return judge_declaration();
    return make_move(side, *reply);
  }

  Outcome judge_declaration() const {
    const auto [reason, winner] = game_.result_of_declaring(rules_.entering_king);
    return {reason, winner, is_fault(reason) ? "declared a win that the rule does not give" : ""};
  }

  std::optional<Outcome> make_move(Color side, const SearchReply& reply) {
    Move move{};
    try {
      move = parse_legal_move(game_.board(), reply.best_move);
    } catch (const InputError& error) {
      return Outcome{EndReason::kIllegalMove, ~side,
                     fmt::format("made no legal move: {}", error.what())};
    }
    const int move_number = game_.move_number();
    clocks_[side].charge(reply.elapsed);
    game_.play(move);
    record_.moves.push_back({move, reply.elapsed, reply.report});
    if (std::optional<Outcome> outcome = outcome_on_board()) return outcome;
    return adjudicator_.judge(side, move_number, reply.report.score);
  }

  std::optional<Outcome> outcome_on_board() const {
    const GameResult result = game_.result(rules_.of_game());
    if (!result.is_over()) return std::nullopt;
    return Outcome{result.reason, result.winner, ""};
  }

  std::array<Contestant*, 2> players_;  // By colour
  const Rules& rules_;
  PlayedGame& record_;
  Game game_;
  std::array<GameClock, 2> clocks_;
  Adjudicator adjudicator_;
};

}  // namespace

PlayedGame play_game(Contestant& first, Contestant& second, const Rules& rules,
                     const std::string& opening, std::int64_t number, std::uint64_t seed) {
  PlayedGame record;
  record.number = number;
  record.opening = opening;
  std::array<Contestant*, 2> players = {&first, &second};
  if (record.engine_of(kBlack) == 1) std::swap(players[kBlack], players[kWhite]);
  Referee(players, rules, record).run(Random::for_part(seed, number));
  return record;
}

}  // namespace yomikiri::match
