#include "mate/prover.h"

#include "mate/check_moves.h"
#include "mate/hands.h"
#include "shogi/moves/mate_in_one.h"
#include "shogi/zobrist.h"

namespace yomikiri::mate {
namespace {

constexpr std::uint64_t kNodesPerCheckIn = 256;

template <bool kAttacks>
ProofNumber phi_of(const ProofState& state) {
  return kAttacks ? state.proof : state.disproof;
}

// Lines that meet again are counted once for each way there, and in a plain sum that error grows
// exponentially. So only a node's largest number counts in full, and the others by this much.
ProofNumber share_of(ProofNumber number) { return std::min<ProofNumber>(number, 8); }

// The numbers of a move that has not been looked into.
constexpr ProofState kGuessAfterCheck{2, 2};

ProofState guess_after_evasion(const Board& board, Move evasion) {
  const Color us = board.side();
  const Square to = evasion.to();
  if (board.at(to) != kNoPiece) return {4, 2};
  if (!evasion.is_drop() && evasion.from() == board.king(us)) return {2, 2};
  const int guards =
      board.attackers(us, to, board.occupied()).count() + (evasion.is_drop() ? 1 : 0);
  const bool holds = guards > board.attackers(~us, to, board.occupied()).count();
  return holds ? ProofState{4, 2} : ProofState{2, 4};
}

// Declining to promote these only matters for the ban on pawn-drop mate.
bool is_odd_non_promotion(const Board& board, Move move, Move before) {
  if (move.is_drop() || before != Move::promotion(move.from(), move.to())) return false;
  const PieceType type = type_of(board.at(move.from()));
  return type == kPawn || type == kBishop || type == kRook ||
         (type == kLance && relative_rank(board.side(), move.to()) == 1);
}

int one_ply_longer(int plies) { return std::min(plies + 1, kAnyLength); }

}  // namespace

Answer Prover::ask(const Question& question, const CheckIn& check_in) {
  const Board& board = question.board;
  const PositionKey position{kZobrist.board_key(board), board.hand(question.attacker)};
  boards_[0] = board;
  plies_ = question.plies;
  root_move_ = {};
  children_in_use_ = 0;
  check_in_ = &check_in;
  stopped_ = false;
  nodes_ = 0;
  path_.begin_search();
  Table::SharedLock lock = table_.enter();
  lock_ = &lock;
  const ProofState state =
      board.side() == question.attacker
          ? search<true>(position, 0, {kInfiniteNumber, kInfiniteNumber}, false)
          : search<false>(position, 0, {kInfiniteNumber, kInfiniteNumber}, false);
  lock_ = nullptr;
  check_in(nodes_ % kNodesPerCheckIn);
  return {state, root_move_};
}

void Prover::count_node() {
  table_.keep_up(*lock_);
  if (++nodes_ % kNodesPerCheckIn == 0 && !(*check_in_)(kNodesPerCheckIn)) stopped_ = true;
}

// Around a cycle the numbers feed on themselves, and would send the search back before it reaches
// anything new. Below a child that was met higher up, it `persists` until it has.
template <bool kAttacks>
ProofState Prover::search(PositionKey position, int ply, Thresholds thresholds, bool persists) {
  const std::uint64_t nodes_before = nodes_;
  count_node();
  Node node{boards_[ply], position, ply, children_in_use_};
  path_.push(ply, position);
  expand<kAttacks>(node);
  ChildSum sum = sum_children<kAttacks>(node);
  persists = persists || node.has_old_child;
  if (persists && sum.numbers.phi != 0 && sum.numbers.delta != 0) {
    thresholds.phi = std::max(thresholds.phi, sum.numbers.phi + 1);
    thresholds.delta = std::max(thresholds.delta, sum.numbers.delta + 1);
  }

  while (sum.numbers.phi < thresholds.phi && sum.numbers.delta < thresholds.delta && !stopped_) {
    const Child child = children(node)[sum.best];
    // Going somewhat past the runner-up saves switching back and forth.
    const ProofNumber turn = std::min(thresholds.phi, sum.runner_up + sum.runner_up / 4 + 1);
    const ProofNumber room =
        thresholds.delta == kInfiniteNumber ? kInfiniteNumber : thresholds.delta - sum.others_share;
    boards_[ply + 1] = node.board;
    boards_[ply + 1].play(child.move);
    if (!child.known) persists = false;
    const ProofState state =
        search<!kAttacks>({child.key, child.hand}, ply + 1, {room, turn}, persists);
    children(node)[sum.best].state = state;
    children(node)[sum.best].known = true;
    sum = sum_children<kAttacks>(node);
  }

  const ProofState state = conclude<kAttacks>(node, sum);
  if (ply == 0 && state.proven()) choose_root_move(node, kAttacks);
  if (state.loop.exists()) {
    path_.note(position, state);
  } else {
    table_.store(position, ply, state, nodes_ - nodes_before);
  }
  path_.pop(ply);
  children_in_use_ = node.first_child;
  return state;
}

template <bool kAttacks>
[[gnu::noinline]] void Prover::expand(Node& node) {
  const Board& board = node.board;
  std::array<Move, kMaxMoves> moves;
  const Move* end = (kAttacks ? generate_checks : generate_evasions)(board, moves.data());
  node.child_count = static_cast<int>(end - moves.data());
  children_in_use_ += node.child_count;
  if (children_.size() < children_in_use_) children_.resize(2 * children_in_use_);

  Move before{};
  const Move* move = moves.data();
  for (Child& child : children(node)) {
    child.move = *move++;
    child.key = node.position.key + kZobrist.board_change(board, child.move);
    child.hand = node.position.hand;
    if (kAttacks && child.move.is_drop()) child.hand.remove(child.move.dropped());
    if (const Piece victim = board.at(child.move.to()); kAttacks && victim != kNoPiece) {
      child.hand.add(unpromoted(type_of(victim)));
    }
    // Interpositions mostly fall to the same mate, which the first of them puts in the table.
    child.waits = is_odd_non_promotion(board, child.move, before) ||
                  (!kAttacks && child.move.is_drop() && before.is_drop());
    if (!child.waits) table_.prefetch(child.key);
    before = child.move;
  }
  for (Child& child : children(node)) {
    if (child.waits) continue;
    look_up<kAttacks>(node, child);
    if (phi_of<kAttacks>(child.state) != 0 || node.ply == 0) continue;
    node.child_count = static_cast<int>(&child - children(node).data()) + 1;
    return;
  }
}

template <bool kAttacks>
void Prover::look_up(Node& node, Child& child) {
  const PositionKey position{child.key, child.hand};
  const int ply = node.ply + 1;
  const int plies_left = plies_ - ply;
  child.known = true;
  if (plies_left < (kAttacks ? 0 : 1)) {
    child.state = ProofState::no_mate(kEveryPiece, kAttacks ? -1 : 0);
    return;
  }
  const Table::Lookup found = table_.find(position, ply, plies_left);
  child.state = found.state;
  if (found.state.settled()) return;
  if (const std::optional<ProofState> loop = path_.find(position, ply, plies_left)) {
    child.state = *loop;
    return;
  }
  node.has_old_child = node.has_old_child || found.seen_higher;
  child.known = found.known;
  if (child.known) return;

  child.state = kAttacks ? kGuessAfterCheck : guess_after_evasion(node.board, child.move);
  const ProofNumber jitter =
      thread_index_ == 0 ? 0 : (child.key >> 32) * (2 * thread_index_ + 1) >> 20 & 3;
  (kAttacks ? child.state.proof : child.state.disproof) += jitter;
  if (!kAttacks) try_mate_in_one(node, child);
}

void Prover::try_mate_in_one(const Node& node, Child& child) {
  const Board board = node.board.after(child.move);
  const Move move = in_check(board) ? Move{} : find_mate_in_one(board);
  if (!move) return;
  Hand needed;  // The check cannot be blocked, so the defender's hand is of no account.
  if (move.is_drop()) needed.add(move.dropped());
  child.state = ProofState::mate(needed, 1);
  table_.store({child.key, child.hand}, node.ply + 1, child.state, 1);
}

template <bool kAttacks>
Prover::ChildSum Prover::sum_children(Node& node) {
  ChildSum sum{{kInfiniteNumber, 0}};
  std::uint64_t shares = 0;
  ProofNumber surplus = 0;  // Of the largest number over its share
  ProofNumber best_delta = 0;
  bool before_failed = false;
  int index = -1;
  for (Child& child : children(node)) {
    ++index;
    if (child.waits) {
      if (!std::exchange(before_failed, false)) continue;
      child.waits = false;
      look_up<kAttacks>(node, child);
    }
    const ProofNumber phi = phi_of<kAttacks>(child.state);
    const ProofNumber delta = phi_of<!kAttacks>(child.state);
    if (phi == 0) return {{0, kInfiniteNumber}, index};
    before_failed = delta == 0;
    if (before_failed) continue;
    shares += share_of(delta);
    surplus = std::max(surplus, delta - share_of(delta));
    sum.runner_up = std::min(sum.runner_up, std::max(phi, sum.numbers.phi));
    if (phi < sum.numbers.phi || (phi == sum.numbers.phi && delta < best_delta)) {
      sum.numbers.phi = phi;
      sum.best = index;
      best_delta = delta;
    }
  }
  sum.numbers.delta = std::min<std::uint64_t>(shares + surplus, kInfiniteNumber - 1);
  sum.others_share = sum.best < 0 ? 0
                                  : std::min<std::uint64_t>(shares - share_of(best_delta),
                                                            sum.numbers.delta - best_delta);
  return sum;
}

template <bool kAttacks>
ProofState Prover::conclude(const Node& node, const ChildSum& sum) {
  const Board& board = node.board;
  const auto [phi, delta] = sum.numbers;
  if (phi != 0 && delta != 0) return kAttacks ? ProofState{phi, delta} : ProofState{delta, phi};

  if (phi == 0) {
    const Child& winner = children(node)[sum.best];
    ProofState state = winner.state;
    state.hand = (kAttacks ? before_check : before_escape)(board, winner.move, state.hand);
    state.plies = one_ply_longer(state.plies);
    state.loop = state.loop.closed_at(node.ply);
    return state;
  }
  if constexpr (kAttacks) {
    ProofState state = ProofState::no_mate(kEveryPiece, kAnyLength);
    for (const Child& child : children(node)) {
      state.hand = least_of(state.hand, before_check(board, child.move, child.state.hand));
      state.plies = std::min(state.plies, one_ply_longer(child.state.plies));
      state.loop.join(child.state.loop);
    }
    return ProofState::no_mate(disproof_pieces(board, state.hand), state.plies,
                               state.loop.closed_at(node.ply));
  }
  ProofState state = ProofState::mate({}, 0);
  for (const Child& child : children(node)) {
    state.hand = most_of(state.hand, child.state.hand);
    state.plies = std::max(state.plies, child.state.plies + 1);
  }
  return ProofState::mate(proof_pieces(board, state.hand), state.plies);
}

void Prover::choose_root_move(const Node& node, bool attacks) {
  int best = -kAnyLength;
  for (const Child& child : children(node)) {
    if (child.waits || !child.state.proven()) continue;
    const int merit = attacks ? -child.state.plies : child.state.plies;
    if (merit > best) root_move_ = child.move;
    best = std::max(best, merit);
  }
}

}  // namespace yomikiri::mate
