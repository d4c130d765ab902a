#!/usr/bin/env python3
"""Fits the scale S of: expected result = 1 / (1 + exp(-centipawns / S)), to a match's games.

Example: bench/fit_chances.py self-play.jsonl
"""

import argparse
import json
import math
import random
from collections import Counter
from pathlib import Path

BIN = 50  # Centipawns
LARGEST = 3000  # Beyond this a game is decided, whatever the scale.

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


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("journal", type=Path, help="of `yomikiri match`, with one evaluation")
    games = read_games(parser.parse_args().journal)
    rng = random.Random(1)
    resampled = sorted(fit(rng.choices(games, k=len(games))) for _ in range(200))
    print(
        f"{len(games)} games: scale {fit(games):.0f} "
        f"(95% interval {resampled[5]:.0f} to {resampled[194]:.0f}, resampling games)"
    )


if __name__ == "__main__":
    main()
