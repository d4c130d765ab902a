from pathlib import Path

import numpy as np
import pytest
import yomikiri
from support import random_position
from yomikiri import InputError, Position, ShogiWarning, data

GAMES = [yomikiri.Game(random_position(seed), outcome="black-wins") for seed in range(60)]
RECORDS = data.from_games(GAMES)
SIDES: list[yomikiri.Side] = ["black", "white"]
LETTERS = "P L N S B R G K +P +L +N +S +B +R".split()


def test_every_format_holds_the_games() -> None:
    assert len(RECORDS) > 4096  # More than a chunk
    for records in (RECORDS, data.convert(RECORDS, "hcpe"), data.decode(RECORDS)):
        assert data.moves(records) == [move for game in GAMES for move in game.moves]
        assert list(data.positions(records))[-1].is_legal(GAMES[-1].moves[-1])
        assert np.array_equal(data.convert(records, "psv")["sfen"], RECORDS["sfen"])
        assert data.decode(records)["result"][:2].tolist() == [1, -1]


def test_arrays_say_what_positions_say() -> None:
    records = RECORDS[::37]
    player = yomikiri.Player()
    for position, plain, planes, score in zip(
        data.positions(records), data.decode(records), data.planes(records), data.evaluate(records)
    ):
        is_white = position.side_to_move() == "white"
        board, expected = np.zeros((9, 9), int), np.zeros((28, 9, 9), int)
        for square, piece in position.pieces().items():
            place = int(square[0]) - 1, ord(square[1]) - ord("a")
            kind = LETTERS.index(piece.upper())
            board[place] = 1 + kind + 16 * piece.islower()
            expected[kind + 14 * (piece.islower() != is_white)][place] = 1
        hands = [[position.hand(side).get(letter, 0) for letter in LETTERS[:7]] for side in SIDES]
        assert (plain["board"].tolist(), plain["hands"].tolist()) == (board.tolist(), hands)
        assert np.array_equal(planes[:28], expected[:, ::-1, ::-1] if is_white else expected)
        assert planes[28:42, 4, 4].tolist() == hands[is_white] + hands[not is_white]
        assert planes[44].all() == position.in_check() == (planes[43] * planes[7]).any()
        assert score == player.evaluate(position)
        assert Position.unpack(position.pack("hcpe"), "hcpe") == position


def test_no_two_legal_moves_share_a_label() -> None:
    for position in data.positions(RECORDS[::41]):
        plain = data.decode([position] * len(position.legal_moves()))
        plain["move"] = [yomikiri.move_code(move) for move in position.legal_moves()]
        labels = set(data.move_labels(plain).tolist())
        assert len(labels) == len(plain) and labels <= set(range(data.MOVE_LABELS))
    opening = data.from_games(yomikiri.Game("startpos moves 7g7f 3c3d 8h2b+", outcome="draw"))
    labels_by_part = np.unravel_index(data.move_labels(opening), (27, 9, 9))
    assert np.transpose(labels_by_part).tolist() == [[0, 6, 5], [0, 6, 5], [12, 1, 1]]
    assert data.move_labels(["startpos"]).tolist() == [-1]


def test_files(tmp_path: Path) -> None:
    data.write(tmp_path / "a.hcpe", RECORDS[::-1])
    mapped = data.read(tmp_path / "a.hcpe", mapped=True)
    assert np.array_equal(data.planes(mapped[-3:]), data.planes(RECORDS[2::-1]))
    (tmp_path / "torn.bin").write_bytes(RECORDS.tobytes()[:99])
    with pytest.warns(ShogiWarning, match="ends within a record"):
        assert len(data.read(tmp_path / "torn.bin")) == 2
    data.write(tmp_path / "empty.psv", [])
    assert data.planes(data.read(tmp_path / "empty.psv", mapped=True)).shape == (
        0,
        data.PLANES,
        9,
        9,
    )
    with pytest.raises(InputError, match="as PackedSfenValue, the record at index 0"):
        data.read(tmp_path / "a.hcpe", "psv")
    with pytest.raises(InputError, match="cannot read"):
        data.read(tmp_path / "absent.psv")


def test_bad_records_are_named() -> None:
    damaged = RECORDS.copy()
    damaged["sfen"][4200] = 255
    for call in (data.decode, data.planes, data.evaluate, lambda bad: list(data.positions(bad))):
        with pytest.raises(InputError, match="index 4200 holds no possible position"):
            call(damaged)  # type: ignore[operator]
    for field, value, cause in (
        ("board", 99, "no piece"),
        ("hands", 200, "too many"),
        ("move", 5, "illegal"),
        ("side", 2, "side"),
    ):
        plain = data.decode(RECORDS[:1])
        plain[field] = value
        with pytest.raises(InputError, match=cause):
            data.convert(plain, "psv")
    with pytest.raises(InputError, match="of type PSV"):
        data.decode(np.zeros(40, np.uint8))
    with pytest.raises(InputError, match="index 1: training records need both kings"):
        data.from_positions(["startpos", "4k4/9/9/9/9/9/9/9/9 b G 1"])
    with pytest.warns(ShogiWarning, match="without a result"):
        assert len(data.from_games(yomikiri.Game("startpos moves 7g7f"))) == 0
