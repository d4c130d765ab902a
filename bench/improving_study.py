#!/usr/bin/env python3
"""Measures what improving is worth, and rewrites the tables and plots of docs/improving.md.

With no step named, it takes all of them: about four hours on two cores, which need not be idle.
Matches resume from their journals. The plots need matplotlib.

Example: bench/improving_study.py shortcuts boolean-placebo --games 1000
"""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional

from common import PROGRAM
from improving_games import conditions, engine, play, run
from improving_report import RESULTS, write_report

LIMIT = "nodes=10000 option.USI_Hash=2"
BENCH_DEPTH = "18"


@dataclass(frozen=True)
class Match:
    title: str
    first: str  # The options of each side, beyond the defaults
    second: str
    games: int  # 7,200 give an interval of 8 Elo either way, and 3,200 one of 12


MATCHES = {
    "boolean-placebo": Match(
        "`boolean` against `placebo`", "Improving=boolean", "Improving=placebo", 7200
    ),
    "dynamic-boolean": Match(
        "`dynamic` against `boolean`", "Improving=dynamic", "Improving=boolean", 7200
    ),
    **{
        use.lower(): Match(f"{use} against its placebo", "", f"Placebo{use}=true", 3200)
        for use in ("LMR", "RFP", "NMP", "LMP")
    },
}


def measure_shortcuts() -> dict[str, Any]:
    def statistics(*flags: str) -> Any:
        return run("bench", "--depth", BENCH_DEPTH, "--stats", "--improving", *flags)["stats"]

    return {
        "material": statistics("boolean", "--net", "material"),
        "network": statistics("boolean"),
        "placebo": statistics("placebo"),
    }


def play_match(name: str, work: Path, games: Optional[int]) -> dict[str, Any]:
    match = MATCHES[name]
    sides = [*engine(match.first), *engine(match.second), "--each", LIMIT]
    return play(match.title, [*sides, *conditions(work, name, games or match.games)])


def main() -> None:
    steps = ["shortcuts", *MATCHES]
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("steps", nargs="*", metavar="STEP", help=", ".join(steps))
    parser.add_argument("--work", type=Path, default=PROGRAM.parent / "improving")
    parser.add_argument("--games", type=int, help="of each match, in place of its full length")
    arguments = parser.parse_args()
    if unknown := set(arguments.steps) - set(steps):
        parser.error(f"no such step: {', '.join(sorted(unknown))}")
    arguments.work.mkdir(parents=True, exist_ok=True)
    for step in arguments.steps or steps:
        result = (
            play_match(step, arguments.work, arguments.games)
            if step in MATCHES
            else measure_shortcuts()
        )
        results = json.loads(RESULTS.read_text()) if RESULTS.exists() else {}
        results[step] = result
        write_report({name: results[name] for name in steps if name in results})


if __name__ == "__main__":
    main()
