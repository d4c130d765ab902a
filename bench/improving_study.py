#!/usr/bin/env python3
"""Measures what improving is worth, and rewrites the tables and plots of docs/improving.md.

With no step named, it takes all of them: about eight hours on two otherwise idle cores. Matches
resume from their journals. The plots need matplotlib.

Example: bench/improving_study.py shortcuts boolean-off
"""

import argparse
import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from common import PROGRAM, cores, hardware
from improving_report import RESULTS, write_report

CLOCK = "time=1s inc=10ms option.USI_Hash=16 option.NetworkDelay=0 option.NetworkDelay2=10"
SPRT_ELO = "0,15"
BENCH_DEPTH = "18"


@dataclass(frozen=True)
class Match:
    title: str
    first: str  # The options of each side, beyond the defaults
    second: str
    games: int
    sprt: bool = False  # Whether SPRT_ELO may end it sooner


MATCHES = {
    "boolean-off": Match(
        "`boolean` against `off`", "Improving=boolean", "Improving=off", 4000, True
    ),
    "dynamic-boolean": Match(
        "`dynamic` against `boolean`", "Improving=dynamic", "Improving=boolean", 4000, True
    ),
    **{
        f"no-{use.lower()}": Match(
            f"The default against itself without {use}", "", f"Improving{use}=false", 2000
        )
        for use in ("LMR", "RFP", "NMP", "LMP")
    },
    "reversed": Match("The default against itself reversed", "", "ImprovingReversed=true", 2000),
}


def run(*arguments: str) -> Any:
    return json.loads(subprocess.check_output([str(PROGRAM), *arguments, "--json"]))


def measure_shortcuts() -> dict[str, Any]:
    def statistics(*flags: str) -> Any:
        return run("bench", "--depth", BENCH_DEPTH, "--stats", "--improving", *flags)["stats"]

    return {
        "material": statistics("boolean", "--net", "material"),
        "network": statistics("boolean"),
    }


def play(name: str, work: Path) -> dict[str, Any]:
    match = MATCHES[name]
    threads = str(cores())
    openings = work / "openings.txt"
    if not openings.exists():
        run("openings", "--count", "2000", "--concurrency", threads, "-o", str(openings))
    flags = ["--each", CLOCK, "--games", str(match.games), "--concurrency", threads]
    flags += ["--openings", str(openings), "--journal", str(work / f"{name}.jsonl")]
    flags += ["--sprt", SPRT_ELO] if match.sprt else []
    for options in (match.first, match.second):
        flags += ["--engine", " ".join(["self", *(f"option.{word}" for word in options.split())])]
    report = run("match", *flags, "--resign-score", "2500", "--progress")
    kept = ("games", "wins", "draws", "losses", "pentanomial", "elo", "elo_low", "elo_high")
    return {
        "title": match.title,
        **{key: report[key] for key in kept},
        "sprt": report.get("sprt"),
        "faults": sum(sum(engine["faults"].values()) for engine in report["engines"]),
        "hardware": hardware(),
    }


def main() -> None:
    steps = ["shortcuts", *MATCHES]
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("steps", nargs="*", metavar="STEP", help=", ".join(steps))
    parser.add_argument("--work", type=Path, default=PROGRAM.parent / "improving")
    arguments = parser.parse_args()
    if unknown := set(arguments.steps) - set(steps):
        parser.error(f"no such step: {', '.join(sorted(unknown))}")
    arguments.work.mkdir(parents=True, exist_ok=True)
    for step in arguments.steps or steps:
        result = measure_shortcuts() if step == "shortcuts" else play(step, arguments.work)
        results = json.loads(RESULTS.read_text()) if RESULTS.exists() else {}
        results[step] = result
        write_report({name: results[name] for name in steps if name in results})


if __name__ == "__main__":
    main()
