#!/usr/bin/env python3
"""Time to the first proof beside KomoringHeights, both through USI on one thread.

Example: bench/mate_speed.py path/to/KomoringHeights mate11.tsv classic.tsv
"""

import argparse
import csv
import time
from pathlib import Path

from common import PROGRAM, OptionValues, UsiEngine, hardware


def solve(engine: UsiEngine, sfen: str, seconds: float) -> tuple[bool, float]:
    """Whether it found a mate, and in how long. Emptying the table is not timed."""
    engine.ask(f"usinewgame\nisready\nposition sfen {sfen}", "readyok")
    start = time.perf_counter()
    answer = engine.ask(f"go mate {1000 * seconds:.0f}", "checkmate", seconds + 600)[-1]
    return answer.split()[1] not in ("timeout", "nomate"), time.perf_counter() - start


def compare(engines: list[UsiEngine], problems: Path, seconds: float) -> None:
    with problems.open(newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    results = [[solve(engine, row["sfen"], seconds) for engine in engines] for row in rows]
    by_both = [result for result in results if all(solved for solved, _ in result)]
    print(f"\n{problems.stem}: {len(rows)} problems, {len(by_both)} solved by both")
    for index, engine in enumerate(engines):
        failed = [row["name"] for row, result in zip(rows, results) if not result[index][0]]
        print(
            f"  {engine.name.split()[0]:<16} solved {len(rows) - len(failed):>4}, "
            f"{sum(result[index][1] for result in by_both):7.2f} s on those of both"
            + (f"; not {', '.join(failed)}" if failed else ""),
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("peer", type=Path, help="KomoringHeights")
    parser.add_argument("problems", type=Path, nargs="+", help="tables with name and sfen columns")
    parser.add_argument("--program", type=Path, default=PROGRAM)
    parser.add_argument("--seconds", type=float, default=10, help="for each problem")
    parser.add_argument("--hash", type=int, default=1024, metavar="MIB")
    arguments = parser.parse_args()

    shared: OptionValues = {"Threads": 1, "USI_Hash": arguments.hash}
    theirs: OptionValues = {**shared, "PostSearchLevel": "None", "RootIsAndNodeIfChecked": "false"}
    with UsiEngine(arguments.program, {**shared, "ShortestMate": "false"}) as us:
        with UsiEngine(arguments.peer, theirs) as peer:
            print(f"{us.name} beside {peer.name}\n{hardware()}")
            for problems in arguments.problems:
                compare([us, peer], problems, arguments.seconds)


if __name__ == "__main__":
    main()
