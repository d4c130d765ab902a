// Principal variation search and quiescence, as one loop over a stack of frames: recursion would
// save every register once for each lane. It uses only integers, so a GPU and the host agree.
#pragma once

#include "train/cuda/play/selectivity.h"

namespace yomikiri::train::cuda {

// A search is limited by its work, of which an average node takes about this much.
inline constexpr int kWorkPerNode = 10;

class Search {
 public:
  // `sums` has room for each ply's.
  YOMIKIRI_PORTABLE Search(const Tables& tables, const PlayingNetwork& network, Desk& desk,
                           Seat& seat, Neurons* sums, int candidates)
      : tables_(tables),
        network_(network),
        desk_(desk),
        seat_(seat),
        sums_(sums),
        candidates_(candidates) {}

  YOMIKIRI_PORTABLE int nodes() const { return nodes_; }
  YOMIKIRI_PORTABLE int work() const { return work_; }

  // Finishes the iteration that passes `enough` work, unless that takes it to `most`. Leaves
  // root_move 0 if there is none.
  YOMIKIRI_PORTABLE void think(int enough, int most) {
    constexpr int kMostIterations = 14;
    most_work_ = most;
    desk_.root_move = 0;
    desk_.root_score = -kMate;
    int alpha = -kInfinite;
    int beta = kInfinite;
    YOMIKIRI_ROLLED for (int iteration = 1;;) {
      run(alpha, beta, iteration * kOnePly);
      if (is_broken_off() || desk_.root_move == 0) return;
      const int window = max(margins().aspiration, 10) + abs(score_) / 8;
      if (score_ <= alpha) {
        alpha = max(score_ - 4 * window, -kInfinite);
      } else if (score_ >= beta) {
        beta = min(score_ + 4 * window, kInfinite);
      } else {
        if (work_ >= enough || abs(score_) > kMateBound || iteration++ == kMostIterations) return;
        alpha = max(score_ - window, -kInfinite);
        beta = min(score_ + window, kInfinite);
      }
    }
  }

 private:
  enum Step : std::uint8_t { kEnter, kNextMove, kConclude, kLeave };

  static constexpr int kEnterWork = 3;
  static constexpr int kFollowWork = 2;
  static constexpr int kMapWork = 2;
  static constexpr int kEvaluateWork = 6;
  static constexpr int kListWork = 4;  // For each round of lanes

  YOMIKIRI_PORTABLE Frame& frame() const { return desk_.frames[ply_]; }
  YOMIKIRI_PORTABLE const Margins& margins() const { return desk_.player.margins; }
  YOMIKIRI_PORTABLE Selectivity selectivity() const { return {margins(), frame(), ply_ == 0}; }
  // Never while every move so far loses, as the game would be given up.
  YOMIKIRI_PORTABLE bool is_broken_off() const {
    return work_ > most_work_ && desk_.root_score >= -kMostStatic;
  }

  YOMIKIRI_PORTABLE void run(int alpha, int beta, int depth) {
    frame().alpha = alpha;
    frame().beta = beta;
    frame().depth = depth;
    YOMIKIRI_ROLLED for (Step step = kEnter;;) {
      if (step == kEnter) step = enter();
      if (step == kNextMove) step = next_move();
      if (step == kConclude) step = conclude();
      if (step != kLeave) continue;
      if (ply_ == 0) return;
      step = leave();
    }
  }

  YOMIKIRI_PORTABLE std::uint64_t table_key() const {
    return (frame().key ^ desk_.player.salt) + frame().hands[0].bits() * 0x9E3779B97F4A7C15;
  }
  YOMIKIRI_PORTABLE TableEntry& slot(std::uint64_t key) const {
    return seat_.table[key >> 40 & (Seat::kTableSize - 1)];
  }
  // The table counts a mate from its own position.
  YOMIKIRI_PORTABLE static int nearer(int score, int plies) {
    return score > kMateBound ? score + plies : score < -kMateBound ? score - plies : score;
  }
  YOMIKIRI_PORTABLE void store(int move, int score, int depth, Bound bound) const {
    const std::uint64_t key = table_key();
    slot(key) = {key, static_cast<std::int16_t>(nearer(score, ply_)), frame().eval,
                 static_cast<std::uint16_t>(move), static_cast<std::uint16_t>(depth << 2 | bound)};
  }

