"""Training data as NumPy arrays.

Records are arrays of one of three types: PSV (PackedSfenValue) and HCPE, as in files and with the
field names that cshogi uses; and PLAIN, in which nothing is packed. Every call takes all three, or
a list of positions. Scores, and the results of PSV and PLAIN, are for the side to move.
"""

from __future__ import annotations

import os
from typing import Any, Callable, Iterable, Iterator, Literal, Union

import numpy as np
from numpy.typing import NDArray

from . import _arguments, _native
from ._arguments import PathLike, PositionLike
from ._native import Position
from .errors import InputError, warn
from .games import Game, parsed_game
from .players import Player

Format = Literal["psv", "hcpe", "plain"]
Records = NDArray[np.void]
RecordsLike = Union[Records, np.void, Iterable[PositionLike]]

PSV = np.dtype(
    [
        ("sfen", "u1", 32),
        ("score", "<i2"),
        ("move", "<u2"),
        ("gamePly", "<u2"),
        ("game_result", "i1"),
        ("padding", "u1"),
    ]
)
HCPE = np.dtype(
    [
        ("hcp", "u1", 32),
        ("eval", "<i2"),
        ("bestMove16", "<i2"),
        ("gameResult", "i1"),
        ("dummy", "u1"),
    ]
)
PLAIN = np.dtype(
    [
        ("board", "u1", (9, 9)),
        ("hands", "u1", (2, 7)),
        ("side", "u1"),
        ("score", "<i2"),
        ("move", "<u2"),
        ("move_number", "<u2"),
        ("result", "i1"),
        ("padding", "u1"),
    ]
)

PLANES: int = _native.FEATURE_PLANES
MOVE_LABELS: int = _native.MOVE_LABELS

_TYPES = {"psv": PSV, "hcpe": HCPE, "plain": PLAIN}
_EXTENSIONS = {".psv": "psv", ".bin": "psv", ".hcpe": "hcpe"}
_CHUNK = 4096  # Python sees Ctrl-C between chunks, and a mapped file is touched a chunk at a time.
_FIRST_CHECKED = 4  # One record of another format can pass for a position by chance.


def _type_of(format: str) -> np.dtype[np.void]:
    if format not in _TYPES:
        raise InputError(f"format must be 'psv', 'hcpe' or 'plain', not {format!r}")
    return _TYPES[format]


def _file_format(path: PathLike, format: str | None) -> str:
    promised = _EXTENSIONS.get(os.path.splitext(path)[1].lower())
    chosen = format or promised
    if chosen is None or chosen not in _EXTENSIONS.values():
        raise InputError(f"give the format of {os.fspath(path)!r} as 'psv' or 'hcpe'")
    return chosen


def _checked(given: RecordsLike) -> tuple[Records, str]:
    if isinstance(given, (np.ndarray, np.void)) and given.dtype.kind not in "OU":
        records = np.atleast_1d(given)
        formats = [name for name, known in _TYPES.items() if records.dtype == known]
        if not formats or records.ndim != 1:
            raise InputError(
                "records are an array of one dimension, of type PSV, HCPE or PLAIN; "
                f"not of shape {records.shape} and type {records.dtype}"
            )
        return records, formats[0]
    items: Any = [given] if isinstance(given, (str, Position)) else given
    return from_positions(items), "psv"


def _chunks(records: Records) -> Iterator[tuple[int, NDArray[np.uint8]]]:
    for start in range(0, len(records), _CHUNK):
        yield start, np.ascontiguousarray(records[start : start + _CHUNK]).view(np.uint8)


def _filled(
    given: RecordsLike, fill: Callable[[Any, str, int, Any], None], dtype: Any, *shape: int
) -> NDArray[Any]:
    records, format = _checked(given)
    out = np.empty((len(records), *shape), dtype)
    for start, chunk in _chunks(records):
        fill(chunk, format, start, out[start : start + _CHUNK].view(np.uint8))
    return out


def read(path: PathLike, format: Format | None = None, *, mapped: bool = False) -> Records:
    """The records of a .psv, .bin or .hcpe file. If `mapped`, they stay on the disk, read-only.

    Only the first few are checked here, and the others when they are used.
    """
    chosen = _file_format(path, format)
    name = os.fspath(path)
    try:
        count, torn = divmod(os.path.getsize(path), _TYPES[chosen].itemsize)
        records: Records
        if mapped and count:
            records = np.memmap(name, _TYPES[chosen], mode="r", shape=count)
        else:
            records = np.fromfile(name, _TYPES[chosen], count)
        decode(records[:_FIRST_CHECKED])
    except OSError as error:
        raise InputError(f"cannot read {name!r}: {error.strerror}") from error
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    if torn:
        warn(f"{name} ends within a record, which is left out")
    return records


