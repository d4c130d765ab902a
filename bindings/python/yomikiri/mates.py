"""Mates by checks alone (tsume), mate threats and brinkmates.

Each call ends at `seconds` or `nodes`, with the verdict "timeout" if it has proved nothing by then.
"""

from __future__ import annotations

from typing import Iterable

from . import _arguments, _native
from ._arguments import PositionLike
from .results import BrinkmateResult, MateDefence, MateResult, SolutionVerdict


def _options(
    seconds: float, nodes: int | None, threads: int, hash_mib: int, **flags: bool
) -> dict[str, object]:
    return {
        "seconds": _arguments.duration("seconds", seconds),
        "nodes": _arguments.nodes(nodes),
        "threads": _arguments.threads(threads),
        "hash_mib": _arguments.hash_mib(hash_mib),
        "shorten": True,
        "fill_hand": False,
        "composer": False,
        **{name: bool(value) for name, value in flags.items()},
    }


def solve_mate(
    position: PositionLike,
    *,
    seconds: float = 30,
    nodes: int | None = None,
    shorten: bool = True,
    fill_hand: bool = False,
    composer: bool = False,
    threads: int = 1,
    hash_mib: int = 256,
) -> MateResult:
    """Looks for a mate by the side to move, in which its every move is a check.

    Without `shorten` it stops at the first proof. `fill_hand` gives the defender every piece that
    is left, as composed problems do. With `composer`, the result has a `composition`.
    """
    options = _options(
        seconds, nodes, threads, hash_mib, shorten=shorten, fill_hand=fill_hand, composer=composer
    )
    return _native.solve_mate(_arguments.position(position), options)


def find_mate_threat(
    position: PositionLike,
    *,
    seconds: float = 30,
    nodes: int | None = None,
    shorten: bool = True,
    threads: int = 1,
    hash_mib: int = 256,
) -> MateResult:
    """The mate that the side which has just moved would have if the other passed (詰めろ)."""
    options = _options(seconds, nodes, threads, hash_mib, shorten=shorten)
    return _native.find_mate_threat(_arguments.position(position), options)


def defend_mate(
    position: PositionLike,
    *,
    seconds: float = 30,
    nodes: int | None = None,
    fill_hand: bool = False,
    threads: int = 1,
    hash_mib: int = 256,
) -> MateDefence:
    """The best defence of the side to move, which is in check, by the composer's rules."""
    options = _options(seconds, nodes, threads, hash_mib, fill_hand=fill_hand)
    return _native.defend_mate(_arguments.position(position), options)


def check_mate_solution(
    position: PositionLike,
    moves: Iterable[str],
    *,
    seconds: float = 30,
    nodes: int | None = None,
    fill_hand: bool = False,
    threads: int = 1,
    hash_mib: int = 256,
) -> SolutionVerdict:
    """Judges a solution, in USI moves, by the composer's rules."""
    options = _options(seconds, nodes, threads, hash_mib, fill_hand=fill_hand)
    words = [word.encode() for word in (moves.split() if isinstance(moves, str) else moves)]
    return _native.check_mate_solution(_arguments.position(position), words, options)


def solve_brinkmate(
    position: PositionLike,
    plies: int,
    *,
    seconds: float = 30,
    nodes: int | None = None,
    fill_hand: bool = False,
    threads: int = 1,
    hash_mib: int = 256,
) -> BrinkmateResult:
    """Looks for a brinkmate (必至) by the side to move within `plies`."""
    options = _options(seconds, nodes, threads, hash_mib, fill_hand=fill_hand)
    return _native.solve_brinkmate(
        _arguments.position(position), _arguments.whole("plies", plies, 1, 99), options
    )
