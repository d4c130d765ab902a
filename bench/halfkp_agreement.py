#!/usr/bin/env python3
"""Checks that a seeded random HalfKP network evaluates exactly as in YaneuraOu.

Example: bench/halfkp_agreement.py path/to/YaneuraOu-halfkp_256x2-32-32
"""

import argparse
import random
import struct
import tempfile
from pathlib import Path
from typing import Iterator

from common import PROGRAM, OptionValues, UsiEngine

INPUTS, L1, L2, L3 = 125388, 256, 32, 32
VERSION, TRANSFORMER_HASH, NETWORK_HASH = 0x7AF32F16, 0x5D69D7B8, 0x63337156

# Handicaps exercise the input that stands for an absent piece.
STARTS = [
    "startpos",
    "sfen lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1",
    "startpos",
    "sfen 2sgkgs2/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1",
]


def random_network(rng: random.Random) -> bytes:
    """Weights are small enough that the neurons do not saturate, which would hide mistakes."""

    def int8s(count: int, limit: int) -> bytes:
        table = bytes(round((byte / 127.5 - 1) * limit) & 255 for byte in range(256))
        return rng.randbytes(count).translate(table)

    def int16s(count: int, limit: int) -> bytes:
        numbers = bytearray(2 * count)
        numbers[0::2] = low = int8s(count, limit)
        numbers[1::2] = low.translate(bytes(128) + b"\xff" * 128)
        return bytes(numbers)

    def layer(inputs: int, outputs: int, limit: int) -> bytes:
        biases = [rng.randrange(-1000, 4000) for _ in range(outputs)]
        return struct.pack(f"<{outputs}i", *biases) + int8s(inputs * outputs, limit)

    description = (
        f"Features=HalfKP(Friend)[{INPUTS}->{L1}x2],Network=AffineTransform[1<-{L3}]("
        f"ClippedReLU[{L3}](AffineTransform[{L3}<-{L2}](ClippedReLU[{L2}]("
        f"AffineTransform[{L2}<-{2 * L1}](InputSlice[{2 * L1}(0:{2 * L1})])))))"
    ).encode()
    return b"".join(
        [
            struct.pack("<3I", VERSION, TRANSFORMER_HASH ^ NETWORK_HASH, len(description)),
            description,
            struct.pack("<I", TRANSFORMER_HASH),
            int16s(L1, 60),
            int16s(INPUTS * L1, 24),
            struct.pack("<I", NETWORK_HASH),
            layer(2 * L1, L2, 6),
            layer(L2, L3, 24),
            layer(L3, 1, 127),
        ]
    )


def random_games(engine: UsiEngine, rng: random.Random, games: int) -> Iterator[str]:
    """Every position of the games, as a "position" command."""
    for game in range(games):
        position = f"position {STARTS[game % len(STARTS)]} moves"
        for _ in range(250):
            yield position
            lines = engine.ask(f"{position}\ngo perft 1", "Nodes searched")
            moves = sorted(line.split(":")[0] for line in lines[:-1] if line)
            if not moves:
                break
            position += " " + rng.choice(moves)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("peer", type=Path, help="YaneuraOu, built for HalfKP 256x2-32-32")
    parser.add_argument("--program", type=Path, default=PROGRAM)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    rng = random.Random(arguments.seed)
    values: list[int] = []
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "nn.bin").write_bytes(random_network(rng))
        # At FV_SCALE 1 no division can round a difference away.
        options: OptionValues = {
            "EvalDir": folder,
            "FV_SCALE": 1,
            "Threads": 1,
            "USI_Hash": 16,
            "BookFile": "no_book",
        }
        with UsiEngine(arguments.program, options) as us, UsiEngine(
            arguments.peer, options
        ) as peer:
            for position in random_games(us, rng, arguments.games):
                ours = int(us.ask(f"{position}\neval", "info string eval ")[-1].split()[-1])
                theirs = int(peer.ask(f"{position}\ne", "eval = ")[-1].split()[-1])
                if ours != theirs:
                    raise SystemExit(f"{ours} here but {theirs} in {peer.name}: {position}")
                values.append(ours)
    print(
        f"{len(values)} positions, with {len(set(values))} different values, all as in {peer.name}"
    )


if __name__ == "__main__":
    main()