  YOMIKIRI_PORTABLE void map_attacks() {
    if (desk_.mapped_ply == ply_) return;
    desk_.attacks.find(desk_.board);
    desk_.mapped_ply = ply_;
    work_ += kMapWork;
  }

  YOMIKIRI_PORTABLE bool is_over() {
    if (repeats(desk_, frame(), side_, desk_.game.ply + ply_, false, score_)) return true;
    score_ = kMate - ply_ - 1;
    if (can_declare(desk_.board, frame(), side_)) return true;
    score_ = -desk_.frames[ply_ - 1].eval;
    return ply_ == kMostPlies - 1;
  }

  // A node, up to its moves.
  YOMIKIRI_PORTABLE Step enter() {
    ++nodes_;
    work_ += kEnterWork;
    if (desk_.mapped_ply >= ply_) desk_.mapped_ply = -1;
    if (ply_ > 0 && is_over()) return kLeave;
    Frame& node = frame();
    const std::uint64_t key = table_key();
    const TableEntry entry = slot(key);
    const int bound = entry.key == key ? entry.depth_and_bound & 3 : kNoBound;
    const bool pv = node.beta - node.alpha > 1;
    score_ = nearer(entry.score, -ply_);
    if (!pv && entry.depth_and_bound >> 2 >= node.depth &&
        (bound & (score_ >= node.beta ? kLower : kUpper)) != 0) {
      return kLeave;
    }
    node.pv = pv;
    node.table_move = bound != kNoBound ? entry.move : 0;
    if (ply_ == 0 && desk_.root_move != 0) node.table_move = desk_.root_move;
    node.eval = entry.eval;

    // A stored evaluation may end the node before its sums are needed.
    int estimate = 0;
    YOMIKIRI_ROLLED for (bool followed = bound == kNoBound || node.checkers != 0;;
                         followed = true) {
      if (followed) follow(bound == kNoBound);
      if (node.checkers != 0) break;
      estimate = (bound & (score_ > node.eval ? kLower : kUpper)) != 0 ? score_ : node.eval;
      if (selectivity().stands(estimate)) {
        if (bound == kNoBound) store(0, estimate, 0, kLower);
        const bool decisive = max(abs(estimate), abs(node.beta)) > kMostStatic;
        score_ = decisive ? estimate : (estimate + node.beta) / 2;
        return kLeave;
      }
      if (followed) break;
    }
    return begin_moves(estimate);
  }

  // In check, a node keeps its parent's evaluation.
  YOMIKIRI_PORTABLE void follow(bool evaluates) {
    const Evaluation evaluation(network_, desk_.board);
    Neurons* sums = sums_ + 2 * network_.groups * ply_;
    evaluation.follow(frame(), side_, ply_ == 0, desk_.piece_rows, sums);
    work_ += kFollowWork;
    if (frame().checkers != 0) {
      frame().eval = ply_ > 0 ? -desk_.frames[ply_ - 1].eval : 0;
    } else if (evaluates) {
      map_attacks();
      const int value = evaluation.evaluate(frame(), side_, desk_.attacks, desk_.attack_rows, sums);
      const int standard = clamp(value, -kMate, kMate) * network_.to_standard_scale / 4096;
      frame().eval = clamp(standard, -kMostStatic, kMostStatic);
      work_ += kEvaluateWork;
    }
  }

