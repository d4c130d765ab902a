#!/usr/bin/env python3
"""Times perft beside YaneuraOu's `go perft` and shunsai's perft example, in one run."""

import argparse
import json
import os
import re
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Optional

from common import PROGRAM, UsiEngine, hardware

START = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"
CASES = [
    ("start", START, 6),
    ("matsuri", "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1", 4),
    ("most-moves", "R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1", 4),
]
PLAIN = ["--threads", "1", "--hash", "0"]


@dataclass
class Timing:
    seconds: float
    nodes: int
    peak_mib: float = 0


def time_ours(program: Path, sfen: str, depth: int, flags: list[str]) -> Timing:
    """The whole process is timed, with its start and all the shallower rows."""
    command = [str(program), "perft", str(depth), "--sfen", sfen, "--json", *flags]
    began = time.perf_counter()
    run = subprocess.Popen(command, stdout=subprocess.PIPE)
    assert run.stdout
    answer = run.stdout.read()
    _, status, usage = os.wait4(run.pid, 0)
    seconds = time.perf_counter() - began
    if status != 0:
        raise SystemExit(f"failed: {' '.join(command)}")
    return Timing(seconds, json.loads(answer)["rows"][-1]["nodes"], usage.ru_maxrss / 1024)


def time_yaneuraou(program: Path, sfen: str, depth: int) -> Timing:
    """Only the count is timed, once the engine is ready."""
    with UsiEngine(program, {"Threads": 1, "USI_Hash": 16, "BookFile": "no_book"}) as engine:
        engine.send(f"position sfen {sfen}")
        began = time.perf_counter()
        total = engine.ask(f"go perft {depth}", "Nodes searched")[-1]
        return Timing(time.perf_counter() - began, int(total.split()[-1]))


def time_shunsai(program: Path, sfen: str, depth: int) -> Timing:
    """Its own time for the last depth alone."""
    answer = subprocess.check_output([str(program), str(depth), *sfen.split()], text=True)
    found = re.search(rf"perft\({depth}\) = (\d+) \(([\d.]+)s", answer)
    if not found:
        raise SystemExit(f"{program} gave no count for depth {depth}")
    return Timing(float(found[2]), int(found[1]))


def best_of(repeats: int, measure: Callable[[], Timing]) -> Timing:
    return min((measure() for _ in range(repeats)), key=lambda timing: timing.seconds)


def compare(arguments: argparse.Namespace, name: str, sfen: str, depth: int) -> Timing:
    """Prints one row, and returns YaneuraOu's timing."""
    ours, repeats = arguments.program, arguments.repeats
    nodes = best_of(repeats, lambda: time_ours(ours, sfen, depth, [*PLAIN, "--nodes-only"]))
    five = best_of(repeats, lambda: time_ours(ours, sfen, depth, PLAIN))
    peer = best_of(repeats, lambda: time_yaneuraou(arguments.yaneuraou, sfen, depth))
    shunsai: Optional[Timing] = None
    if arguments.shunsai:
        shunsai = best_of(repeats, lambda: time_shunsai(arguments.shunsai, sfen, depth))
    if len({timing.nodes for timing in (nodes, five, peer, shunsai or peer)}) != 1:
        raise SystemExit(f"the counts of {name} differ: {nodes}, {five}, {peer}, {shunsai}")
    cells = [f"{name}, {depth}", f"{peer.seconds:.2f} s"]
    for timing in (shunsai, nodes, five):
        cells.append(
            f"{timing.seconds:.3f} s, {peer.seconds / timing.seconds:.1f}x" if timing else "-"
        )
    print(f"| {' | '.join(cells)} |", flush=True)
    return peer


def report_depth_8(arguments: argparse.Namespace, peer_depth_6: Timing) -> None:
    ours, repeats = arguments.program, arguments.repeats
    deep = best_of(repeats, lambda: time_ours(ours, START, 8, ["--threads", "2", "--hash", "2048"]))
    print(
        f"\nDepth 8, five columns, two threads, --hash 2048: {deep.seconds:.2f} s, "
        f"{deep.seconds / peer_depth_6.seconds:.2f} times YaneuraOu's depth 6, "
        f"{deep.peak_mib:.0f} MiB at most"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--yaneuraou", type=Path, required=True, help="path of the engine")
    parser.add_argument("--shunsai", type=Path, help="path of its perft example")
    parser.add_argument("--program", type=Path, default=PROGRAM)
    parser.add_argument("--repeats", type=int, default=3, help="the best time of these counts")
    arguments = parser.parse_args()

    print(f"{hardware()}; one thread, no table; speeds are relative to YaneuraOu\n")
    print("| Position, depth | YaneuraOu | shunsai | `--nodes-only` | Five columns |")
    print("|---|---|---|---|---|")
    peer_timings = [compare(arguments, *case) for case in CASES]
    report_depth_8(arguments, peer_timings[0])


if __name__ == "__main__":
    main()
