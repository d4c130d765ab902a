"""Where a game turned."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Callable

from . import _arguments, _native
from ._arguments import PathLike, PositionLike
from .games import Game, parsed_game
from .results import OpeningNames, ReviewedMove, ReviewedPosition, ReviewedSide


@dataclass(frozen=True)
class Review:
    """`moves[i]` leads from `positions[i]` to `positions[i + 1]`, which are None if not reviewed.

    `annotated` is the game with the review in its comments, and `html` a page to step through.
    """

    positions: list[ReviewedPosition | None] = field(repr=False)
    moves: list[ReviewedMove] = field(repr=False)
    black: ReviewedSide
    white: ReviewedSide
    annotated: Game
    html: str = field(repr=False)
    network: str


def review(
    game: Game | PositionLike,
    *,
    depth: int | None = None,
    nodes: int | None = None,
    seconds: float | None = None,
    first_move: int | None = None,
    last_move: int | None = None,
    lines: int = 1,
    network: PathLike | None = None,
    fv_scale: int | None = None,
    threads: int = 1,
    hash_mib: int = 64,
    on_progress: Callable[[float], object] | None = None,
) -> Review:
    """Judges the moves of a game's main line, or those that led to a position.

    The limit is the mean for a position, and by default 0.24 seconds. Each gets `lines` candidates.
    `on_progress` gets the share that is done.
    """
    first, last = (
        0 if number is None else _arguments.whole(name, number, 1, 2_000_000)
        for name, number in (("first_move", first_move), ("last_move", last_move))
    )
    fields = _native.review(
        parsed_game(game if isinstance(game, Game) else Game(game)),
        _arguments.limits(depth, nodes, seconds),
        _arguments.player(network, fv_scale, threads, hash_mib, lines),
        first,
        last,
        on_progress,
    )
    fields["annotated"] = Game._of(fields["annotated"])
    return Review(**fields)


def name_opening(game: Game | PositionLike, *, japanese: bool = False) -> OpeningNames:
    """The opening, the strategies and the castles of a game, or of the moves to a position."""
    position = game.position if isinstance(game, Game) else _arguments.position(game)
    return _native.name_opening(position, bool(japanese))
