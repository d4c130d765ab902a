"""Shogi positions, search, mates, game records and training data.

>>> position = Position("startpos moves 7g7f")
>>> position.play("△３四歩")
>>> perft(position, 1).captures
2

`yomikiri.data` has the calls for NumPy.
"""

import importlib
from typing import TYPE_CHECKING

from . import _arguments, _native
from ._native import Position
from .counting import divide, perft
from .errors import EngineError, InputError, ShogiWarning
from .games import Game, iter_games, parse_games, read_games, write_games
from .mates import check_mate_solution, defend_mate, find_mate_threat, solve_brinkmate, solve_mate
from .players import Clock, Player, UsiEngine
from .results import (
    BrinkmateResult,
    Composition,
    MateAlternative,
    MateDefence,
    MateResult,
    MateVariation,
    Move,
    OpeningNames,
    Outcome,
    PerftCounts,
    RecordMove,
    ReviewedLine,
    ReviewedMove,
    ReviewedPosition,
    ReviewedSide,
    SearchLine,
    SearchResult,
    Side,
    SolutionVerdict,
    UsiOption,
)
from .reviews import Review, name_opening, review

__all__ = [
    "BrinkmateResult",
    "Clock",
    "Composition",
    "EngineError",
    "Game",
    "HANDICAPS",
    "InputError",
    "MateAlternative",
    "MateDefence",
    "MateResult",
    "MateVariation",
    "Move",
    "OpeningNames",
    "Outcome",
    "PerftCounts",
    "Player",
    "Position",
    "RecordMove",
    "Review",
    "ReviewedLine",
    "ReviewedMove",
    "ReviewedPosition",
    "ReviewedSide",
    "SearchLine",
    "SearchResult",
    "ShogiWarning",
    "Side",
    "SolutionVerdict",
    "TIER",
    "UsiEngine",
    "UsiOption",
    "check_mate_solution",
    "defend_mate",
    "divide",
    "find_mate_threat",
    "iter_games",
    "move_code",
    "move_text",
    "name_opening",
    "parse_games",
    "perft",
    "read_games",
    "review",
    "solve_brinkmate",
    "solve_mate",
    "write_games",
]

__version__: str = _native.VERSION

TIER: str = _native.TIER
"""The build that was loaded for this CPU, such as "x86-64-v3"."""

HANDICAPS: "tuple[str, ...]" = tuple(_native.handicaps())
"""The English names that Position.from_handicap takes."""


def move_code(move: str) -> int:
    """A USI move in 16 bits, as PackedSfenValue has it. It need not be legal."""
    return _native.move_code(move)


def move_text(code: int) -> str:
    """The reverse of move_code."""
    return _native.move_text(_arguments.whole("a move's code", code, 1, 0xFFFF))


if TYPE_CHECKING:
    from . import data as data  # noqa: F401
else:

    def __getattr__(name: str) -> object:
        if name != "data":  # It waits until it is used, as NumPy is slow to import.
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return importlib.import_module("yomikiri.data")
