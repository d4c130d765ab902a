#!/usr/bin/env python3
"""Fits the scale S of: expected result = 1 / (1 + exp(-centipawns / S)), to a match's games.

With --positions it also writes the positions by which a review fits S to any other network.

Example: bench/fit_chances.py self-play.jsonl --positions src/review/analysis/chance_positions.h
"""

import argparse
import json
import math
import random
import subprocess
from collections import Counter
from pathlib import Path

from common import PROGRAM

BIN = 50  # Centipawns
LARGEST = 3000  # Beyond this a game is decided, whatever the scale.
POSITIONS = 128
HEADER = """\
// Written by bench/fit_chances.py, from our network's games against itself.
#pragma once

#include <array>
#include <string_view>

namespace yomikiri::review {

struct ChancePosition {
  std::string_view sfen;
  double log_odds;  // Of the side to move
};

// clang-format off
inline constexpr auto kChancePositions = std::to_array<ChancePosition>({
ROWS
});
// clang-format on

}  // namespace yomikiri::review
"""

# How often the mover had a score and then a result.
Samples = Counter[tuple[int, float]]


def read_games(journal: Path) -> list[Samples]:
    games = []
    for line in journal.read_text().splitlines()[1:]:
        game = json.loads(line)
        start, _, opening = game["opening"].partition(" moves ")
        white_first = (" w " in start) != (len(opening.split()) % 2 == 1)
        black_result = {"black-wins": 1.0, "draw": 0.5, "white-wins": 0.0}[game["result"]]
        samples: Samples = Counter()
        for ply, score in enumerate(game["score"], start=white_first):
            if isinstance(score, int) and abs(score) <= LARGEST:
                samples[
                    BIN * round(score / BIN), 1 - black_result if ply % 2 else black_result
                ] += 1
        games.append(samples)
    return games


def fit(games: list[Samples]) -> float:
    """The most likely scale, by Newton's method on its inverse."""
    samples: Samples = Counter()
    for game in games:
        samples.update(game)
    slope = 0.0
    for _ in range(12):
        gradient = curvature = 0.0
        for (score, result), count in samples.items():
            chance = 1 / (1 + math.exp(-slope * score))
            gradient += count * score * (result - chance)
            curvature += count * score * score * chance * (1 - chance)
        slope += gradient / curvature
    return 1 / slope


def stored_positions(journal: Path, scale: float, program: Path) -> str:
    """A header with one position from each of the first games, and the mover's log-odds there."""
    rng = random.Random(1)
    rows: list[str] = []
    for line in journal.read_text().splitlines()[1:]:
        game = json.loads(line)
        plies = [
            ply
            for ply, score in enumerate(game["score"])
            if ply >= 20 and isinstance(score, int) and abs(score) <= LARGEST * 2 / 3
        ]
        if not plies or len(rows) == POSITIONS:
            continue
        ply = rng.choice(plies)
        moves = " ".join(game["moves"].split()[:ply])
        command = [
            str(program.resolve()),
            "show",
            "--sfen",
            game["opening"],
            "--moves",
            moves,
            "--json",
        ]
        sfen = json.loads(subprocess.check_output(command))["sfen"].rsplit(" ", 1)[0]
        rows.append(f'    {{"{sfen}", {game["score"][ply] / scale:.2f}}},\n')
    return HEADER.replace("ROWS\n", "".join(rows))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("journal", type=Path, help="of `yomikiri match`, with one evaluation")
    parser.add_argument("--positions", type=Path, metavar="HEADER")
    parser.add_argument("--program", type=Path, default=PROGRAM)
    args = parser.parse_args()
    games = read_games(args.journal)
    if args.positions:
        args.positions.write_text(stored_positions(args.journal, fit(games), args.program))
    rng = random.Random(1)
    resampled = sorted(fit(rng.choices(games, k=len(games))) for _ in range(200))
    print(
        f"{len(games)} games: scale {fit(games):.0f} "
        f"(95% interval {resampled[5]:.0f} to {resampled[194]:.0f}, resampling games)"
    )


if __name__ == "__main__":
    main()
