import _thread
import math
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Callable

import pytest
import yomikiri
from support import GOLD_MATES, mock_engine, random_position
from yomikiri import EngineError, InputError, Player, SearchResult

OPEN_KING = "9/9/9/9/4k4/9/9/9/K8 b 2R2B2G2S2g2s4n4l18p 1"  # Threats without end


def test_the_player_keeps_to_its_limits() -> None:
    player = Player(lines=2)
    depths: list[int] = []
    found = player.search(
        "startpos",
        depth=3,
        moves=["７六歩", "2g2f"],
        on_iteration=lambda r: depths.append(r.lines[0].depth),
    )
    assert {line.moves[0] for line in found.lines} == {"7g7f", "2g2f"}
    assert depths[-1] == 3
    player.configure(lines=1)
    (line,) = player.search(GOLD_MATES, clock=yomikiri.Clock(byoyomi=1)).lines
    assert (line.moves, line.mate_plies) == (["G*5b"], 1)


def test_a_callback_may_stop_or_raise_but_not_search() -> None:
    player = Player()
    assert player.search("startpos", seconds=math.inf, on_iteration=lambda _: player.stop()).lines
    with pytest.raises(ZeroDivisionError):
        player.search("startpos", seconds=math.inf, on_iteration=lambda _: 1 / 0)
    with pytest.raises(RuntimeError, match="busy"):
        player.search("startpos", depth=2, on_iteration=lambda _: player.evaluate("startpos"))
    assert player.search("startpos", depth=2).lines[0].depth == 2


@pytest.mark.parametrize(
    "call, cause",
    [
        (lambda: Player().search("startpos"), "give a limit"),
        (lambda: Player().search("startpos", nodes=-1), "nodes must be"),
        (lambda: Player().search("startpos", seconds=math.nan), "seconds must be"),
        (lambda: Player().search("startpos", depth=1, moves=["1a1b"]), "1a1b is illegal"),
        (lambda: Player("absent.net"), "absent.net"),
        (lambda: Player(skill=21), "skill must be"),
        (lambda: Player(opening="gambit"), "gambit"),
        (lambda: yomikiri.defend_mate("startpos"), "check"),
        (lambda: yomikiri.UsiEngine("./absent"), "cannot start"),
    ],
)
def test_bad_input_names_its_cause(call: Callable[[], object], cause: str) -> None:
    with pytest.raises(InputError, match=cause):
        call()


@pytest.mark.parametrize(
    "call",
    [
        lambda: Player().search("startpos", seconds=math.inf),
        lambda: yomikiri.perft("startpos", 20, threads=2, hash_mib=0),
        lambda: yomikiri.solve_brinkmate(OPEN_KING, 99, seconds=math.inf, hash_mib=16),
        lambda: yomikiri.review(random_position(1), seconds=1000),
        lambda: mock_engine().search("startpos", seconds=math.inf),
        lambda: mock_engine().read_line(math.inf),
        lambda: mock_engine("mute", timeout=math.inf),
    ],
)
def test_an_endless_call_lets_threads_run_and_answers_ctrl_c(call: Callable[[], object]) -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, _thread.interrupt_main).start()  # It needs the GIL to do so.
        call()


def test_mates() -> None:
    mate = yomikiri.solve_mate(GOLD_MATES, composer=True, fill_hand=True, seconds=5)
    assert (mate.verdict, mate.moves, mate.shortest) == ("mate", ["G*5b"], True)
    assert mate.composition and mate.composition.moves == ["G*5b"]
    assert yomikiri.solve_mate("startpos").verdict == "nomate"
    assert yomikiri.find_mate_threat(GOLD_MATES.replace(" b ", " w ")).moves == ["G*5b"]
    assert yomikiri.defend_mate(f"{GOLD_MATES} moves G*4b").verdict == "nomate"
    assert yomikiri.check_mate_solution(GOLD_MATES, ["G*5b"]).verdict == "right"
    assert yomikiri.check_mate_solution(GOLD_MATES, "G*4b").ply == 1


def test_a_review_finds_the_missed_mate() -> None:
    shares: list[float] = []
    review = yomikiri.review(f"{GOLD_MATES} moves 5i5h 5a4a", nodes=2000, on_progress=shares.append)
    assert review.moves[0].judgement == "missed mate"
    assert (review.black.turning_points, len(review.positions), shares[-1]) == ([0], 3, 1)
    assert review.annotated.line[0].comment and review.html.startswith("<!doctype html>")


def test_another_engine() -> None:
    with ThreadPoolExecutor() as pool:  # The engine outlives the thread that started it.
        engine = pool.submit(mock_engine).result()
    with engine:
        assert (engine.name, engine.options["Threads"].max) == ("Mock", 8)
        with pytest.raises(InputError, match="Threads"):
            engine.set_option("Threads", 9)
        seen: list[SearchResult] = []
        found = engine.search("startpos", nodes=1, on_iteration=seen.append)
        assert (found.best_move, found.ponder_move, found.nodes) == ("7g7f", "3c3d", 99)
        assert (seen[0].lines[0].moves, seen[0].lines[0].mate_plies) == (["7g7f", "3c3d"], 5)
        with pytest.raises(ZeroDivisionError):
            engine.search("startpos", seconds=math.inf, on_iteration=lambda _: 1 / 0)
        engine.send("echo 歩")
        assert (engine.read_line(), engine.read_line(0)) == ("echo 歩", None)
    with pytest.raises(EngineError, match="closed"):
        engine.new_game()


@pytest.mark.parametrize(
    "fault, cause", [("crash", "code 3"), ("illegal", "no legal move"), ("hang", "no move in time")]
)
def test_an_engine_at_fault(fault: str, cause: str) -> None:
    with mock_engine(fault, timeout=2) as engine:
        for _ in range(2):
            with pytest.raises(EngineError, match=cause):
                engine.search("startpos", seconds=0.01)