  YOMIKIRI_PORTABLE Step begin_moves(int estimate) {
    Frame& node = frame();
    node.best = -kInfinite;
    node.best_move = 0;
    node.stage = Stage::kTableMove;
    node.searched = node.picked = 0;
    if (node.depth > 2 * kOnePly && node.table_move == 0 && ply_ > 0) {
      node.depth -= clamp(margins().no_move_reduction, 0, 24);
    }
    if (node.checkers != 0) return kNextMove;
    if (node.depth == 0) {
      node.best = estimate;
      node.alpha = max(node.alpha, estimate);
      if (desk_.board.cells[to_of(node.table_move)] == 0) node.table_move = 0;
    }
    if (!selectivity().tries_null_move(estimate)) return kNextMove;
    pass(&node);
    return descend(-node.beta, 1 - node.beta, node.depth * 3 / 4 - margins().null_reduction);
  }

  YOMIKIRI_PORTABLE Step descend(int alpha, int beta, int depth) {
    ++ply_;
    side_ ^= 1;
    frame().alpha = alpha;
    frame().beta = beta;
    frame().depth = max(depth, 0);
    return kEnter;
  }

  YOMIKIRI_PORTABLE Step search_child(int depth) {
    const Frame& node = frame();
    return descend(desk_.frames[ply_ + 1].scouting ? -node.alpha - 1 : -node.beta, -node.alpha,
                   depth);
  }

  YOMIKIRI_PORTABLE void list_moves() {
    Frame& node = frame();
    const bool captures = node.stage == Stage::kListCaptures;
    MoveSet set = captures ? MoveSet::kCaptures : MoveSet::kAll;
    const int hope = selectivity().quiet_hope();
    if (!captures && node.checkers == 0 && ply_ > 0 && hope <= node.alpha) {
      set = MoveSet::kForcing;
      node.best = max(node.best, hope);
    }
    map_attacks();
    const int size = Ordering{tables_, network_, desk_, seat_, node, side_, ply_ == 0}.rank(
        set, seat_.lists[ply_]);
    work_ += captures ? kListWork / 2 : kListWork * (2 + size / kLanes);
    node.list_size = size;
    node.last_pick = ~0U;
    node.stage = captures ? Stage::kCaptures : Stage::kOthers;
  }

  YOMIKIRI_PORTABLE bool is_futile_capture(int move) const {
    Frame& node = frame();
    const int to = to_of(move);
    const int gain = desk_.board.rules.capture_values[desk_.board.cells[to] & 15];
    const int hope = selectivity().capture_hope(gain + ((move & kPromotes) != 0 ? 200 : 0));
    const int apart = abs(desk_.board.kings[side_ ^ 1] - to);
    const bool next_to_king = apart == 1 || abs(apart - 10) <= 1;
    if (hope <= node.alpha && !next_to_king) {
      node.best = max(node.best, hope);
      return true;
    }
    return node.depth == 0 && 16 * (node.searched + 1) > margins().quiet_count &&
           to != to_of(node.move);
  }

  // Takes one move from the node's lists, and goes into it unless it is pruned or illegal.
  YOMIKIRI_PORTABLE Step next_move() {
    Frame& node = frame();
    Word entry = 0;
    int gap = 0;
    if (node.stage == Stage::kTableMove) {
      node.stage = node.checkers != 0 ? Stage::kListOthers : Stage::kListCaptures;
      entry = node.table_move;
    }
    if (entry == 0) {
      if (node.stage == Stage::kListCaptures || node.stage == Stage::kListOthers) list_moves();
      entry = node.last_pick = pick(seat_.lists[ply_], node.list_size, node.last_pick);
      if (entry == 0) {
        if (node.stage == Stage::kOthers || node.depth == 0) return kConclude;
        node.stage = Stage::kListOthers;
        return kNextMove;
      }
      if ((entry & kMoveBits) == node.table_move) return kNextMove;
      if (rank_in(entry) < kGoodCaptureRank) {
        gap = max(kFavouriteRank - rank_in(entry), 0);
        if (selectivity().is_too_late(gap, candidates_)) return kConclude;
        node.picked = min(node.picked + 1, 255);
      } else if (node.checkers == 0 && (entry & kGivesCheck) == 0 && ply_ > 0 &&
                 is_futile_capture(entry & kMoveBits)) {
        return kNextMove;
      }
    }
    return try_move(entry, gap);
  }

