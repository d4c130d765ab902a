// What the program asks of a GPU that plays and learns, and how it finds one in the CUDA module.
#pragma once

#include <span>

#include "train/adam.h"
#include "train/cuda/play/evaluation.h"
#include "train/cuda/play/margins.h"
#include "train/game_limits.h"

namespace yomikiri::train::cuda {

struct Tables {
  Rules rules;
  // By side and drop (silver to gold, each in eight directions): the king's neighbours it attacks
  std::uint8_t covered[2][kLanes];
  std::int16_t gumbel[256];  // Quantiles, in the policy's units
  std::uint64_t keys[kPieceCount][kCells];
};

// One side of a game.
struct Contestant {
  Margins margins;
  std::uint64_t salt;  // Of its keys. Two with the same share what they learn.
};

// It decides the whole game, given the network and the limits.
struct Opening {
  Position position;
  Word number;
  Contestant players[2];
};

struct ScoredAction {
  std::uint16_t move;
  std::int16_t score;
};

struct Record {
  Word number;
  int result;  // For the side that moves first
  int plies;
  std::uint64_t nodes;
  ScoredAction moves[kDrawnAfterPlies];
};

struct TurnLimits {
  int nodes;       // A move, on average
  int candidates;  // Quiet moves at the root
  Word microseconds;
};

struct TurnTally {
  Word begun;     // The first so many openings
  Word finished;  // Games
  Word in_hand;   // Games that go on in the next turn
  Word plies;     // Played in this turn
};

// A Run, as the device takes it.
struct Line {
  static constexpr int kMaxLength = 16;
  static constexpr std::uint16_t kCertainWin = 0xFFFE;
  static constexpr std::uint16_t kNoTarget = 0xFFFF;

  Position start;
  std::uint16_t moves[kMaxLength];
  std::uint16_t targets[kMaxLength];
  std::uint16_t last;
  std::uint16_t policy_places;  // A bit for each at which the policy learns
  int length;
};

// A network that is learning, as ParameterLayout lays it out.
struct Pupil {
  int width;
  std::span<float> weights, momentum, variance;
};

// Each function returns null, or why the device failed. One thread may call them at a time.
class Card {
 public:
  virtual ~Card() = default;

  // Drops any games in hand, and says how many it plays at once.
  virtual const char* seat(const PlayingNetwork& network, Word& seats) noexcept = 0;

  // Gives Line::kMaxLength evaluations for each line.
  virtual const char* evaluate(std::span<const Line> lines, std::span<int> values) noexcept = 0;

  // Each seat plays until the time is up, and at least a move. `finished` needs room for the
  // seats and the openings together.
  virtual const char* play(std::span<const Opening> openings, const TurnLimits& limits,
                           std::span<Record> finished, TurnTally& tally) noexcept = 0;

  virtual const char* admit(const Pupil& pupil) noexcept = 0;

  // Adds to the loss, and if `learning` to the gradient. It need not have finished on returning.
  virtual const char* study(std::span<const Line> lines, bool learning) noexcept = 0;

  // Moves the weights, and clears the gradient.
  virtual const char* descend(const AdamStep& step) noexcept = 0;

  // Clears it.
  virtual const char* take_loss(double& loss) noexcept = 0;

  virtual const char* report(const Pupil& pupil) noexcept = 0;
};

// The module's symbol. The caller owns the card. Any change to the types above needs a new number
// here, so that an older module is refused.
using OpenCard = Card*(const Tables& tables);
inline constexpr const char* kOpenCard = "yomikiri_open_card_1";

}  // namespace yomikiri::train::cuda
