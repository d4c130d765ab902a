#!/usr/bin/env python3
"""Compares nodes per second, and the time taken to answer `stop`, with another USI engine.

Both search the positions of `yomikiri bench` in turn, on one thread with the same network:

    bench/search_speed.py --peer ./YaneuraOu --eval-dir eval
"""

import argparse
import json
import statistics
import subprocess
import time
from pathlib import Path

from common import PROGRAM, OptionValues, UsiEngine, field, hardware


def bench_positions(program: Path) -> list[str]:
    command = [str(program), "bench", "--depth", "1", "--json"]
    report = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return [position["sfen"] for position in report["positions"]]


def nodes_per_second(engine: UsiEngine, sfen: str, milliseconds: int) -> float:
    engine.send(f"position sfen {sfen}")
    start = time.perf_counter()
    lines = engine.ask(f"go movetime {milliseconds}", "bestmove")
    seconds = time.perf_counter() - start
    return max(int(field(line, "nodes")) for line in lines if " nodes " in line) / seconds


def milliseconds_to_stop(engine: UsiEngine, sfen: str) -> float:
    engine.send(f"position sfen {sfen}")
    engine.send("go infinite")
    time.sleep(0.05)
    start = time.perf_counter()
    engine.ask("stop", "bestmove")
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--peer", type=Path, required=True, help="the other engine")
    parser.add_argument("--eval-dir", type=Path, required=True, help="the folder of nn.bin")
    parser.add_argument("--program", type=Path, default=PROGRAM)
    parser.add_argument("--movetime", type=int, default=400, help="milliseconds per position")
    args = parser.parse_args()

    options: OptionValues = {
        "Threads": 1,
        "USI_Hash": 64,
        "USI_OwnBook": "false",
        "PvInterval": 0,
        "EvalDir": args.eval_dir.resolve(),
    }
    positions = bench_positions(args.program)
    with UsiEngine(args.program, options) as ours, UsiEngine(args.peer, options) as peer:
        print(f"{ours.name} and {peer.name} on {hardware()}")
        print(f"{'Position':>8} {'Our nps':>11} {'Peer nps':>11} {'Ratio':>6}")
        ratios = []
        for number, sfen in enumerate(positions, 1):
            our_speed, peer_speed = (nodes_per_second(e, sfen, args.movetime) for e in (ours, peer))
            ratios.append(our_speed / peer_speed)
            print(f"{number:>8} {our_speed:>11,.0f} {peer_speed:>11,.0f} {ratios[-1]:>6.2f}")
        print(f"Geometric mean: {statistics.geometric_mean(ratios):.2f} times the peer's speed")
        for engine in (ours, peer):
            longest = max(milliseconds_to_stop(engine, sfen) for sfen in positions)
            print(f"Slowest answer to stop, {engine.name}: {longest:.1f} ms")


if __name__ == "__main__":
    main()
