"""How the study of improving runs the program and plays its games."""

import json
import subprocess
from pathlib import Path
from typing import Any

from common import PROGRAM, cores, hardware

OPENINGS = 2000


def run(*arguments: str) -> Any:
    return json.loads(subprocess.check_output([str(PROGRAM), *arguments, "--json"]))


def engine(program: str, options: str) -> list[str]:
    """`options` holds NAME=VALUE words."""
    return ["--engine", " ".join([program, *(f"option.{word}" for word in options.split())])]


def conditions(work: Path, name: str, seed: int) -> list[str]:
    """The flags that matches and tuning share. Each seed has openings of its own."""
    threads = ["--concurrency", str(cores())]
    openings = work / f"openings-{seed}.txt"
    if not openings.exists():
        run("openings", "--count", str(OPENINGS), "--seed", str(seed), *threads, f"-o{openings}")
    files = ["--openings", str(openings), "--journal", str(work / f"{name}.jsonl")]
    return [*threads, *files, "--resign-score", "2500", "--progress"]


def play(title: str, flags: list[str]) -> dict[str, Any]:
    report = run("match", *flags)
    kept = ("games", "wins", "draws", "losses", "pentanomial", "elo", "elo_low", "elo_high")
    return {
        "title": title,
        **{key: report[key] for key in kept},
        "sprt": report.get("sprt"),
        "faults": sum(sum(side["faults"].values()) for side in report["engines"]),
        "hardware": hardware(),
        "nodes_per_second": round(report["engines"][0]["nodes_per_second"]),
        "mean_depths": [round(side["mean_depth"], 1) for side in report["engines"]],
    }
