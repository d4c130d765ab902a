// The kernels of training, in which a warp takes a run forward and back in one pass.
//
// A row of a piece counts from the move that adds it to the move that removes it. So with the sum
// of the slopes so far in hand, its gradient is that sum at the second move less that at the first.
#pragma once

#include <cmath>

#include "train/cuda/board/policy_rows.h"
#include "train/cuda/card.h"

namespace yomikiri::train::cuda {

using Quad = Four<float>;

struct Blackboard {
  union {
    PieceRows piece_rows;
    AttackRows attack_rows;
    PolicyLists lists;
  };
  Attacks attacks;
  Mailbox board;
  Ply ply;
  float odds[kMostMoves];
};

// Four neurons of one view.
struct Column {
  Quad sums;     // Of the pieces
  Quad neurons;  // With the attacks, and clamped
  Quad slopes;   // Of the loss by the sums, added up since the view was fresh
};

// Every lane has one, so that all go round the loops that hold atomics. Those to spare have no
// slope.
constexpr int columns_for(int groups) { return (groups + kLanes - 1) / kLanes * kLanes; }

struct StudyLines : ParameterLayout {
  using Shared = Blackboard;
  static constexpr int kWarpsPerProcessor = 24;

  const Tables* tables;
  const Line* lines;
  const Quad* weights;
  Quad* gradient;   // May be null
  Column* columns;  // By line, view and columns_for(groups)
  int groups;       // Of four neurons
  double* loss;

  YOMIKIRI_PORTABLE void operator()(Word index, Blackboard& at) const {
    const Line& line = lines[index];
    Column* own = columns + std::size_t{index} * 2 * columns_for(groups);
    at.board.set_up(tables->rules, line.start, at.ply);
    at.ply.move = line.last;
    float squares = 0;
    YOMIKIRI_ROLLED for (int place = 0; place < line.length; ++place) {
      const int side = line.start.side ^ (place & 1);
      const int move = line.moves[place];
      follow(at, own, side, place == 0 ? 3 : views_renewed(at.ply, side ^ 1));
      if (line.targets[place] != Line::kNoTarget) {
        at.attacks.find(at.board);
        squares += learn_value(at, own, side, line.targets[place] * (1.0F / Line::kCertainWin));
        if (gradient != nullptr && (line.policy_places >> place & 1) != 0) {
          learn_policy(at, side, move);
        }
      }
      const bool is_last = place + 1 == line.length;
      YOMIKIRI_ROLLED for (int view = 0; view < 2 && gradient != nullptr; ++view) {
        if (is_last || (view == side && from_of(move) == at.board.kings[side]))
          settle(at, own, view);
      }
      if (!is_last) at.board.play(at.ply, at.ply, side, move);
    }
    each_lane([&](int lane) {
      if (lane == 0) fetch_add(*loss, squares);
    });
  }

 private:
  YOMIKIRI_PORTABLE Quad with_rows(Quad sum, int group, const std::uint16_t* rows, int size,
                                   float sign) const {
    YOMIKIRI_ROLLED for (int first = 0; first < size; first += 8) {
      YOMIKIRI_UNROLLED for (int k = 0; k < 8; ++k) {
        // Past the end the last row is read again, so that all eight can be on their way at once.
        const Quad row = weights[rows[min(first + k, size - 1)] * groups + group];
        const float factor = first + k < size ? sign : 0;
        YOMIKIRI_UNROLLED for (int j = 0; j < 4; ++j) sum.at[j] += factor * row.at[j];
      }
    }
    return sum;
  }

  YOMIKIRI_PORTABLE void add_to_rows(Quad slopes, int group, const std::uint16_t* rows,
                                     int size) const {
    const bool any =
        slopes.at[0] != 0 || slopes.at[1] != 0 || slopes.at[2] != 0 || slopes.at[3] != 0;
    YOMIKIRI_ROLLED for (int i = 0; i < size; ++i) {
      if (any) add_atomically(gradient[rows[i] * groups + group], slopes);
    }
  }

  // Calls visit(group, column, whether it is to spare).
  template <typename Visit>
  YOMIKIRI_PORTABLE void each_column(Column* own, int view, Visit visit) const {
    YOMIKIRI_ROLLED for (int first = 0; first < groups; first += kLanes) {
      each_lane([&](int lane) {
        const int i = first + lane;
        visit(min(i, groups - 1), own[view * columns_for(groups) + i], i >= groups);
      });
    }
  }

  YOMIKIRI_PORTABLE void follow(Blackboard& at, Column* own, int side, int fresh) const {
    PieceRows& rows = at.piece_rows;
    rows.find(at.board, at.ply, side ^ 1, fresh);
    YOMIKIRI_ROLLED for (int view = 0; view < 2; ++view) {
      const int size = rows.added.sizes[view];
      each_column(own, view, [&](int group, Column& column, bool) {
        Quad sums{};
        if ((fresh >> view & 1) != 0) {
          column.slopes = {};
        } else {
          sums = with_rows(column.sums, group, rows.removed[view], size, -1);
          Quad slopes = column.slopes;  // Zeros, without a gradient
          add_to_rows(slopes, group, rows.removed[view], size);
          for (float& slope : slopes.at) slope = -slope;
          add_to_rows(slopes, group, rows.added.rows[view], size);
        }
        column.sums = with_rows(sums, group, rows.added.rows[view], size, 1);
      });
    }
  }

