"""How the study of improving runs the program and plays its games."""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from common import PROGRAM, cores, hardware

OPENINGS = 2000


def run(*arguments: str) -> Any:
    return json.loads(subprocess.check_output([str(PROGRAM), *arguments, "--json"]))


def engine(program: str, options: str) -> list[str]:
    """`options` holds NAME=VALUE words."""
    return ["--engine", " ".join([program, *(f"option.{word}" for word in options.split())])]


def journal(work: Path, name: str) -> Path:
    return work / f"{name}.jsonl"


def conditions(work: Path, name: str, seed: int) -> list[str]:
    """The flags that matches and tuning share. Each seed has openings of its own."""
    threads = ["--concurrency", str(cores())]
    openings = work / f"openings-{seed}.txt"
    if not openings.exists():
        run("openings", "--count", str(OPENINGS), "--seed", str(seed), *threads, f"-o{openings}")
    files = ["--openings", str(openings), "--journal", str(journal(work, name))]
    return [*threads, *files, "--resign-score", "2500", "--progress"]


def play(title: str, flags: list[str]) -> dict[str, Any]:
    report = run("match", *flags)
    kept = ("games", "wins", "draws", "losses", "pentanomial", "elo", "elo_low", "elo_high")
    speeds = [side["nodes_per_second"] for side in report["engines"]]
    return {
        "title": title,
        **{key: report[key] for key in kept},
        "sprt": report.get("sprt"),
        "faults": sum(sum(side["faults"].values()) for side in report["engines"]),
        "hardware": hardware(),
        "nodes_per_second": round(speeds[0]),
        "speed_ratio": round(speeds[0] / speeds[1], 3),
        "mean_depths": [round(side["mean_depth"], 1) for side in report["engines"]],
    }


def elo_without_time_losses(path: Path) -> float:
    """The report rates whole pairs only, so a game left out takes its partner with it."""
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    kept = "".join(line for line in lines if json.loads(line).get("ending") != "time")
    with TemporaryDirectory() as folder:
        filtered = Path(folder) / path.name
        filtered.write_text(kept, encoding="utf-8")
        return float(run("match-report", str(filtered))["elo"])