def write(path: PathLike, records: RecordsLike, format: Format | None = None) -> None:
    """Writes a .psv, .bin or .hcpe file, whole or not at all, converting the records if need be."""
    chosen = _file_format(path, format)
    extension = os.path.splitext(path)[1].lower()
    if extension in (".psv", ".hcpe") and extension != f".{chosen}":
        raise InputError(f"{os.fspath(path)!r} would hold {chosen}; choose another name")
    array, own = _checked(records)
    decode(array[:_FIRST_CHECKED])
    content = np.ascontiguousarray(array) if own == chosen else _converted(array, chosen)
    _native.save_file(_arguments.path(path), content.view(np.uint8))


def _converted(records: RecordsLike, format: str) -> Records:
    def fill(chunk: Any, own: str, first: int, out: Any) -> None:
        _native.convert_records(chunk, own, first, out, format)

    return _filled(records, fill, _type_of(format))


def convert(records: RecordsLike, format: Format) -> Records:
    """New records in that format. A bad one is an InputError that gives its index.

    An illegal move in PSV or HCPE, such as a code for resigning, becomes 0.
    """
    return _converted(records, format)


def decode(records: RecordsLike) -> Records:
    """The records as PLAIN.

    `board[file - 1, rank - 1]` is 0, or 1 to 14 for P L N S B R G K +P +L +N +S +B +R, and 16 more
    for White. `hands[side]` counts P L N S B R G, and side 0 is Black. `move` is a `move_code`.
    """
    return _converted(records, "plain")


def positions(records: RecordsLike) -> Iterator[Position]:
    """A new Position for each record."""
    array, format = _checked(records)
    few = 64  # They then reuse the memory of those before them.
    for start, chunk in _chunks(array):
        size = array.itemsize
        for first in range(0, len(chunk) // size, few):
            part = chunk[first * size : (first + few) * size]
            yield from _native.positions_of(part, format, start + first)


def moves(records: RecordsLike) -> list[str | None]:
    """Each record's move in USI notation, or None if it has no legal one."""
    return [_native.move_text(code) if code else None for code in decode(records)["move"].tolist()]


def from_positions(items: Iterable[PositionLike], format: Format = "psv") -> Records:
    """Records with no move, and 0 for score and result."""
    dtype = _type_of(format)
    content = bytearray()
    for index, item in enumerate(items):
        try:
            content += _native.record_of_position(_arguments.position(item), format)
        except InputError as error:
            raise InputError(f"the position at index {index}: {error}") from None
    return np.frombuffer(content, dtype)


def from_games(
    games: Game | Iterable[Game],
    format: Format = "psv",
    *,
    scored_only: bool = False,
    keep_unfinished: bool = False,
) -> Records:
    """A record for the position before each move.

    One without a score gets 0, unless `scored_only` leaves it out. A game without a result is left
    out with a warning, unless `keep_unfinished` makes it a draw.
    """
    dtype = _type_of(format)
    content = bytearray()
    unfinished = 0
    for index, game in enumerate([games] if isinstance(games, Game) else games):
        try:
            part = _native.records_of_game(parsed_game(game), format, scored_only, keep_unfinished)
        except InputError as error:
            raise InputError(f"the game at index {index}: {error}") from None
        content += part
        unfinished += not (part or keep_unfinished or game.outcome or game.position.outcome())
    if unfinished:
        warn(f"games without a result, which are left out: {unfinished}")
    return np.frombuffer(content, dtype)


def evaluate(records: RecordsLike, player: Player | None = None) -> NDArray[np.int32]:
    """Centipawns for the side to move, without a search, by the player's network or ours."""
    player = player or Player(hash_mib=1)
    if not isinstance(player, Player):
        raise TypeError(f"only a Player evaluates, not a {type(player).__name__}")
    return _filled(records, player._native.evaluate_records, np.int32)


def planes(records: RecordsLike) -> NDArray[np.uint8]:
    """An array of shape (N, PLANES, 9, 9), by file and rank, turned round if White is to move.

    Planes 0 to 13 are the mover's pieces, in the order of `decode`, and 14 to 27 the opponent's. 28
    to 34 and 35 to 41 hold the counts of their hands. 42 and 43 say how many of their pieces attack
    each square. 44 is 1 if the mover is in check.
    """
    return _filled(records, _native.write_planes, np.uint8, PLANES, 9, 9)


def move_labels(records: RecordsLike) -> NDArray[np.int16]:
    """Each move as an index into (27, 9, 9), turned as `planes` are; or -1 if there is none.

    The first index is a direction (0 to 9), the same with promotion (10 to 19), or a dropped piece
    (20 to 26). The other two are the destination.
    """
    return _filled(records, _native.write_move_labels, np.int16)
