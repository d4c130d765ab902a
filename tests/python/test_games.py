import pickle
from pathlib import Path
from typing import Any

import pytest
import yomikiri
from support import ROOT, random_position
from yomikiri import Game, InputError, RecordMove, ShogiWarning

RICH = Game(
    "startpos",
    [
        RecordMove(
            "7g7f", 3000, 40, "角道", variations=[["2g2f", RecordMove("8c8d", comment="相掛かり")]]
        ),
        "△３四歩",
    ],
    black="甲",
    white="乙",
    outcome="white-wins",
    headers={"棋戦": "練習"},
    comment="一局目",
)


@pytest.mark.parametrize("format", ["kif", "kifu", "jkf"])
def test_a_whole_record_comes_back(tmp_path: Path, format: str) -> None:
    yomikiri.write_games(tmp_path / f"棋譜.{format}", RICH)
    (game,) = yomikiri.read_games(tmp_path / f"棋譜.{format}")
    assert (game.moves, game.scores, game.ending) == (["7g7f", "3c3d"], [40, None], "投了")
    assert (game.black, game.headers["棋戦"], game.comment) == ("甲", "練習", "一局目")
    assert game.line[0] == RICH.line[0]


def test_games_pickle_and_are_replaced() -> None:
    assert pickle.loads(pickle.dumps(RICH)) == RICH
    changed = RICH.replace(black="丙", outcome="draw")
    assert (changed.black, changed.white, changed.outcome) == ("丙", "乙", "draw")
    assert RICH.replace(black="").black == ""
    assert len({RICH, RICH.replace(), changed}) == 2


def test_many_games_in_a_file_and_a_bad_one_among_them(tmp_path: Path) -> None:
    games = [Game(random_position(seed, 20)) for seed in range(3)]
    path = tmp_path / "all.csa"
    yomikiri.write_games(path, games)
    path.write_text("PI\n+\n+5555FU\n/\n" + path.read_text())
    with pytest.raises(InputError, match="all.csa, line 3"):
        yomikiri.read_games(path)
    with pytest.warns(ShogiWarning, match="line 3") as warned:
        assert yomikiri.read_games(path, on_error="warn") == games
    assert warned[0].filename == __file__


def test_a_failed_write_leaves_the_file(tmp_path: Path) -> None:
    path = tmp_path / "a.kif"
    path.write_text("old")
    with pytest.raises(InputError, match="holds one game"):
        yomikiri.write_games(path, [RICH, RICH])
    with pytest.raises(InputError, match="does not fit the name"):
        yomikiri.write_games(path, RICH, "csa")
    with pytest.raises(InputError, match="no game to write"):
        yomikiri.write_games(path, [])
    assert path.read_text() == "old"
    with pytest.warns(ShogiWarning, match="variations"):
        RICH.to_text("csa")


def test_bad_games_are_refused(tmp_path: Path) -> None:
    loop: list[Any] = []
    loop.append(RecordMove("7g7f", variations=[loop]))
    for line, cause in (
        (["7g7f", "7g7f"], "move 2"),
        (loop, "nested deeper"),
        ([RecordMove("7g7f", milliseconds=2**70)], "milliseconds"),
        ([RecordMove(ending="投了"), "7g7f"], "has ended"),
    ):
        with pytest.raises(InputError, match=cause):
            Game("startpos", line)
    with pytest.raises(InputError, match="own ending"):
        Game("startpos", [RecordMove(ending="投了")], outcome="black-wins")
    with pytest.raises(InputError, match="absent.kif"):
        yomikiri.iter_games(tmp_path / "absent.kif")
    with pytest.raises(InputError, match="no game record"):
        yomikiri.parse_games("hello")


def test_real_records_survive_being_taken_apart() -> None:
    paths = sorted((ROOT.parent / "shared/data/kifu").glob("*.[kcj][isk][faf2]*"))
    if not paths:
        pytest.skip("../shared/data/kifu is absent")
    with pytest.warns(ShogiWarning):
        games = [game for path in paths for game in yomikiri.read_games(path)]
    assert len(games) > 30
    for game in games:
        again = pickle.loads(pickle.dumps(game))
        assert (again, again.outcome, again.moves) == (game, game.outcome, game.moves)
