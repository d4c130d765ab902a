#!/usr/bin/env python3
"""The speed of a package's program as a share of a native build's, in alternating runs.

Example: bench/package_speed.py yomikiri-0.1.0-linux-x86-64/bin/yomikiri
"""

import argparse
import json
import statistics
import subprocess
from pathlib import Path

from common import PROGRAM, hardware

ONE_THREAD = ["--threads", "1"]


def seconds(program: Path, words: list[str]) -> float:
    """As the program itself reports them."""
    return float(json.loads(subprocess.check_output([str(program), *words, "--json"]))["seconds"])


def share(packaged: Path, native: Path, words: list[str], rounds: int) -> str:
    shares = []
    for turn in range(rounds):
        order = (packaged, native) if turn % 2 else (native, packaged)
        taken = {program: seconds(program, words) for program in order}
        shares.append(taken[native] / taken[packaged])
    low, median, high = statistics.quantiles(shares)
    return f"{median:.0%} ({low:.0%} to {high:.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("packaged", type=Path, help="the program of an unpacked package")
    parser.add_argument("--program", type=Path, default=PROGRAM, help="the native build")
    parser.add_argument("--net", type=Path, help="also search with this nn.bin")
    parser.add_argument("--rounds", type=int, default=15)
    arguments = parser.parse_args()
    if arguments.rounds < 2:
        parser.error("--rounds must be at least 2")

    jobs = {"`perft 7`": ["perft", "7", *ONE_THREAD], "`bench`": ["bench"]}
    if arguments.net:
        jobs["`bench --net`"] = ["bench", "--net", str(arguments.net)]
    print(f"{hardware()}; median and quartiles of {arguments.rounds} rounds\n")
    print("| Work | Speed |\n|---|---|")
    for name, words in jobs.items():
        speed = share(arguments.packaged, arguments.program, words, arguments.rounds)
        print(f"| {name} | {speed} |", flush=True)


if __name__ == "__main__":
    main()
