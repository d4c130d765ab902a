"""Perft: counting the move sequences from a position."""

from __future__ import annotations

from . import _arguments, _native
from ._arguments import PositionLike
from ._native import Position
from .results import PerftCounts


def _checked(
    position: PositionLike, depth: int, threads: int, hash_mib: int
) -> tuple[Position, int, int, int]:
    return (
        _arguments.position(position),
        _arguments.whole("depth", depth, 1, 30),
        _arguments.threads(threads),
        _arguments.hash_mib(hash_mib, lowest=0),
    )


def perft(
    position: PositionLike, depth: int, *, threads: int = 1, hash_mib: int = 256
) -> PerftCounts:
    """Counts the sequences of `depth` legal moves. With `hash_mib=0` there is no table."""
    return _native.perft(*_checked(position, depth, threads, hash_mib))


def divide(
    position: PositionLike, depth: int, *, threads: int = 1, hash_mib: int = 256
) -> dict[str, PerftCounts]:
    """The counts of `perft`, by first move."""
    return _native.divide(*_checked(position, depth, threads, hash_mib))
