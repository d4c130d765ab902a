#!/usr/bin/env python3
"""Measures what improving is worth, and rewrites the tables and plots of docs/improving.md.

With no step named, it takes all of them: about six hours on two otherwise idle cores. Matches
resume from their journals. The plots need matplotlib.

Example: bench/improving_study.py shortcuts boolean-off
"""

import argparse
import json
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Callable

from common import PROGRAM
from improving_games import conditions, elo_without_time_losses, engine, journal, play, run
from improving_report import RESULTS, write_report

CLOCK = "time=1s inc=10ms option.USI_Hash=16 option.NetworkDelay=0 option.NetworkDelay2=10"
SPRT_ELO = "0,15"
BENCH_DEPTH = "18"
OPENINGS_SEED = 1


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
            f"The default against `Improving{use}=false`", "", f"Improving{use}=false", 2000
        )
        for use in ("LMR", "RFP", "NMP", "LMP")
    },
    "reversed": Match(
        "The default against `ImprovingReversed=true`", "", "ImprovingReversed=true", 2000
    ),
}


def measure_shortcuts(_: Path) -> dict[str, Any]:
    def statistics(*flags: str) -> Any:
        return run("bench", "--depth", BENCH_DEPTH, "--stats", "--improving", *flags)["stats"]

    return {
        "material": statistics("boolean", "--net", "material"),
        "network": statistics("boolean"),
    }


def play_timed(name: str, work: Path) -> dict[str, Any]:
    match = MATCHES[name]
    flags = [*engine("self", match.first), *engine("self", match.second), "--each", CLOCK]
    flags += ["--games", str(match.games), *(["--sprt", SPRT_ELO] if match.sprt else [])]
    result = play(match.title, [*flags, *conditions(work, name, OPENINGS_SEED)])
    return result | {"elo_without_time_losses": elo_without_time_losses(journal(work, name))}


def main() -> None:
    steps: dict[str, Callable[[Path], dict[str, Any]]]
    steps = {"shortcuts": measure_shortcuts}
    steps |= {name: partial(play_timed, name) for name in MATCHES}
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
        result = steps[step](arguments.work)
        results = json.loads(RESULTS.read_text()) if RESULTS.exists() else {}
        results[step] = result
        write_report({name: results[name] for name in steps if name in results})


if __name__ == "__main__":
    main()
