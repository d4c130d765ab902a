#include "train/cuda/encoding.h"

#include <cmath>

#include "base/random.h"
#include "eval/material.h"
#include "search/score.h"
#include "train/cuda/play/frame.h"

namespace yomikiri::train::cuda {
namespace {

static_assert(kMate == search::kMate && kMateBound == search::kMateThreshold &&
              kMostStatic == search::kMaxStaticScore && kWonRepetition == search::kWonRepetition);
static_assert(Line::kMaxLength == Run::kMaxLength && Line::kCertainWin == Run::kCertainWin &&
              Line::kNoTarget == Run::kNoTarget);

constexpr int cell_of(Square square) { return cell_at(file_of(square), rank_of(square)); }
constexpr Square square_of(int cell) { return square_at(file_at(cell), rank_at(cell)); }

constexpr Square kCentre = square_at(4, 4);

// On an open board, from its centre.
bool reaches(Color color, PieceType type, int cells_on) {
  return attacks(color, type, kCentre, Bitboard{}).contains(square_of(cell_of(kCentre) + cells_on));
}

Reach reach_of(Color color, PieceType type) {
  const Word mark = type == kKing                       ? Hold::kByKing
                    : type == kPawn                     ? Hold::kByPawn
                    : type == kLance || type == kKnight ? Hold::kByLanceOrKnight
                    : is_major(type)                    ? Hold::kByMajor
                                                        : Hold::kByGeneral;
  Word bits = mark >> 4 << Reach::kMarkShift;
  for (int direction = 0; direction < kDirections; ++direction) {
    if (!reaches(color, type, step_of(direction))) continue;
    bits |= 1 << direction;
    if (direction < 8 && reaches(color, type, 2 * step_of(direction))) {
      bits |= 1 << (Reach::kSlideShift + direction);
    }
  }
  return {bits};
}

// The neighbours of a king that a piece on one of them attacks.
int covered_by(Color color, PieceType type, int place) {
  int covered = 0;
  for (int other = 0; other < 8; ++other) {
    if (reaches(color, type, step_of(other) - step_of(place))) covered |= 1 << other;
  }
  return covered;
}

}  // namespace

std::unique_ptr<Tables> make_tables() {
  auto tables = std::make_unique<Tables>();
  for (int direction = 0; direction < kDirections; ++direction) {
    tables->rules.steps[direction] = static_cast<std::int8_t>(step_of(direction));
  }
  Random random(1);
  for (const Color color : kColors) {
    for (int index = kPawn; index < kPieceTypeCount; ++index) {
      const auto type = static_cast<PieceType>(index);
      const Piece piece = make_piece(color, type);
      tables->rules.reach[piece] = reach_of(color, type);
      tables->rules.capture_values[type] = static_cast<std::int16_t>(capture_value(type));
      for (const Square square : kSquares) tables->keys[piece][cell_of(square)] = random.next();
    }
    for (int drop = 0; drop < kLanes; ++drop) {
      tables->covered[color][drop] =
          covered_by(color, static_cast<PieceType>(kSilver + drop / 8), drop % 8);
    }
  }
  for (int i = 0; i < std::ssize(tables->gumbel); ++i) {
    const double noise = -std::log(-std::log((i + 0.5) / std::size(tables->gumbel)));
    tables->gumbel[i] = static_cast<std::int16_t>(std::lround(policy::kLogitScale * noise));
  }
  return tables;
}

Position encode(const Board& board) {
  Position position{{board.hand(kBlack), board.hand(kWhite)}, {}, board.side()};
  for (const Square square : kSquares) position.squares[square] = board.at(square);
  return position;
}

int encode(Move move) {
  if (!move) return 0;
  return move_of(move.is_drop() ? int{move.dropped()} : cell_of(move.from()), cell_of(move.to())) |
         (move.is_promotion() ? kPromotes : 0);
}

Move decode(int move) {
  const Square to = square_of(to_of(move));
  if (is_drop(move)) return Move::drop(static_cast<PieceType>(from_of(move)), to);
  const Square from = square_of(from_of(move));
  return (move & kPromotes) != 0 ? Move::promotion(from, to) : Move::normal(from, to);
}

Line encode(const Run& run) {
  Line line{encode(*unpack(run.start)), {}, {}, 0, 0, run.length};
  line.last = encode(run.last);
  for (int place = 0; place < run.length; ++place) {
    line.moves[place] = encode(run.moves[place]);
    line.targets[place] = run.targets[place];
  }
  return line;
}

PackedNetwork::PackedNetwork(const NativeNetwork& network)
    : network_(network),
      groups_(static_cast<int>(network.input_biases.size() / 8)),
      rows_(std::size_t{ParameterLayout::kRows} * groups_),
      outputs_(2 * groups_) {
  const auto pack_from = [&](int row, std::span<const std::int16_t> weights, Word bias) {
    for (std::size_t i = 0; i < weights.size(); i += 2) {
      rows_[row * groups_ + i / 8].at[i % 8 / 2] =
          bias + weights[i] + (static_cast<Word>(weights[i + 1]) << 16);
    }
  };
  pack_from(0, network.input_weights, 0);
  pack_from(ParameterLayout::kBiasRow, network.input_biases, kLowBias);
  pack_from(ParameterLayout::kAttackRow, network.attack_weights, 0);
  for (std::size_t i = 0; i < network.output_weights.size(); ++i) {
    outputs_[i / 8].bytes[i % 8 / 4] |= static_cast<Word>(network.output_weights[i] & 255)
                                        << 8 * (i % 4);
  }
}

PlayingNetwork PackedNetwork::view() const {
  return {rows_.data(),
          outputs_.data(),
          network_.policy()->weights().data(),
          groups_,
          network_.divisor(kDefaultFvScale),
          network_.output_bias,
          4096 * kStandardScale / network_.scale()};
}

}  // namespace yomikiri::train::cuda
