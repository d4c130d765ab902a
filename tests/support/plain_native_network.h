// A random network of our own kind, evaluated straight from docs/network.md.
#pragma once

#include <algorithm>
#include <vector>

#include "base/random.h"
#include "eval/native/file.h"
#include "eval/policy/features.h"
#include "shogi/board.h"
#include "support/plain_attack_inputs.h"

namespace yomikiri::test {

struct PlainNativeNetwork {
  PlainNativeNetwork(int width, std::uint64_t seed, int version = 2) {
    Random random(seed);
    const auto draw = [&](int count, int most) {
      std::vector<std::int16_t> numbers(count);
      for (auto& number : numbers) number = static_cast<int>(random.below(2 * most + 1)) - most;
      return numbers;
    };
    file = {width, 5000, -123'456, draw(2 * width, 127), draw(width, 300), draw(5212 * width, 30)};
    if (version == 1) return;
    file.scale = 900;
    file.attack_weights = draw(1178 * width, 30);
    file.policy_weights = draw(policy::Features::kRows * policy::kColumns, 50);
  }

  static std::vector<int> inputs(const Board& board, Color view) {
    const auto turned = [&](Square square) { return view == kBlack ? square : rotated(square); };
    const Square king = turned(board.king(view));
    const auto file = [&](Square square) {
      return file_of(king) > 4 ? 8 - file_of(square) : file_of(square);
    };
    std::vector<int> inputs;
    for (const Square square : board.occupied()) {
      const int owner = color_of(board.at(square)) == view ? 0 : 1;
      const int type = type_of(board.at(square)) - 1;
      const int kind = type < 8 ? type : type < 12 ? 6 : type - 4;
      const Square at = turned(square);
      inputs.push_back((14 * owner + type) * 81 + 9 * file(at) + rank_of(at));
      inputs.push_back(2344 + (10 * owner + kind) * 132 +
                       12 * (std::clamp(file(at) - file(king), -4, 6) + 4) +
                       std::clamp(rank_of(at) - rank_of(king), -7, 4) + 7);
    }
    const int band = rank_of(king) < 3 ? 0 : rank_of(king) < 7 ? 1 : 2;
    int slot = 0;
    for (const Color color : {view, ~view}) {
      for (const PieceType type : {kPawn, kLance, kKnight, kSilver, kBishop, kRook, kGold}) {
        for (int i = 0; i < board.hand(color).count(type); ++i) {
          inputs.push_back(2268 + slot + i);
          inputs.push_back(4984 + 76 * band + slot + i);
        }
        slot += count_in_set(type);
      }
    }
    return inputs;
  }

  int output(const Board& board) const {
    int total = file.output_bias;
    for (const int half : {0, 1}) {
      const Color view = half == 0 ? board.side() : ~board.side();
      const std::vector<int> rows = inputs(board, view);
      const std::vector<int> attacks =
          file.attack_weights.empty() ? std::vector<int>{} : plain_attack_inputs(board, view);
      for (int i = 0; i < file.width; ++i) {
        int sum = file.input_biases[i];
        for (const int row : rows) sum += file.input_weights[row * file.width + i];
        for (const int row : attacks) sum += file.attack_weights[row * file.width + i];
        sum = std::clamp(sum, 0, 255);
        total += sum * sum * file.output_weights[half * file.width + i];
      }
    }
    return total;
  }

  NativeFile file;
};

}  // namespace yomikiri::test