  YOMIKIRI_PORTABLE Step try_move(Word entry, int gap) {
    Frame& node = frame();
    Frame& child = desk_.frames[ply_ + 1];
    if (!make_move(tables_, desk_.board, &node, side_, entry & kMoveBits)) return kNextMove;
    const int depth = max(node.depth - kOnePly + selectivity().extension(child, entry), 0);
    const bool good_capture = child.victim != 0 && (entry & kLosesMaterial) == 0;
    const int reduction = min(selectivity().reduction(good_capture, gap), depth);
    child.full_depth = depth;
    child.reduced = reduction > 0;
    child.scouting = node.pv && node.searched > 0 && node.depth > 0;
    node.searched = min(node.searched + 1, 255);
    return search_child(depth - reduction);
  }

  YOMIKIRI_PORTABLE Step conclude() {
    const Frame& node = frame();
    score_ = node.best;
    if (score_ == -kInfinite) {
      const bool by_pawn_drop = ply_ > 0 && from_of(node.move) == kPawn && node.checkers != 0;
      score_ = by_pawn_drop ? kMate - ply_ : ply_ - kMate;
    } else if (ply_ > 0) {
      const Bound bound = score_ >= node.beta              ? kLower
                          : node.pv && node.best_move != 0 ? kExact
                                                           : kUpper;
      store(node.best_move != 0 ? node.best_move : node.table_move, score_, node.depth, bound);
    }
    return kLeave;
  }

  // Hands a node's score to its parent.
  YOMIKIRI_PORTABLE Step leave() {
    Frame& child = frame();
    --ply_;
    side_ ^= 1;
    score_ = -score_;
    Frame& node = frame();
    const int move = child.move;
    const bool broken_off = is_broken_off();
    if (move == 0) {
      if (score_ < node.beta && !broken_off) return kNextMove;
      if (score_ > kMostStatic) score_ = node.beta;
      return kLeave;
    }
    if (score_ > node.alpha && !broken_off &&
        (child.reduced || (child.scouting && score_ < node.beta))) {
      if (!child.reduced) child.scouting = false;
      child.reduced = false;
      return search_child(child.full_depth);
    }
    desk_.board.take_back(child, side_);
    if (broken_off) return kLeave;
    node.best = max(node.best, score_);
    if (score_ <= node.alpha) return kNextMove;
    node.best_move = move;
    if (ply_ == 0) {
      desk_.root_move = move;
      desk_.root_score = score_;
    }
    if (score_ < node.beta) {
      node.alpha = score_;
      return kNextMove;
    }
    if (child.victim == 0 && node.depth > 0) learn_from_cutoff(move);
    return kConclude;
  }

  // `move` has refuted the position, and those picked before it have not.
  YOMIKIRI_PORTABLE void learn_from_cutoff(int move) const {
    Frame& node = frame();
    const auto credit = [&](int credited, int amount) {
      fetch_add(seat_.history[history_index(desk_.board, side_, credited)], amount);
    };
    const int bonus = min(20 * node.depth + 200, 2000);
    node.killer = move;
    each_lane([&](int lane) {
      if (lane == 0) credit(move, bonus);
    });
    if (node.stage != Stage::kOthers || node.picked < 2) return;
    each_index(node.list_size, [&](int i) {
      const Word entry = seat_.lists[ply_][i];
      if (entry > node.last_pick) credit(entry & kMoveBits, -bonus * margins().history_malus >> 6);
    });
  }

  const Tables& tables_;
  const PlayingNetwork& network_;
  Desk& desk_;
  Seat& seat_;
  Neurons* sums_;
  int candidates_;
  int side_ = desk_.game.side;
  int ply_ = 0;
  int score_ = 0;  // Of the node that was left last
  int nodes_ = 0;
  int work_ = 0;
  int most_work_ = 0;
};

}  // namespace yomikiri::train::cuda
