#!/usr/bin/env python3
"""What perft loses by sharing a count between two threads, or two MPI ranks (`make mpi`)."""

import argparse
import json
import subprocess
from functools import partial
from pathlib import Path

from common import PROGRAM, hardware, speed_share


def seconds_each(command: list[str], copies: int = 1) -> float:
    """The seconds for one count while `copies` run at once, as the program reports them."""
    runs = [subprocess.Popen([*command, "--json"], stdout=subprocess.PIPE) for _ in range(copies)]
    answers = [run.communicate()[0] for run in runs]
    if any(run.returncode != 0 for run in runs):
        raise SystemExit(f"failed: {' '.join(command)}")
    return 1 / sum(1 / float(json.loads(answer)["seconds"]) for answer in answers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=PROGRAM)
    parser.add_argument("--rounds", type=int, default=11)
    arguments = parser.parse_args()
    if arguments.rounds < 2:
        parser.error("--rounds must be at least 2")

    program = [str(arguments.program), "perft"]
    ranks = ["mpirun", "-n", "2", f"{arguments.program}-mpi", "perft"]
    plain = ["7", "--hash", "0"]

    def two_threads(words: list[str]) -> partial[float]:
        return partial(seconds_each, [*program, *words, "--threads", "2"])

    apart = partial(seconds_each, [*program, *plain, "--threads", "1"], copies=2)
    rows = [("`7 --hash 0` | Two threads | Two separate runs", two_threads(plain), apart)]
    for words in (plain, ["8"]):
        title = f"`{' '.join(words)}` | Two ranks | Two threads"
        rows.append((title, partial(seconds_each, [*ranks, *words]), two_threads(words)))
    print(f"{hardware()}; median and quartiles of {arguments.rounds} rounds\n")
    print("| `perft` | On | Against | Speed |\n|---|---|---|---|")
    for title, ours, reference in rows:
        print(f"| {title} | {speed_share(ours, reference, arguments.rounds)} |", flush=True)


if __name__ == "__main__":
    main()
