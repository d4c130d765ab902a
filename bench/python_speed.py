"""Times the Python package beside cshogi, and checks that the two agree.

Usage: python bench/python_speed.py CSHOGI [--rounds N] [CSA_FILE...]
CSHOGI is a folder from which a built cshogi can be imported. The package must be installed.
"""

import argparse
import importlib
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Callable, Iterator

import numpy as np
import yomikiri
from yomikiri import data

Work = Callable[[], int]  # Returns how many items it did
Task = tuple[str, Work, Work]


def random_games(count: int) -> list[yomikiri.Game]:
    chance = random.Random(1)
    games = []
    for index in range(count):
        start = yomikiri.Position.from_handicap(
            chance.choice(yomikiri.HANDICAPS) if index % 10 == 0 else "even"
        )
        position = start.copy()
        line: list[yomikiri.RecordMove] = []
        while len(line) < 120 and (moves := position.legal_moves()):
            line.append(
                yomikiri.RecordMove(
                    chance.choice(moves), 1000 * chance.randrange(30), chance.randrange(-999, 999)
                )
            )
            position.play(line[-1].move)
        resigned: yomikiri.Outcome = (
            "white-wins" if position.side_to_move() == "black" else "black-wins"
        )
        outcome = position.outcome() or ("draw" if index % 7 == 0 else resigned)
        games.append(yomikiri.Game(start, line, black="a", white="b", outcome=outcome))
    return games


def check_training_data(cshogi: Any, games: list[yomikiri.Game]) -> None:
    """cshogi reads what we write, and writes the same bytes from the game itself."""
    psv, hcpe = data.from_games(games, "psv"), data.from_games(games, "hcpe")
    assert (psv.dtype, hcpe.dtype) == (cshogi.PackedSfenValue, cshogi.HuffmanCodedPosAndEval)
    theirs_psv, theirs_hcpe = np.zeros_like(psv), np.zeros_like(hcpe)
    board, read, index = cshogi.Board(), cshogi.Board(), 0
    for game in games:
        board.set_sfen(game.start_sfen)
        winner = {"black-wins": cshogi.BLACK_WIN, "white-wins": cshogi.WHITE_WIN}.get(
            game.outcome or "", cshogi.DRAW
        )
        for move, score in zip(game.moves, game.scores):
            code = cshogi.move16(board.move_from_usi(move))
            sign = 1 if board.turn == cshogi.BLACK else -1
            result = {cshogi.BLACK_WIN: sign, cshogi.WHITE_WIN: -sign}.get(winner, 0)
            theirs_psv[index] = (
                0,
                sign * (score or 0),
                cshogi.move16_to_psv(code),
                board.move_number,
                result,
                0,
            )
            theirs_hcpe[index] = (0, sign * (score or 0), code, winner, 0)
            board.to_psfen(theirs_psv["sfen"][index])
            board.to_hcp(theirs_hcpe["hcp"][index])
            for load, packed in ((read.set_psfen, psv["sfen"]), (read.set_hcp, hcpe["hcp"])):
                load(packed[index])
                assert read.sfen().split()[:3] == board.sfen().split()[:3]
            board.push_usi(move)
            index += 1
    assert psv.tobytes() == theirs_psv.tobytes() and hcpe.tobytes() == theirs_hcpe.tobytes()
    assert data.convert(theirs_hcpe, "psv")["sfen"].tobytes() == psv["sfen"].tobytes()
    print(f"PackedSfenValue and HCPE: the same bytes and positions in {index} records")


def playouts(cshogi: Any) -> Task:
    def ours() -> int:
        choice, plies = random.Random(2).choice, 0
        for _ in range(100):
            position = yomikiri.Position()
            for _ in range(256):
                moves = position.legal_moves()
                if not moves:
                    break
                position.play(choice(moves))
                plies += 1
        return plies

    def theirs() -> int:
        choice, plies = random.Random(2).choice, 0
        for _ in range(100):
            board = cshogi.Board()
            for _ in range(256):
                moves = list(board.legal_moves)
                if not moves:
                    break
                board.push(choice(moves))
                plies += 1
        return plies

    return "Random playouts, a move", ours, theirs