  // As if every piece were removed.
  YOMIKIRI_PORTABLE void settle(Blackboard& at, Column* own, int view) const {
    const RowLists& all = at.piece_rows.added;
    at.piece_rows.list_all(at.board, at.ply, view);
    each_column(own, view, [&](int group, const Column& column, bool) {
      add_to_rows(column.slopes, group, all.rows[view], all.sizes[view]);
    });
  }

  // Returns the squared error.
  YOMIKIRI_PORTABLE float learn_value(Blackboard& at, Column* own, int side, float target) const {
    const RowLists& lists = at.attack_rows.lists;
    AttackFinder(at.board, at.attacks, at.ply, at.attack_rows).find(side);
    const float output = index_float_sum(2 * groups, [&](int i) {
      const int view = i < groups ? 0 : 1;
      const int group = i - view * groups;
      Column& column = own[view * columns_for(groups) + group];
      const Quad outputs = weights[(kOutputRow + (view ^ side)) * groups + group];
      Quad neurons = with_rows(column.sums, group, lists.rows[view], lists.sizes[view], 1);
      float sum = 0;
      YOMIKIRI_UNROLLED for (int j = 0; j < 4; ++j) {
        const float active = neurons.at[j] = fminf(fmaxf(neurons.at[j], 0), 1);
        sum += active * active * outputs.at[j];
      }
      column.neurons = neurons;
      return sum;
    });
    const float chance = 1 / (1 + expf(-output - weights[kOutputBiasRow * groups].at[0]));
    const float error = chance - target;
    if (gradient != nullptr) carry_back(lists, own, side, 2 * error * chance * (1 - chance));
    return error * error;
  }

  YOMIKIRI_PORTABLE void carry_back(const RowLists& lists, Column* own, int side,
                                    float slope) const {
    each_lane([&](int lane) {
      if (lane == 0) fetch_add(gradient[kOutputBiasRow * groups].at[0], slope);
    });
    YOMIKIRI_ROLLED for (int view = 0; view < 2; ++view) {
      each_column(own, view, [&](int group, Column& column, bool spare) {
        const int output = (kOutputRow + (view ^ side)) * groups + group;
        const Quad outputs = weights[output];
        const Quad neurons = spare ? Quad{} : column.neurons;
        Quad so_far = column.slopes;
        Quad of_outputs;
        Quad of_sums;
        YOMIKIRI_UNROLLED for (int j = 0; j < 4; ++j) {
          const float active = neurons.at[j];
          of_outputs.at[j] = slope * active * active;
          of_sums.at[j] = active < 1 ? 2 * slope * outputs.at[j] * active : 0;
          so_far.at[j] += of_sums.at[j];
        }
        column.slopes = so_far;
        add_atomically(gradient[output], of_outputs);
        add_to_rows(of_sums, group, lists.rows[view], lists.sizes[view]);
      });
    }
  }

  // By cross-entropy among the quiet moves, if `played` is one.
  YOMIKIRI_PORTABLE void learn_policy(Blackboard& at, int side, int played) const {
    const int size = MoveLister(at.board, at.attacks, at.ply, side, at.lists).list(MoveSet::kAll);
    const auto is_quiet = [&](int i) {
      return at.lists.moves[i] != 0 && at.board.cells[to_of(at.lists.moves[i])] == 0;
    };
    if (index_max(size, [&](int i) { return is_quiet(i) && at.lists.moves[i] == played; }) == 0) {
      return;
    }
    const PolicyFeatures features(at.board, at.attacks, at.ply, side, at.lists);
    constexpr int kLowestLogit = -1024;
    const float* policy = reinterpret_cast<const float*>(weights + kRows * groups);
    const int highest =
        kLowestLogit + static_cast<int>(index_max(size, [&](int i) {
          if (!is_quiet(i)) return 0;
          float sum = 0;
          features.of(at.lists.moves[i], [&](int weight) { sum += policy[weight]; });
          at.odds[i] = kPolicyGain * sum;
          return static_cast<int>(at.odds[i]) - kLowestLogit;
        }));
    const float total = index_float_sum(size, [&](int i) {
      return at.odds[i] = is_quiet(i) ? expf(at.odds[i] - static_cast<float>(highest)) : 0;
    });
    auto* slopes = reinterpret_cast<float*>(gradient + kRows * groups);
    each_index(size, [&](int i) {
      if (!is_quiet(i)) return;
      const int move = at.lists.moves[i];
      const float slope = kPolicyGain * (at.odds[i] / total - (move == played ? 1.0F : 0.0F));
      features.of(move, [&](int weight) { fetch_add(slopes[weight], slope); });
    });
  }
};

// A thread for each weight.
struct Descend {
  AdamStep::Factors of_pieces, of_the_rest;
  Word first_of_the_rest;
  float *weights, *momentum, *variance, *gradient;

  YOMIKIRI_PORTABLE void operator()(Word i) const {
    const AdamStep::Factors factors = i < first_of_the_rest ? of_pieces : of_the_rest;
    factors.apply(weights[i], momentum[i], variance[i], gradient[i]);
  }
};

}  // namespace yomikiri::train::cuda
