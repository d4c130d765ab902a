"""What the package raises, and warns with."""

import sys
import warnings
from types import FrameType
from typing import Optional


class InputError(ValueError):
    """Something that was given cannot be used. The message names the cause and the place."""


class EngineError(RuntimeError):
    """Another engine crashed, hung or played an illegal move."""


class ShogiWarning(UserWarning):
    """Part of an input was passed over, or something was done otherwise than asked."""


def warn(text: str) -> None:
    """Warns at the nearest caller outside the package."""
    level = 1
    frame: Optional[FrameType] = sys._getframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
        level += 1
    warnings.warn(text.removeprefix("warning: "), ShogiWarning, stacklevel=level)
