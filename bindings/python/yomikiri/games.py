"""Game records: KIF, KI2, CSA, JKF and USI text, and PSN to read."""

from __future__ import annotations

import os
import warnings
from typing import Any, Callable, Iterable, Iterator, Literal, Mapping, get_args

from . import _arguments, _native
from ._arguments import PathLike, PositionLike
from ._native import Position
from .errors import InputError, ShogiWarning, warn
from .results import Outcome, RecordMove

RecordFormat = Literal["kif", "kifu", "ki2", "ki2u", "csa", "jkf", "usi"]
OnError = Literal["raise", "warn"]

_OUTCOMES = (None, "black-wins", "white-wins", "draw")
_NAME_KEYS = {"black": ("先手", "下手"), "white": ("後手", "上手")}


class Game:
    """A game record. It never changes: `replace` makes another.

    Its moves are those that led to `position`, and then those of `line`, which may also give times,
    scores, comments, variations and an ending. Without an ending, one is written for `outcome`.
    `headers` go by the keys of KIF, such as 棋戦 for the event.
    """

    __slots__ = ("_parsed",)

    def __init__(
        self,
        position: PositionLike = "startpos",
        line: Iterable[RecordMove | str] = (),
        *,
        black: str = "",
        white: str = "",
        outcome: Outcome | None = None,
        headers: Mapping[str, str] | None = None,
        comment: str = "",
    ) -> None:
        if outcome not in _OUTCOMES:
            raise InputError(f"outcome must be one of {_OUTCOMES}, not {outcome!r}")
        self._parsed = _native.ParsedGame(
            _arguments.position(position),
            line,
            black,
            white,
            _OUTCOMES.index(outcome),
            dict(headers or {}),
            comment,
        )
        if outcome not in (None, self.outcome):
            raise InputError(f"the line's own ending does not make the outcome {outcome!r}")

    @classmethod
    def _of(cls, parsed: _native.ParsedGame) -> Game:
        game = cls.__new__(cls)
        game._parsed = parsed
        return game

    @property
    def start_sfen(self) -> str:
        """The position before the first move."""
        return self._parsed.start_sfen()

    @property
    def moves(self) -> list[str]:
        """The legal moves of the main line."""
        return self._parsed.moves()

    @property
    def milliseconds(self) -> list[int | None]:
        """The time that each of `moves` took."""
        return self._parsed.milliseconds()

    @property
    def scores(self) -> list[int | None]:
        """Black's centipawns at each of `moves`."""
        return self._parsed.scores()

    @property
    def line(self) -> list[RecordMove]:
        """The main line in full: comments, variations, any foul and the ending."""
        return self._parsed.line()

    @property
    def position(self) -> Position:
        """A new Position at the end of `moves`, which it can take back."""
        return self._parsed.position()

    @property
    def black(self) -> str:
        """The name of the first player, or in a handicap game of its receiver."""
        return self._parsed.player(True)

    @property
    def white(self) -> str:
        """The other player's name."""
        return self._parsed.player(False)

    @property
    def outcome(self) -> Outcome | None:
        """None if the record gives no result."""
        return self._parsed.outcome()

    @property
    def ending(self) -> str:
        """As KIF says it of the side to move, such as "投了"; or empty."""
        return self._parsed.ending()

    @property
    def headers(self) -> dict[str, str]:
        """By the keys of KIF."""
        return self._parsed.headers()

    @property
    def comment(self) -> str:
        """The comment before the first move."""
        return self._parsed.comment()

    def replace(self, **changes: Any) -> Game:
        """A game like this one, but for the given arguments of Game()."""
        line = self.line
        if "outcome" in changes:
            line = [entry for entry in line if not entry.ending]
        replaced = [
            key for side in changes for key in _NAME_KEYS.get(side, ()) if not changes[side]
        ]
        headers = {key: value for key, value in self.headers.items() if key not in replaced}
        kept: dict[str, Any] = {"position": self.start_sfen, "line": line, "comment": self.comment}
        if "headers" in changes:
            kept.update(black=self.black, white=self.white)
        kept.update({"headers": headers}, **changes)
        return Game(**kept)

    def to_text(self, format: RecordFormat = "kifu") -> str:
        """The record as text. `write_games` also takes care of a file's encoding."""
        unicode_format = {"kif": "kifu", "ki2": "ki2u"}.get(format, format)
        return _native.write_games([self._parsed], unicode_format).decode()

    def _parts(self) -> tuple[str, list[RecordMove], dict[str, str], str]:
        return self.start_sfen, self.line, self.headers, self.comment

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash((self.start_sfen, *self.moves))

    def __reduce__(self) -> tuple[Callable[..., Game], tuple[object, ...]]:
        try:
            Position(self.start_sfen)
        except InputError:  # A composed diagram, which only the readers of records take
            return _reread, (self.to_text(),)
        return _restored, self._parts()

    def __repr__(self) -> str:
        return f"<Game {self.black!r} v {self.white!r}: {len(self.moves)} moves, {self.outcome}>"


