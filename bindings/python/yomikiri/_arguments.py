"""Checks arguments, so that a number out of range is an InputError that names it."""

from __future__ import annotations

import math
import numbers
import os
from typing import Union

from ._native import Position
from .errors import InputError

PathLike = Union[str, "os.PathLike[str]"]
PositionLike = Union[Position, str]

LONGEST_SECONDS = 1e9


def whole(name: str, value: float, lowest: int, highest: int) -> int:
    """Also takes 1e6, as people write it for nodes."""
    if not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    if not lowest <= value <= highest:
        raise InputError(f"{name} must be from {lowest} to {highest}, not {value}")
    if value != math.floor(value):
        raise InputError(f"{name} must be a whole number, not {value}")
    return math.floor(value)


def duration(name: str, seconds: float) -> float:
    if not seconds >= 0:
        raise InputError(f"{name} must be 0 or more, not {seconds}")
    return float(min(seconds, LONGEST_SECONDS))


def milliseconds(name: str, seconds: float) -> int:
    return math.ceil(round(1000 * duration(name, seconds), 6))


def threads(count: int) -> int:
    return whole("threads", count, 1, 1024)


def hash_mib(size: int, lowest: int = 1) -> int:
    return whole("hash_mib", size, lowest, 1 << 25)


def nodes(count: int | None) -> int:
    return 0 if count is None else whole("nodes", count, 1, 10**18)


def path(name: PathLike | None) -> bytes:
    encoded = b"" if name is None else os.fsencode(name)
    if b"\0" in encoded:
        raise InputError(f"the path {name!r} holds a null character")
    return encoded


def position(given: PositionLike) -> Position:
    if isinstance(given, Position):
        return given
    if not isinstance(given, str):
        raise TypeError(f"expected a Position or its text, not {type(given).__name__}")
    return Position(given)


def limits(depth: int | None, node_count: int | None, seconds: float | None) -> dict[str, object]:
    return {
        "depth": 0 if depth is None else whole("depth", depth, 1, 120),
        "nodes": nodes(node_count),
        "milliseconds": 0 if seconds is None else max(milliseconds("seconds", seconds), 1),
        "clock": [],
        "moves": [],
    }


def player(
    network: PathLike | None, fv_scale: int | None, thread_count: int, hash_size: int, lines: int
) -> dict[str, object]:
    return {
        "network": path(network),
        "fv_scale": 0 if fv_scale is None else whole("fv_scale", fv_scale, 1, 128),
        "threads": threads(thread_count),
        "hash_mib": hash_mib(hash_size),
        "lines": whole("lines", lines, 1, 600),
    }
