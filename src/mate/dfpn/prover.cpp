#include "mate/dfpn/prover.h"

#include <cmath>

#include "mate/check_moves.h"
#include "mate/dfpn/hands.h"
#include "shogi/moves/mate_in_one.h"
#include "shogi/rules/piece_set.h"
#include "shogi/zobrist.h"

namespace yomikiri::mate {
namespace {

constexpr std::uint64_t kNodesPerCheckIn = 256;
constexpr std::uint32_t kWorkBeforeNonPromotion = 1000;
constexpr int kMostFlightsOfAMate = 3;  // With more, a mate in one is too rare to look for.

template <bool kAttacks>
ProofNumber phi_of(const ProofState& state) {
  return kAttacks ? state.proof : state.disproof;
}

// Lines that meet again are counted once for each way there, and in a plain sum that error grows
// exponentially. So only a node's largest number counts in full, and the others by this much.
template <bool kAttacks>
ProofNumber share_of(ProofNumber number) {
  return std::min<ProofNumber>(number, kAttacks ? 32 : 128);
}

// A check that has swallowed much work is not as promising as its proof number says.
ProofNumber least_proof_number(std::uint64_t work) {
  return static_cast<ProofNumber>(std::sqrt(static_cast<float>(work)) / 4);
}

// Going somewhat past the runner-up saves switching back and forth.
template <bool kAttacks>
std::uint64_t past(std::uint64_t runner_up) {
  return runner_up + runner_up / (kAttacks ? 4 : 2) + 3;
}

template <bool kAttacks>
Square defending_king(const Board& board) {
  return board.king(kAttacks ? ~board.side() : board.side());
}

// Declining to promote these only matters for the ban on pawn-drop mate.
bool is_odd_non_promotion(const Board& board, Move move, Move before) {
  if (move.is_drop() || before != Move::promotion(move.from(), move.to())) return false;
  const PieceType type = type_of(board.at(move.from()));
  return type == kPawn || type == kBishop || type == kRook ||
         (type == kLance && relative_rank(board.side(), move.to()) == 1);
}

bool is_pawn_drop_check(const Board& board, Move move) {
  return move == Move::drop(kPawn, move.to()) &&
         pawn_check_square(board, board.side()).contains(move.to());
}

// Legal or not.
bool has_pawn_drop_check(const Board& board) {
  const Color us = board.side();
  return board.hand(us).has(kPawn) &&
         drop_squares(board, us, kPawn, pawn_check_square(board, us).without(board.occupied()));
}

// What a move adds to the length. A free capture takes back the ply of the interposition.
template <bool kAttacks>
int cost_of(bool is_free) {
  return kAttacks && is_free ? -1 : 1;
}

int longer_by(int cost, int plies) {
  return plies == kAnyLength ? kAnyLength : std::min(plies + cost, kAnyLength - 1);
}

// A position with a free capture has one more move, and so another key.
std::uint64_t interposition_salt(Square square) {
  return square == kNoSquare ? 0 : mix_bits(square + 1);
}

// Entries hold for one attacker and one set of pieces, as the defender's hand is not in them.
std::uint64_t material_salt(const Board& board, Color attacker) {
  std::uint64_t salt = attacker + 1;
  for (const PieceType type : kHandTypes) salt = 32 * salt + count_in_play(board, type);
  return mix_bits(salt);
}

}  // namespace

PositionKey Prover::adopt(const Question& question) {
  const Rules& rules = question.rules;
  const std::uint64_t salt = material_salt(question.board, rules.attacker);
  const auto key_of = [&](const Board& board) {
    return PositionKey{kZobrist.board_key(board) + salt, board.hand(rules.attacker)};
  };
  futility_ = rules.futility;
  std::vector<PositionKey> barred;
  std::ranges::transform(rules.barred, std::back_inserter(barred), key_of);
  barred_ = Barred(std::move(barred));
  PositionKey root = key_of(question.board);
  root.key += barred_.salt();
  return root;
}

Answer Prover::ask(const Question& question, const CheckIn& check_in) {
  const PositionKey position = adopt(question);
  if (const std::optional<ProofState> barred = barred_.find(position)) return {*barred};
  boards_[0] = question.board;
  root_move_ = {};
  children_in_use_ = 0;
  check_in_ = &check_in;
  stopped_ = false;
  nodes_ = 0;
  path_.begin_search();
  Table::SharedLock lock = table_.enter();
  lock_ = &lock;
  const Node root{boards_[0], position, 0, question.plies, kNoSquare, 0};
  const ProofState state = question.board.side() == question.rules.attacker
                               ? search<true>(root, {kInfiniteNumber, kInfiniteNumber}, false)
                               : search<false>(root, {kInfiniteNumber, kInfiniteNumber}, false);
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
ProofState Prover::search(Node node, Thresholds thresholds, bool persists) {
  const std::uint64_t nodes_before = nodes_;
  count_node();
  path_.push(node.ply, node.position);
  expand<kAttacks>(node);
  ChildSum sum = sum_children<kAttacks>(node);
  persists = persists || node.has_old_child;
  if (persists && sum.numbers.phi != 0 && sum.numbers.delta != 0) {
    thresholds.phi = std::max(thresholds.phi, sum.numbers.phi + 1);
    thresholds.delta = std::max(thresholds.delta, sum.numbers.delta + 1);
  }

  while (sum.numbers.phi < thresholds.phi && sum.numbers.delta < thresholds.delta && !stopped_) {
    const Child child = children(node)[sum.best];
    const auto turn = static_cast<ProofNumber>(
        std::min<std::uint64_t>(thresholds.phi, past<kAttacks>(sum.runner_up)));
    const ProofNumber room =
        thresholds.delta == kInfiniteNumber ? kInfiniteNumber : thresholds.delta - sum.others_share;
    if (!child.known) persists = false;
    const std::uint64_t nodes_at_start = nodes_;
    const ProofState state =
        search<!kAttacks>(enter<kAttacks>(node, child), {room, turn}, persists);
    Child& searched = children(node)[sum.best];
    searched.state = state;
    searched.known = true;
    searched.work += nodes_ - nodes_at_start;
    if (state.settled()) {
      outcomes_.note(node.board, defending_king<kAttacks>(node.board), child.move, state.proven());
    }
    sum = sum_children<kAttacks>(node);
    const std::uint64_t work = node.work + nodes_ - nodes_before;
    if (!kAttacks && least_proof_number(work) >= thresholds.delta) break;
  }

  return leave<kAttacks>(node, sum, nodes_ - nodes_before);
}

template <bool kAttacks>
ProofState Prover::leave(const Node& node, const ChildSum& sum, std::uint64_t nodes) {
  ProofState state = conclude<kAttacks>(node, sum);
  if (!kAttacks && !state.settled())
    state.proof = std::max(state.proof, least_proof_number(node.work + nodes));
  state.weaker_may_win = !state.proven() && weaker_may_win<kAttacks>(node, sum);
  if (!barred_.empty()) barred_.narrow(node.position, state);
  if (node.ply == 0) choose_root_move(node, sum, kAttacks);
  if (state.loop.exists()) {
    path_.note(node.position, state);
  } else {
    table_.store(node.position, node.ply, state, futility_, nodes);
  }
  path_.pop(node.ply);
  children_in_use_ = node.first_child;
  return state;
}

template <bool kAttacks>
Prover::Node Prover::enter(const Node& node, const Child& child) {
  Board& board = boards_[node.ply + 1];
  board = node.board;
  if (kAttacks && child.is_free) {
    play_and_hand_back(board, child.move);
  } else {
    board.play(child.move);
  }
  return {board,
          {child.key, child.hand},
          node.ply + 1,
          node.plies_left - cost_of<kAttacks>(child.is_free),
          !kAttacks && child.is_free ? child.move.to() : kNoSquare,
          children_in_use_,
          child.work};
}

template <bool kAttacks>
void Prover::list_children(Node& node) {
  const Board& board = node.board;
  std::array<Move, kMaxMoves> moves;
  const Move* end = (kAttacks ? generate_checks : generate_evasions)(board, moves.data());
  node.child_count = static_cast<int>(end - moves.data());
  children_in_use_ += node.child_count;
  if (children_.size() < 2 * children_in_use_) children_.resize(4 * children_in_use_);

  const std::uint64_t key = node.position.key - interposition_salt(node.interposed);
  const bool has_free_plies =
      futility_ != Futility::kNone && node.ply + node.plies_left + 2 < kMaxPlies;
  Move before{};
  const Move* move = moves.data();
  for (Child& child : children(node)) {
    child.move = *move++;
    child.key = key + kZobrist.board_change(board, child.move);
    child.is_free = !kAttacks && has_free_plies && may_be_futile(board, child.move, futility_);
    if (child.is_free) child.key += interposition_salt(child.move.to());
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
}

// They go first. Whatever was interposed, they lead to the same position.
void Prover::add_free_captures(Node& node) {
  const int checks = node.child_count;
  for (int index = 0; index < checks; ++index) {
    Child child = children(node)[index];
    if (!is_free_capture(node.board, child.move, node.interposed, futility_)) continue;
    child.is_free = true;
    child.waits = false;
    child.hand = node.position.hand;
    children_[children_in_use_++] = child;
    ++node.child_count;
  }
  const std::span<Child> all = children(node);
  std::rotate(all.begin(), all.begin() + checks, all.end());
}

template <bool kAttacks>
[[gnu::noinline]] void Prover::expand(Node& node) {
  list_children<kAttacks>(node);
  if (kAttacks && node.interposed != kNoSquare) add_free_captures(node);
  for (const Child& child : children(node)) {
    if (!child.waits) table_.prefetch_entry(child.key);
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
  const int plies_left = node.plies_left - cost_of<kAttacks>(child.is_free);
  child.known = true;
  child.work = 0;
  if (plies_left < (kAttacks ? 0 : 1) && !child.is_free) {
    child.state = ProofState::no_mate(kEveryPiece, kAttacks ? -1 : 0);
    return;
  }
  if (!barred_.empty() && fails_for_barred<kAttacks>(child, ply, plies_left)) return;
  const Table::Lookup found = table_.find(position, ply, plies_left, futility_);
  child.state = found.state;
  if (found.state.settled()) return;
  if (const std::optional<ProofState> loop = path_.find(position, ply, plies_left)) {
    child.state = *loop;
    return;
  }
  node.has_old_child = node.has_old_child || found.seen_higher;
  child.known = found.known;
  child.work = found.work;
  if (child.known) return;

  child.state = kAttacks ? guess_check(node, child) : guess_evasion(node, child, plies_left);
  if (child.state.settled()) return;
  child.state.proof = std::max(child.state.proof, found.state.proof);
  child.state.disproof = std::max(child.state.disproof, found.state.disproof);
  const ProofNumber jitter =
      thread_index_ == 0 ? 0 : (child.key >> 32) * (2 * thread_index_ + 1) >> 20 & 7;
  (kAttacks ? child.state.proof : child.state.disproof) += jitter;
}

// It is barred, or has no mate even where nothing is.
template <bool kAttacks>
bool Prover::fails_for_barred(Child& child, int ply, int plies_left) {
  const Square interposed = !kAttacks && child.is_free ? child.move.to() : kNoSquare;
  const std::optional<ProofState> barred =
      barred_.find({child.key - interposition_salt(interposed), child.hand});
  child.state =
      barred
          ? *barred
          : table_.find({child.key - barred_.salt(), child.hand}, ply, plies_left, futility_).state;
  return child.state.disproven();
}

ProofState Prover::guess_check(Node& node, const Child& child) {
  const Board& board = node.board;
  if (child.is_free) return {};
  if (!node.net) node.net.emplace(board);
  const int outcome = outcomes_.of(board, defending_king<true>(board), child.move);
  return guess_for_check(board, *node.net, child.move, outcome);
}

ProofState Prover::guess_evasion(const Node& node, const Child& child, int plies_left) {
  const Square king = defending_king<false>(node.board);
  const Board after = node.board.after(child.move);
  const Net net(after);
  const bool may_mate_at_once =
      net.flights.count() <= kMostFlightsOfAMate && plies_left > 0 && barred_.empty();
  const Move mate = may_mate_at_once && !in_check(after) ? find_mate_in_one(after) : Move{};
  if (!mate) {
    return guess_for_evasion(node.board, after, net, child.move,
                             outcomes_.of(node.board, king, child.move));
  }
  Hand needed;  // The check cannot be blocked, so the defender's hand is of no account.
  if (mate.is_drop()) needed.add(mate.dropped());
  const ProofState state = ProofState::mate(needed, 1);
  table_.store({child.key, child.hand}, node.ply + 1, state, Futility::kNone, 1);
  outcomes_.note(node.board, king, child.move, true);
  return state;
}

// Whether it is time for the move that waits for `before`.
template <bool kAttacks>
bool Prover::is_due(const Child& before) {
  const ProofState& state = before.state;
  if (!kAttacks) return !before.waits && state.proven();
  if (state.disproven()) return state.weaker_may_win || state.loop.exists();
  return state.weaker_may_win && before.work > kWorkBeforeNonPromotion;
}

template <bool kAttacks>
bool Prover::weaker_may_win(const Node& node, const ChildSum& sum) {
  if (!kAttacks && sum.numbers.phi == 0) {
    // Against a weaker piece, a pawn drop with check might be mate, and so illegal.
    const Child& escape = children(node)[sum.best];
    return escape.state.weaker_may_win || is_pawn_drop_check(node.board, escape.move);
  }
  bool drops_pawn = false;
  for (const Child& child : children(node)) {
    if (!child.waits && child.state.weaker_may_win) return true;
    drops_pawn = drops_pawn || is_pawn_drop_check(node.board, child.move);
  }
  return kAttacks && !drops_pawn && has_pawn_drop_check(node.board);
}

template <bool kAttacks>
Prover::ChildSum Prover::sum_children(Node& node) {
  ChildSum sum{{kInfiniteNumber, 0}};
  std::uint64_t shares = 0;
  ProofNumber surplus = 0;  // Of the largest number over its share
  ProofNumber best_delta = 0;
  int index = -1;
  for (Child& child : children(node)) {
    ++index;
    if (child.waits) {
      if (!is_due<kAttacks>(children(node)[index - 1])) continue;
      child.waits = false;
      look_up<kAttacks>(node, child);
    }
    const ProofNumber phi = phi_of<kAttacks>(child.state);
    const ProofNumber delta = phi_of<!kAttacks>(child.state);
    if (phi == 0) return {{0, kInfiniteNumber}, index};
    if (delta == 0) continue;
    shares += share_of<kAttacks>(delta);
    surplus = std::max(surplus, delta - share_of<kAttacks>(delta));
    sum.runner_up = std::min(sum.runner_up, std::max(phi, sum.numbers.phi));
    if (phi < sum.numbers.phi || (phi == sum.numbers.phi && delta < best_delta)) {
      sum.numbers.phi = phi;
      sum.best = index;
      best_delta = delta;
    }
  }
  sum.numbers.delta = std::min<std::uint64_t>(shares + surplus, kInfiniteNumber - 1);
  sum.others_share = sum.best < 0 ? 0
                                  : std::min<std::uint64_t>(shares - share_of<kAttacks>(best_delta),
                                                            sum.numbers.delta - best_delta);
  return sum;
}

template <bool kAttacks>
ProofState Prover::conclude(const Node& node, const ChildSum& sum) {
  const Board& board = node.board;
  const auto [phi, delta] = sum.numbers;
  if (phi != 0 && delta != 0) return kAttacks ? ProofState{phi, delta} : ProofState{delta, phi};

  const auto hand_before = [&](const Child& check) {
    return check.is_free ? check.state.hand : before_check(board, check.move, check.state.hand);
  };
  if (phi == 0) {
    const Child& winner = children(node)[sum.best];
    ProofState state = winner.state;
    state.hand = kAttacks ? hand_before(winner) : before_escape(board, winner.move, state.hand);
    state.plies = longer_by(cost_of<kAttacks>(winner.is_free), state.plies);
    state.loop = state.loop.closed_at(node.ply);
    return state;
  }
  if constexpr (kAttacks) {
    ProofState state = ProofState::no_mate(kEveryPiece, kAnyLength);
    for (const Child& child : children(node)) {
      if (child.waits) continue;  // It fails like the promotion.
      state.hand = least_of(state.hand, hand_before(child));
      state.plies =
          std::min(state.plies, longer_by(cost_of<true>(child.is_free), child.state.plies));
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

void Prover::choose_root_move(const Node& node, const ChildSum& sum, bool attacks) {
  if (sum.best >= 0) root_move_ = children(node)[sum.best].move;
  if ((attacks ? sum.numbers.phi : sum.numbers.delta) != 0) return;
  int best = -kAnyLength;
  for (const Child& child : children(node)) {
    if (child.waits || !child.state.proven()) continue;
    const int merit = attacks ? -child.state.plies : child.state.plies;
    if (merit > best) root_move_ = child.move;
    best = std::max(best, merit);
  }
}

}  // namespace yomikiri::mate
