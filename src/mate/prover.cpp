#include "mate/prover.h"

#include "mate/check_moves.h"
#include "mate/hands.h"
#include "shogi/moves/mate_in_one.h"
#include "shogi/zobrist.h"

namespace yomikiri::mate {
namespace {

constexpr std::uint64_t kNodesPerCheckIn = 256;

template <bool kAttacks>
Cost own_number(const Finding& finding) {
  return kAttacks ? finding.proof : finding.disproof;
}

// Lines that meet again are counted once for each way there, and in a plain sum that error grows
// exponentially. So only a node's largest number counts in full, and the others by this much.
Cost share_of(Cost number) { return std::min<Cost>(number, 8); }

// The numbers of a move that has not been looked into.
constexpr Finding kGuessAfterCheck{2, 2};

Finding guess_after_evasion(const Board& board, Move evasion) {
  const Color us = board.side();
  const Square to = evasion.to();
  if (board.at(to) != kNoPiece) return {4, 2};
  if (!evasion.is_drop() && evasion.from() == board.king(us)) return {2, 2};
  const int guards =
      board.attackers(us, to, board.occupied()).count() + (evasion.is_drop() ? 1 : 0);
  const bool holds = guards > board.attackers(~us, to, board.occupied()).count();
  return holds ? Finding{4, 2} : Finding{2, 4};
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
  const Spot spot{kZobrist.board_key(board), board.hand(question.attacker)};
  boards_[0] = board;
  plies_ = question.plies;
  root_move_ = {};
  children_in_use_ = 0;
  check_in_ = &check_in;
  stopped_ = false;
  nodes_ = 0;
  path_.begin_search();
  Table::Pass pass = table_.enter();
  pass_ = &pass;
  const Finding finding = board.side() == question.attacker
                              ? search<true>(spot, 0, {kNever, kNever}, false)
                              : search<false>(spot, 0, {kNever, kNever}, false);
  pass_ = nullptr;
  check_in(nodes_ % kNodesPerCheckIn);
  return {finding, root_move_};
}

void Prover::count_node() {
  table_.keep_up(*pass_);
  if (++nodes_ % kNodesPerCheckIn == 0 && !(*check_in_)(kNodesPerCheckIn)) stopped_ = true;
}

// Around a cycle the numbers feed on themselves, and would send the search back before it reaches
// anything new. Below a child that was met higher up, it `persists` until it has.
template <bool kAttacks>
Finding Prover::search(Spot spot, int ply, Bounds bounds, bool persists) {
  const std::uint64_t nodes_before = nodes_;
  count_node();
  Node node{boards_[ply], spot, ply, children_in_use_};
  path_.push(ply, spot);
  expand<kAttacks>(node);
  Tally state = tally<kAttacks>(node);
  persists = persists || node.has_old_child;
  if (persists && state.numbers.own != 0 && state.numbers.other != 0) {
    bounds.own = std::max(bounds.own, state.numbers.own + 1);
    bounds.other = std::max(bounds.other, state.numbers.other + 1);
  }

  while (state.numbers.own < bounds.own && state.numbers.other < bounds.other && !stopped_) {
    const Child child = children(node)[state.best];
    // Going somewhat past the runner-up saves switching back and forth.
    const Cost turn = std::min(bounds.own, state.runner_up + state.runner_up / 4 + 1);
    const Cost room = bounds.other == kNever ? kNever : bounds.other - state.others_share;
    boards_[ply + 1] = node.board;
    boards_[ply + 1].play(child.move);
    if (!child.known) persists = false;
    const Finding finding =
        search<!kAttacks>({child.key, child.hand}, ply + 1, {room, turn}, persists);
    children(node)[state.best].finding = finding;
    children(node)[state.best].known = true;
    state = tally<kAttacks>(node);
  }

  const Finding finding = conclude<kAttacks>(node, state);
  if (ply == 0 && finding.proven()) choose_root_move(node, kAttacks);
  if (finding.loop.exists()) {
    path_.note(spot, finding);
  } else {
    table_.store(spot, ply, finding, nodes_ - nodes_before);
  }
  path_.pop(ply);
  children_in_use_ = node.first_child;
  return finding;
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
    child.key = node.spot.key + kZobrist.board_change(board, child.move);
    child.hand = node.spot.hand;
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
    if (own_number<kAttacks>(child.finding) != 0 || node.ply == 0) continue;
    node.child_count = static_cast<int>(&child - children(node).data()) + 1;
    return;
  }
}

template <bool kAttacks>
void Prover::look_up(Node& node, Child& child) {
  const Spot spot{child.key, child.hand};
  const int ply = node.ply + 1;
  const int plies_left = plies_ - ply;
  child.known = true;
  if (plies_left < (kAttacks ? 0 : 1)) {
    child.finding = Finding::no_mate(kEveryPiece, kAttacks ? -1 : 0);
    return;
  }
  const Table::Lookup found = table_.find(spot, ply, plies_left);
  child.finding = found.finding;
  if (found.finding.settled()) return;
  if (const std::optional<Finding> loop = path_.find(spot, ply, plies_left)) {
    child.finding = *loop;
    return;
  }
  node.has_old_child = node.has_old_child || found.seen_higher;
  child.known = found.known;
  if (child.known) return;

  child.finding = kAttacks ? kGuessAfterCheck : guess_after_evasion(node.board, child.move);
  const Cost whim = style_ == 0 ? 0 : (child.key >> 32) * (2 * style_ + 1) >> 20 & 3;
  (kAttacks ? child.finding.proof : child.finding.disproof) += whim;
  if (!kAttacks) try_mate_in_one(node, child);
}

void Prover::try_mate_in_one(const Node& node, Child& child) {
  const Board board = node.board.after(child.move);
  const Move move = in_check(board) ? Move{} : find_mate_in_one(board);
  if (!move) return;
  Hand needed;  // The check cannot be blocked, so the defender's hand is of no account.
  if (move.is_drop()) needed.add(move.dropped());
  child.finding = Finding::mate(needed, 1);
  table_.store({child.key, child.hand}, node.ply + 1, child.finding, 1);
}

template <bool kAttacks>
Prover::Tally Prover::tally(Node& node) {
  Tally state{{kNever, 0}};
  std::uint64_t shares = 0;
  Cost surplus = 0;  // Of the largest number over its share
  Cost best_other = 0;
  bool before_failed = false;
  int index = -1;
  for (Child& child : children(node)) {
    ++index;
    if (child.waits) {
      if (!std::exchange(before_failed, false)) continue;
      child.waits = false;
      look_up<kAttacks>(node, child);
    }
    const Cost own = own_number<kAttacks>(child.finding);
    const Cost other = own_number<!kAttacks>(child.finding);
    if (own == 0) return {{0, kNever}, index};
    before_failed = other == 0;
    if (before_failed) continue;
    shares += share_of(other);
    surplus = std::max(surplus, other - share_of(other));
    state.runner_up = std::min(state.runner_up, std::max(own, state.numbers.own));
    if (own < state.numbers.own || (own == state.numbers.own && other < best_other)) {
      state.numbers.own = own;
      state.best = index;
      best_other = other;
    }
  }
  state.numbers.other = std::min<std::uint64_t>(shares + surplus, kNever - 1);
  state.others_share = state.best < 0 ? 0
                                      : std::min<std::uint64_t>(shares - share_of(best_other),
                                                                state.numbers.other - best_other);
  return state;
}

template <bool kAttacks>
Finding Prover::conclude(const Node& node, const Tally& state) {
  const Board& board = node.board;
  const auto [own, other] = state.numbers;
  if (own != 0 && other != 0) return kAttacks ? Finding{own, other} : Finding{other, own};

  if (own == 0) {
    const Child& winner = children(node)[state.best];
    Finding finding = winner.finding;
    finding.hand = (kAttacks ? before_check : before_escape)(board, winner.move, finding.hand);
    finding.plies = one_ply_longer(finding.plies);
    finding.loop = finding.loop.closed_at(node.ply);
    return finding;
  }
  if constexpr (kAttacks) {
    Finding finding = Finding::no_mate(kEveryPiece, kAnyLength);
    for (const Child& child : children(node)) {
      finding.hand = least_of(finding.hand, before_check(board, child.move, child.finding.hand));
      finding.plies = std::min(finding.plies, one_ply_longer(child.finding.plies));
      finding.loop.join(child.finding.loop);
    }
    return Finding::no_mate(disproof_pieces(board, finding.hand), finding.plies,
                            finding.loop.closed_at(node.ply));
  }
  Finding finding = Finding::mate({}, 0);
  for (const Child& child : children(node)) {
    finding.hand = most_of(finding.hand, child.finding.hand);
    finding.plies = std::max(finding.plies, child.finding.plies + 1);
  }
  return Finding::mate(proof_pieces(board, finding.hand), finding.plies);
}

void Prover::choose_root_move(const Node& node, bool attacks) {
  int best = -kAnyLength;
  for (const Child& child : children(node)) {
    if (child.waits || !child.finding.proven()) continue;
    const int merit = attacks ? -child.finding.plies : child.finding.plies;
    if (merit > best) root_move_ = child.move;
    best = std::max(best, merit);
  }
}

}  // namespace yomikiri::mate
