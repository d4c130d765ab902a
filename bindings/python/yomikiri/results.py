"""The values that calls return. Moves are USI text, and pieces are letters as in SFEN."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, Sequence

Side = Literal["black", "white"]
Outcome = Literal["black-wins", "white-wins", "draw"]


@dataclass(frozen=True)
class Move:
    """A legal move in parts. A drop has no `origin`, and `piece` is as before any promotion."""

    usi: str
    origin: str | None
    destination: str
    piece: str
    promotes: bool
    captured: str | None


@dataclass(frozen=True)
class RecordMove:
    """A move of a record, or the `ending` of a line, as KIF says it: "投了", "千日手".

    `score` is Black's centipawns, which records keep in the comment. Each of `variations` is a line
    that could stand in this move's place, in USI notation.
    """

    move: str = ""
    milliseconds: int | None = None
    score: int | None = None
    comment: str = ""
    bookmark: str = ""
    ending: str = ""
    is_foul: bool = False
    variations: Sequence[Sequence[RecordMove | str]] = field(default_factory=list)


@dataclass(frozen=True)
class PerftCounts:
    """Move sequences, and those whose last move captures, promotes, checks or mates."""

    nodes: int
    captures: int
    promotions: int
    checks: int
    checkmates: int


@dataclass(frozen=True)
class SearchLine:
    """A line of play, scored for the side to move. `mate_plies` is negative if that is mated."""

    moves: list[str]
    depth: int
    centipawns: int
    mate_plies: int | None


@dataclass(frozen=True)
class SearchResult:
    """`best_move` may also be "resign", or "win" for a declaration. The best line comes first."""

    best_move: str
    ponder_move: str | None
    lines: list[SearchLine]
    nodes: int
    seconds: float
    from_book: bool


@dataclass(frozen=True)
class UsiOption:
    """An option that an engine lists. `type` is "spin", "check", "combo" and so on."""

    name: str
    type: str
    default: str
    min: int | None
    max: int | None
    choices: list[str]


@dataclass(frozen=True)
class MateVariation:
    """Another defence at `ply`, and the mate that follows. Plies count from the problem's start."""

    ply: int
    moves: list[str]
    length: int
    left_in_hand: dict[str, int]
    variations: list[MateVariation]


@dataclass(frozen=True)
class MateAlternative:
    """A check at `ply` that is not the answer's, and the mate that follows."""

    ply: int
    moves: list[str]
    length: int
    kind: Literal["cook", "detour", "order", "free-choice", "last-move", "unsettled"]


@dataclass(frozen=True)
class Composition:
    """A problem by the composer's rules. `moves` and `sound` are None where time ran out.

    If there is no mate, `refutations` gives a defence to each check.
    """

    moves: list[str] | None
    settled: bool
    sound: bool | None
    flaws: list[str]
    left_in_hand: dict[str, int]
    variations: list[MateVariation]
    cooks: list[MateAlternative]
    alternatives: list[MateAlternative]
    conventions: list[str]
    unneeded_pieces: list[str]
    refutations: dict[str, str | None]


@dataclass(frozen=True)
class MateResult:
    """`shortest` says that no mate is shorter. `composition` is there if it was asked for."""

    verdict: Literal["mate", "nomate", "timeout"]
    moves: list[str]
    shortest: bool
    nodes: int
    composition: Composition | None


@dataclass(frozen=True)
class MateDefence:
    """The longest defence and the mate after it; or the one move that escapes, or may."""

    verdict: Literal["mate", "nomate", "timeout"]
    moves: list[str]
    settled: bool
    nodes: int


@dataclass(frozen=True)
class SolutionVerdict:
    """Of a wrong solution: the first wrong `ply`, its `fault`, and perhaps a `better` move."""

    verdict: Literal["right", "wrong", "timeout"]
    ply: int
    fault: str
    better: str


@dataclass(frozen=True)
class BrinkmateResult:
    """`moves` lead to the brinkmate, and `threat` is the mate that is then threatened."""

    verdict: Literal["brinkmate", "none", "timeout"]
    moves: list[str]
    threat: list[str]
    shortest: bool
    has_mate: bool
    nodes: int


@dataclass(frozen=True)
class ReviewedLine:
    """A line, scored for the side to move. If it decides the game, `decided_by` says how.

    `mate_plies` then counts to that end, or is a bound if `at_most`.
    """

    moves: list[str]
    centipawns: int
    mate_plies: int | None
    decided_by: str
    at_most: bool
    black_chance: float


@dataclass(frozen=True)
class ReviewedPosition:
    """`has_tsume` is for the side to move, and None if it was not settled."""

    best: ReviewedLine
    candidates: list[ReviewedLine]
    black_chance: float
    has_tsume: bool | None


@dataclass(frozen=True)
class ReviewedMove:
    """`judgement` is "good", "inaccuracy", "mistake", "blunder", "missed mate" or "allowed mate".

    It is empty for a move that was not reviewed. The chances, and the `loss`, are the mover's.
    """

    move: str
    judgement: str
    loss: float
    best_chance: float
    played_chance: float
    threatens_mate: bool | None
    is_unsettled: bool
    phase: str


@dataclass(frozen=True)
class ReviewedSide:
    """`turning_points` are indices into the review's moves."""

    moves: int
    best_moves: int
    mean_loss: float
    turning_points: list[int]


@dataclass(frozen=True)
class OpeningNames:
    """Each is empty where there is nothing to name."""

    opening: str
    black_strategy: str
    white_strategy: str
    black_castle: str
    white_castle: str
