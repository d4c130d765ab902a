import copy
import pickle
import random
from typing import Any, Callable
from xml.etree import ElementTree

import pytest
import yomikiri
from support import GOLD_MATES, random_position
from yomikiri import InputError, Position


def test_legal_moves_agree_with_perft() -> None:
    position = random_position(1)
    replies = {}
    for move in position.legal_moves():
        position.play(move)
        replies[move] = len(position.legal_moves())
        position.undo()
    assert replies == {move: counts.nodes for move, counts in yomikiri.divide(position, 2).items()}
    assert yomikiri.perft("startpos", 4) == yomikiri.PerftCounts(719731, 1803, 842, 1121, 0)


def test_copies_keep_the_history_and_share_nothing() -> None:
    position = random_position(2)
    for other in (
        position.copy(),
        copy.copy(position),
        copy.deepcopy(position),
        pickle.loads(pickle.dumps(position)),
    ):
        assert (other, hash(other), other.usi()) == (position, hash(position), position.usi())
        other.undo()
        assert other != position
    assert position not in (None, position.sfen(), 0)


def test_transpositions_are_one_key() -> None:
    orders = ("7g7f 3c3d 2g2f", "2g2f 3c3d 7g7f")
    assert len({Position(f"startpos moves {moves}") for moves in orders}) == 1


def test_pieces_and_the_end_of_a_game() -> None:
    position = Position(GOLD_MATES)
    assert position.pieces() == {"5a": "k", "5c": "P", "5i": "K"}
    assert (position.hand("black"), position.hand("white"), position.at("1a")) == (
        {"G": 1},
        {},
        None,
    )
    assert position.parse_move("５二歩成") == yomikiri.Move("5c5b+", "5c", "5b", "P", True, None)
    position.play("+0052KI")
    assert (position.outcome(), position.in_check(), position.side_to_move()) == (
        "black-wins",
        True,
        "white",
    )
    assert ElementTree.fromstring(position._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize(
    "call, cause",
    [
        (lambda p: Position("9/9 b - 1"), "2 ranks"),
        (lambda p: Position(""), "SFEN"),
        (lambda p: Position("\ud800"), "surrogate"),
        (lambda p: Position.from_handicap("queen"), "2-piece"),
        (lambda p: Position.unpack(b"short"), "32 bytes"),
        (lambda p: Position.unpack(bytes(32), "hcpe"), "no possible position"),
        (lambda p: p.pack("plain"), "no packed position"),
        (lambda p: p.play("7g7e"), "cannot reach"),
        (lambda p: p.play("\0"), "not a move"),
        (lambda p: p.play_all("7g7f 7g7f"), "move 2"),
        (lambda p: p.undo(), "no move to take back"),
        (lambda p: p.at("0a"), "no square"),
        (lambda p: p.hand("b"), "'black' or 'white'"),
        (lambda p: yomikiri.move_text(-1), "from 1 to 65535"),
        (lambda p: yomikiri.perft(p, 2**40), "depth must be"),
        (lambda p: yomikiri.perft(p, 2, hash_mib=-1), "hash_mib must be"),
    ],
)
def test_bad_input_names_its_cause(call: Callable[[Position], Any], cause: str) -> None:
    position = Position()
    with pytest.raises(ValueError, match=cause):
        call(position)
    assert position.usi() == "position startpos"


def test_damaged_text_is_read_or_refused() -> None:
    chance = random.Random(3)
    text = random_position(3, 10).usi().replace("startpos", "sfen " + Position().sfen())
    refused = 0
    for _ in range(2000):
        place = chance.randrange(len(text))
        try:
            Position(
                text[:place] + chance.choice("+*/ 19Kp歩\0\n") + text[place + 1 :]
            ).legal_moves()
        except InputError:
            refused += 1
    assert 1000 < refused < 2000
