#!/usr/bin/env python3
"""Nodes per second beside YaneuraOu, and how soon the engine answers "stop" and a short clock.

Example: bench/search_speed.py path/to/YaneuraOu eval/nn.bin
"""

import argparse
import random
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from common import PROGRAM, OptionValues, UsiEngine, field, hardware

POSITIONS = Path(__file__).with_name("search_positions.tsv")
STOP_LIMIT_MS = 20

# Clocks that other engines have misread, and the time that each really leaves.
SHORT_CLOCKS = {
    "btime 300 wtime 600000 byoyomi 0": 300,
    "btime -1500 wtime -1500 binc 2000 winc 2000": 500,
}


def read_positions() -> dict[str, list[str]]:
    phases: dict[str, list[str]] = {}
    for line in POSITIONS.read_text().splitlines():
        if line and not line.startswith("#"):
            phase, sfen = line.split("\t")
            phases.setdefault(phase, []).append(sfen)
    return phases


def timed_ask(engine: UsiEngine, text: str) -> tuple[list[str], float]:
    start = time.perf_counter()
    lines = engine.ask(text, "bestmove")
    return lines, time.perf_counter() - start


def search(engine: UsiEngine, sfen: str, nodes: int) -> tuple[int, float]:
    """Nodes and seconds, from an empty table and by this script's own clock."""
    engine.ask(f"usinewgame\nisready\nposition sfen {sfen}", "readyok")
    lines, seconds = timed_ask(engine, f"go nodes {nodes}")
    return int(field([line for line in lines if " nodes " in line][-1], "nodes")), seconds


def speed(runs: list[tuple[int, float]]) -> float:
    return sum(nodes for nodes, _ in runs) / sum(seconds for _, seconds in runs)


def compare_speed(us: UsiEngine, peer: UsiEngine, nodes: int, rounds: int) -> bool:
    """The engines take turns on each position, so that a busy machine slows both alike."""
    print(f"\n{'Nodes per second':<18}{'Yomikiri':>10}{'Peer':>11}{'Ratio':>7}  Range of rounds")
    level = True
    for phase, sfens in read_positions().items():
        runs: dict[UsiEngine, list[list[tuple[int, float]]]] = {us: [], peer: []}
        for turn in range(rounds):
            for results in runs.values():
                results.append([])
            for index, sfen in enumerate(sfens):
                for engine in (us, peer) if (turn + index) % 2 else (peer, us):
                    runs[engine][-1].append(search(engine, sfen, nodes))
        ratios = [speed(a) / speed(b) for a, b in zip(runs[us], runs[peer])]
        ours, theirs = (speed(sum(runs[engine], [])) for engine in (us, peer))
        print(
            f"{phase:<18}{ours:>10,.0f}{theirs:>11,.0f}{ours / theirs:>7.2f}"
            f"  {min(ratios):.2f} to {max(ratios):.2f}"
        )
        level &= ours >= theirs
    return level


def check_stop(engine: UsiEngine, stops: int) -> bool:
    rng = random.Random(1)
    sfens = [sfen for phase in read_positions().values() for sfen in phase]
    delays = []
    for _ in range(stops):
        engine.ask(f"position sfen {rng.choice(sfens)}\ngo infinite\nisready", "readyok")
        time.sleep(rng.uniform(0, 0.08))
        delays.append(1000 * timed_ask(engine, "stop")[1])
    print(
        f"\nstop to bestmove, {stops} times: median {statistics.median(delays):.2f} ms, "
        f"longest {max(delays):.2f} ms (limit {STOP_LIMIT_MS})"
    )
    return max(delays) <= STOP_LIMIT_MS


def check_short_clocks(engine: UsiEngine) -> bool:
    in_time = True
    for clock, limit in SHORT_CLOCKS.items():
        spent = 1000 * timed_ask(engine, f"position startpos\ngo {clock}")[1]
        print(f"go {clock}: {spent:.0f} ms (limit {limit})")
        in_time &= spent <= limit
    return in_time


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("peer", type=Path, help="YaneuraOu, built for the network's architecture")
    parser.add_argument("net", type=Path, help="the nn.bin file that both engines use")
    parser.add_argument("--program", type=Path, default=PROGRAM)
    parser.add_argument("--nodes", type=int, default=200_000, help="of each search")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--stops", type=int, default=100)
    parser.add_argument("--hash", type=int, default=64, metavar="MIB")
    arguments = parser.parse_args()
    if not arguments.net.is_file():
        parser.error(f"there is no file {arguments.net}")
    if min(arguments.nodes, arguments.rounds, arguments.stops) < 1:
        parser.error("--nodes, --rounds and --stops must be at least 1")

    with tempfile.TemporaryDirectory() as folder:
        shutil.copyfile(arguments.net, Path(folder, "nn.bin"))
        options: OptionValues = {
            "EvalDir": folder,
            "FV_SCALE": 16,
            "Threads": 1,
            "USI_Hash": arguments.hash,
            "BookFile": "no_book",
        }
        with UsiEngine(arguments.program, options) as us, UsiEngine(
            arguments.peer, options
        ) as peer:
            print(f"{us.name} beside {peer.name}\n{hardware()}; one thread; {arguments.net.name}")
            passed = [
                compare_speed(us, peer, arguments.nodes, arguments.rounds),
                check_stop(us, arguments.stops),
                check_short_clocks(us),
            ]
    raise SystemExit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
