// The kernels of self-play, in which a warp plays whole games.
#pragma once

#include "train/cuda/play/search.h"

namespace yomikiri::train::cuda {

struct PlayGames {
  using Shared = Desk;
  static constexpr int kWarpsPerProcessor = 32;

  const Tables* tables;
  PlayingNetwork network;
  TurnLimits limits;
  Seat* seats;
  Neurons* sums;  // By seat and ply
  const Opening* openings;
  Word opening_count;
  Record* finished;
  TurnTally* tally;  // `begun` may pass the openings

  YOMIKIRI_PORTABLE void operator()(Word index, Desk& desk) const {
    Seat& seat = seats[index];
    const Word started = warp_clock();
    copy_together(desk, seat.parked);
    YOMIKIRI_ROLLED for (bool has_time = true; has_time;) {
      if (!desk.game.in_hand) {
        const Word opening = claim(tally->begun, 1);
        if (opening >= opening_count) break;
        begin_game(openings[opening], desk, seat);
      }
      int result = 0;
      if (!play_move(index, desk, result)) finish_game(desk, seat, result);
      has_time = warp_clock() - started < limits.microseconds;
    }
    if (desk.game.in_hand) claim(tally->in_hand, 1);
    copy_together(seat.parked, desk);
  }

 private:
  static constexpr int kHardLimitFactor = 4;

  YOMIKIRI_PORTABLE void begin_game(const Opening& opening, Desk& desk, Seat& seat) const {
    each_index(kMostPlies, [&](int ply) { desk.frames[ply].killer = 0; });
    each_index(64, [&](int ply) { desk.seen[ply] = {}; });
    each_index(Seat::kHistorySize, [&](int i) { seat.history[i] = 0; });
    Frame& root = desk.frames[0];
    desk.board.set_up(tables->rules, opening.position, root);
    root.key = 0;  // Keys need only differ within the game.
    root.checks_suffered[0] = root.checks_suffered[1] = 0;
    desk.game = {true, opening.position.side, 0, 0, {0, 0}};
    copy_together(seat.players, opening.players);
    seat.record.number = opening.number;
    seat.record.plies = 0;
    seat.record.nodes = 0;
  }

  // Or returns false, with the result for the side to move.
  YOMIKIRI_PORTABLE bool play_move(Word index, Desk& desk, int& result) const {
    Progress& game = desk.game;
    Record& record = seats[index].record;
    const int ply = game.ply;
    if (int score = 0; repeats(desk, desk.frames[0], game.side, ply, true, score)) {
      result = clamp(score, -1, 1);
      return false;
    }
    result = can_declare(desk.board, desk.frames[0], game.side) ? 1 : 0;
    if (result != 0 || ply == kDrawnAfterPlies) return false;

    think(index, desk);
    const int move = desk.root_move;
    const int score = desk.root_score;
    result = score > 0 ? 1 : -1;
    if (move == 0) return false;
    record.moves[ply] = {static_cast<std::uint16_t>(move), static_cast<std::int16_t>(score)};
    record.plies = ply + 1;
    claim(tally->plies, 1);
    const int before = ply > 0 ? record.moves[ply - 1].score : 0;
    game.winning_plies = winning_plies_after(game.winning_plies, before, score);
    if (abs(score) > kMateBound || game.winning_plies == kWinningPlies) return false;

    make_move(*tables, desk.board, desk.frames, game.side, move);
    copy_together(desk.frames[0], desk.frames[1]);
    game.side ^= 1;
    game.ply = ply + 1;
    return true;
  }

  // Iterations are finished, so what a move spends beyond its share is saved on the next ones.
  YOMIKIRI_PORTABLE void think(Word index, Desk& desk) const {
    Seat& seat = seats[index];
    copy_together(desk.player, seat.players[desk.game.side]);
    each_index(Seat::kHistorySize, [&](int i) { seat.history[i] -= seat.history[i] / 4; });
    const int share = limits.nodes * kWorkPerNode;
    int& saved = desk.game.saved_work[desk.game.side];
    Search search(*tables, network, desk, seat,
                  sums + std::size_t{index} * kMostPlies * 2 * network.groups, limits.candidates);
    search.think(clamp(share * 5 / 8 + saved / 4, share / 8, 2 * share), kHardLimitFactor * share);
    saved += share - search.work();
    seat.record.nodes += search.nodes();
  }

  YOMIKIRI_PORTABLE void finish_game(Desk& desk, Seat& seat, int result) const {
    seat.record.result = desk.game.ply % 2 == 0 ? result : -result;
    copy_together(finished[claim(tally->finished, 1)], seat.record);
    desk.game.in_hand = false;
  }
};

// Evaluates each position of a line as the search would.
struct EvaluateLines {
  using Shared = Desk;
  static constexpr int kWarpsPerProcessor = 16;

  const Tables* tables;
  PlayingNetwork network;
  const Line* lines;
  Neurons* sums;  // By line and place
  int* values;

  YOMIKIRI_PORTABLE void operator()(Word index, Desk& desk) const {
    const Line& line = lines[index];
    Ply& ply = desk.frames[0];
    desk.board.set_up(tables->rules, line.start, ply);
    const Evaluation evaluation(network, desk.board);
    YOMIKIRI_ROLLED for (int place = 0; place < line.length; ++place) {
      const int side = line.start.side ^ (place & 1);
      const std::size_t slot = std::size_t{index} * Line::kMaxLength + place;
      Neurons* own_sums = sums + slot * 2 * network.groups;
      if (place > 0) desk.board.play(ply, ply, side ^ 1, line.moves[place - 1]);
      evaluation.follow(ply, side, place == 0, desk.piece_rows, own_sums);
      desk.attacks.find(desk.board);
      values[slot] = evaluation.evaluate(ply, side, desk.attacks, desk.attack_rows, own_sums);
    }
  }
};

}  // namespace yomikiri::train::cuda
