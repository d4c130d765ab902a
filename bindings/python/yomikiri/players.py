"""Searching: with Yomikiri in this process, or with any USI engine beside it."""

from __future__ import annotations

import math
import time
from dataclasses import astuple, dataclass
from typing import Callable, Iterable, Mapping, NoReturn, Sequence

from . import _arguments, _native
from ._arguments import PathLike, PositionLike
from .errors import InputError
from .results import SearchResult, UsiOption


@dataclass(frozen=True)
class Clock:
    """The time that each side has, in seconds. The engine decides how much of it to spend."""

    black: float = 0
    white: float = 0
    black_increment: float = 0
    white_increment: float = 0
    byoyomi: float = 0


class _Engine:
    _native: _native.Player | _native.UsiEngine

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"a {type(self).__name__} cannot be pickled or copied")

    def search(
        self,
        position: PositionLike,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        seconds: float | None = None,
        clock: Clock | None = None,
        moves: Iterable[str] = (),
        on_iteration: Callable[[SearchResult], object] | None = None,
    ) -> SearchResult:
        """Searches until the first limit is met; with `seconds=math.inf`, until `stop`.

        If there are `moves`, only those are searched. `on_iteration` gets the result so far, and
        what it raises ends the search.
        """
        if depth is None and nodes is None and seconds is None and clock is None:
            raise InputError("give a limit: depth, nodes, seconds or clock")
        root = _arguments.position(position)
        limits = _arguments.limits(depth, nodes, None if seconds == math.inf else seconds)
        if clock is not None:
            if not isinstance(clock, Clock):
                raise TypeError(f"clock must be a Clock, not {type(clock).__name__}")
            limits["clock"] = [_arguments.milliseconds("a clock", part) for part in astuple(clock)]
        words = moves.split() if isinstance(moves, str) else moves
        limits["moves"] = [root.parse_move(move).usi for move in words]
        return self._native.search(root, limits, on_iteration)

    def stop(self) -> None:
        """Makes a running search return what it has. Call it from a callback or another thread."""
        self._native.stop()

    def new_game(self) -> None:
        """Forgets what earlier searches learned."""
        self._native.new_game()


class Player(_Engine):
    """Yomikiri's search and evaluation. Give each thread a player of its own.

    `network` is a file or a folder, and by default the built-in one. `lines` is MultiPV, and
    `skill` runs from 0 to 20. `book` is a .db file, used up to move `book_moves`; `opening` chooses
    from the built-in book. `seed` fixes the choices of skill and book.
    """

    _native: _native.Player

    def __init__(
        self,
        network: PathLike | None = None,
        *,
        fv_scale: int | None = None,
        threads: int = 1,
        hash_mib: int = 16,
        lines: int = 1,
        skill: int = 20,
        book: PathLike | None = None,
        book_moves: int = 16,
        opening: str = "auto",
        seed: int | None = None,
    ) -> None:
        options = _arguments.player(network, fv_scale, threads, hash_mib, lines)
        self._lines = int(lines)
        self._skill = options["skill"] = _arguments.whole("skill", skill, 0, 20)
        options["book"] = _arguments.path(book)
        options["book_moves"] = _arguments.whole("book_moves", book_moves, 0, 100_000)
        options["opening"] = opening
        options["seed"] = None if seed is None else _arguments.whole("seed", seed, 0, 2**64 - 1)
        self._native = _native.Player(options)

    @property
    def network(self) -> str:
        """Its kind and shape."""
        return self._native.network()

    def configure(self, *, skill: int | None = None, lines: int | None = None) -> None:
        """Changes those that are given, for the searches to come."""
        new_skill = self._skill if skill is None else _arguments.whole("skill", skill, 0, 20)
        new_lines = self._lines if lines is None else _arguments.whole("lines", lines, 1, 600)
        self._native.configure(new_skill, new_lines)
        self._skill, self._lines = new_skill, new_lines

    def evaluate(self, position: PositionLike) -> int:
        """Centipawns for the side to move, without a search. `data.evaluate` does many at once."""
        return self._native.evaluate(_arguments.position(position))


class UsiEngine(_Engine):
    """Another engine, which runs until `close` or the end of a `with` block.

    A program that is given by a path starts in its own folder, as under a GUI, unless there is a
    `folder`. It has `timeout` seconds to start, to get ready, and beyond a time limit. A crash, a
    hang or an illegal move is an EngineError.
    """

    _native: _native.UsiEngine

    def __init__(
        self,
        program: PathLike,
        arguments: Sequence[PathLike] = (),
        *,
        options: Mapping[str, object] | None = None,
        folder: PathLike | None = None,
        timeout: float = 60,
    ) -> None:
        if isinstance(arguments, str):
            raise TypeError("arguments is a list of words, not a str")
        self._native = _native.UsiEngine(
            _arguments.path(program),
            [_arguments.path(word) for word in arguments],
            _arguments.path(folder),
            _arguments.duration("timeout", timeout),
        )
        try:
            for name, value in (options or {}).items():
                self.set_option(name, value)
        except BaseException:
            self.close()
            raise

    @property
    def name(self) -> str:
        """What the engine calls itself."""
        return self._native.name()

    @property
    def options(self) -> dict[str, UsiOption]:
        """Those that it lists."""
        return {option.name: option for option in self._native.options()}

    def set_option(self, name: str, value: object = "") -> None:
        """An option that it does not list, or a value that it rules out, is an InputError."""
        text = str(value).lower() if isinstance(value, bool) else str(value)
        self._native.set_option(name.encode(), text.encode(errors="surrogateescape"))

    def wait_until_ready(self) -> None:
        """Lets it load its files now. Otherwise the next search does."""
        self._native.wait_until_ready()

    def send(self, line: str) -> None:
        """Sends any command."""
        self._native.send(line.encode(errors="surrogateescape"))

    def read_line(self, timeout: float = 60) -> str | None:
        """Its next line, or None if that many seconds pass."""
        deadline = time.monotonic() + _arguments.duration("timeout", timeout)
        while True:  # In short waits, between which Python sees Ctrl-C.
            line = self._native.read_line(min(deadline - time.monotonic(), 0.1))
            if line is not None or time.monotonic() >= deadline:
                return line

    def close(self) -> None:
        """Asks it to quit, and kills it after a second."""
        self._native.close()

    def __enter__(self) -> UsiEngine:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()