def reading(cshogi: Any, name: str, files: list[Path]) -> Task:
    parser = importlib.import_module("cshogi.CSA").Parser
    for file in files:
        moves = [
            [cshogi.move_to_usi(m) for m in game.moves] for game in parser.parse_file(str(file))
        ]
        assert moves == [game.moves for game in yomikiri.read_games(file)], file
    return (
        f"{name}, a move",
        lambda: sum(len(game.moves) for file in files for game in yomikiri.read_games(file)),
        lambda: sum(len(game.moves) for file in files for game in parser.parse_file(str(file))),
    )


def csa_tasks(cshogi: Any, games: list[yomikiri.Game], folder: Path) -> Iterator[Task]:
    """As floodgate writes them: a whole board, and with or without a score and a line a move."""
    board = cshogi.Board().csa_pos()
    texts: dict[str, list[str]] = {"times": [], "lines": []}
    for game in games:
        if game.start_sfen != yomikiri.Position().sfen():
            continue
        body = game.to_text("csa").split("PI\n+\n")[1].splitlines()
        head = f"V2\nN+a\nN-b\n$EVENT:bench\n$START_TIME:2020/01/01 10:00:00\n{board}"
        texts["times"].append(head + "".join(f"{line}\n" for line in body if line[0] != "'"))
        texts["lines"].append(
            head
            + "".join(
                line + " +7776FU -3334FU" * 5 * line.startswith("'** ") + "\n" for line in body
            )
        )
    for kind, each in texts.items():
        files = [folder / f"{kind}-{index}.csa" for index in range(len(each))]
        for file, text in zip(files, each):
            file.write_text(text)
        yield reading(cshogi, f"CSA with {kind}, a file to a game", files)
    (folder / "all.csa").write_text("/\n".join(texts["times"]))
    yield reading(cshogi, "CSA with times, one file", [folder / "all.csa"])


def decoding(cshogi: Any, games: list[yomikiri.Game]) -> Iterator[Task]:
    records = data.from_games(games)
    board = cshogi.Board()

    def their_positions() -> int:
        for packed in records["sfen"]:
            board.set_psfen(packed)
        return len(records)

    def their_arrays() -> int:
        boards = np.empty((len(records), 81), np.uint8)
        for index, packed in enumerate(records["sfen"]):
            board.set_psfen(packed)
            boards[index] = board.pieces
        return len(records)

    yield "PSV to positions", lambda: sum(1 for _ in data.positions(records)), their_positions
    yield "PSV to arrays", lambda: len(data.decode(records)), their_arrays


def nanoseconds(work: Work) -> float:
    start = time.process_time()
    items = work()
    return 1e9 * (time.process_time() - start) / items


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cshogi")
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--rounds", type=int, default=9)
    arguments = parser.parse_intermixed_args()
    sys.path.append(arguments.cshogi)
    cshogi = importlib.import_module("cshogi")
    games = random_games(250)
    check_training_data(cshogi, games)
    print(f"Tier {yomikiri.TIER}; medians of CPU time, and the ratio's range\n")
    print("| Work | Yomikiri | cshogi | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        tasks = [playouts(cshogi), *csa_tasks(cshogi, games, Path(folder))]
        tasks += [reading(cshogi, "The given files", arguments.files)] if arguments.files else []
        for name, ours, theirs in [*tasks, *decoding(cshogi, games)]:
            times = [(nanoseconds(ours), nanoseconds(theirs)) for _ in range(arguments.rounds)]
            our_time, their_time = (statistics.median(side) for side in zip(*times))
            ratios = sorted(theirs / ours for ours, theirs in times)
            print(
                f"| {name} | {our_time:,.0f} ns | {their_time:,.0f} ns | "
                f"{statistics.median(ratios):.1f} ({ratios[0]:.1f} to {ratios[-1]:.1f}) |"
            )


if __name__ == "__main__":
    main()