def _restored(start: str, line: list[RecordMove], headers: dict[str, str], comment: str) -> Game:
    return Game(start, line, headers=headers, comment=comment)


def _reread(text: str) -> Game:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ShogiWarning)
        return parse_games(text)[0]


def _games_of(source: bytes, is_path: bool, on_error: OnError) -> Iterator[Game]:
    if on_error not in ("raise", "warn"):
        raise InputError(f"on_error must be 'raise' or 'warn', not {on_error!r}")
    reader = _native.GameReader(source, is_path)

    def each_game() -> Iterator[Game]:
        while True:
            try:
                parsed = reader.next()
            except InputError as error:
                if on_error == "raise":
                    raise
                warn(str(error))
                continue
            if parsed is None:
                return
            yield Game._of(parsed)

    return each_game()


def iter_games(path: PathLike, on_error: OnError = "raise") -> Iterator[Game]:
    """The games of a file of any size, one at a time. Its content tells its format and encoding.

    A bad game is an InputError; or with `on_error="warn"`, it is named in a warning and left out.
    """
    if isinstance(path, str) and "\n" in path and not os.path.exists(path):
        raise InputError("expected the name of a file; parse_games takes the text of a record")
    return _games_of(_arguments.path(path), True, on_error)


def read_games(path: PathLike, on_error: OnError = "raise") -> list[Game]:
    """All that `iter_games` gives."""
    return list(iter_games(path, on_error))


def parse_games(content: str | bytes, on_error: OnError = "raise") -> list[Game]:
    """As `read_games`, from a file's text or bytes."""
    encoded = content.encode() if isinstance(content, str) else bytes(memoryview(content))
    return list(_games_of(encoded, False, on_error))


def write_games(
    path: PathLike, games: Game | Iterable[Game], format: RecordFormat | None = None
) -> None:
    """Writes the file whole or not at all, in the format that its name ends with unless given.

    Only "csa" and "usi" hold several games. "kif" and "ki2" are in CP932, and the others in UTF-8.
    """
    extension = os.path.splitext(path)[1][1:].lower()
    name = format or extension
    if name not in get_args(RecordFormat):
        raise InputError(f"the format must be one of {get_args(RecordFormat)}, not {name!r}")
    if extension in get_args(RecordFormat) and name not in (extension, f"{extension}u"):
        raise InputError(f"the format {name!r} does not fit the name {os.fspath(path)!r}")
    parsed = [parsed_game(game) for game in (games if isinstance(games, Iterable) else [games])]
    if not parsed:
        raise InputError("there is no game to write")
    _native.save_file(_arguments.path(path), _native.write_games(parsed, name))


def parsed_game(game: Game) -> _native.ParsedGame:
    """For the package's own calls."""
    if not isinstance(game, Game):
        raise TypeError(f"expected a Game, not {type(game).__name__}")
    return game._parsed
