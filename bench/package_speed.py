#!/usr/bin/env python3
"""The speed of a package's program as a share of a native build's, in alternating runs.

Example: bench/package_speed.py yomikiri-0.1.0-linux-x86-64/bin/yomikiri
"""

import argparse
import json
import subprocess
from functools import partial
from pathlib import Path

from common import PROGRAM, hardware, speed_share

ONE_THREAD = ["--threads", "1"]


def seconds(program: Path, words: list[str]) -> float:
    """As the program itself reports them."""
    return float(json.loads(subprocess.check_output([str(program), *words, "--json"]))["seconds"])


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
        packaged = partial(seconds, arguments.packaged, words)
        speed = speed_share(packaged, partial(seconds, arguments.program, words), arguments.rounds)
        print(f"| {name} | {speed} |", flush=True)


if __name__ == "__main__":
    main()
