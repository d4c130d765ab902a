"""How the study of improving runs the program and plays its games."""

import json
import subprocess
from pathlib import Path
from typing import Any

from common import PROGRAM, cores

# Balanced middle games: the moves before them would cost a third of the time, and decide little.
OPENING_PLIES = 32
OPENINGS_JUDGE = "self nodes=1000"


def run(*arguments: str) -> Any:
    return json.loads(subprocess.check_output([str(PROGRAM), *arguments, "--json"]))


def engine(options: str) -> list[str]:
    """`options` holds NAME=VALUE words."""
    return ["--engine", " ".join(["self", *(f"option.{word}" for word in options.split())])]


def conditions(work: Path, name: str, games: int) -> list[str]:
    """Each opening is played once from each side."""
    threads = ["--concurrency", str(cores())]
    openings = work / f"openings-{games // 2}.txt"
    if not openings.exists():
        shape = ["--count", str(games // 2), "--plies", str(OPENING_PLIES)]
        run("openings", "--engine", OPENINGS_JUDGE, *shape, *threads, f"-o{openings}")
    files = ["--openings", str(openings), "--journal", str(work / f"{name}-{games}.jsonl")]
    return [*threads, *files, "--games", str(games), "--resign-score", "2500", "--progress"]


def play(title: str, flags: list[str]) -> dict[str, Any]:
    report = run("match", *flags)
    kept = ("games", "wins", "draws", "losses", "pentanomial", "elo", "elo_low", "elo_high")
    return {
        "title": title,
        **{key: report[key] for key in kept},
        "faults": sum(sum(side["faults"].values()) for side in report["engines"]),
        "mean_depths": [round(side["mean_depth"], 1) for side in report["engines"]],
    }
