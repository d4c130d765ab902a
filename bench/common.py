"""What the benchmarks share: driving a USI engine, and naming the hardware."""

import os
import platform
import queue
import statistics
import subprocess
import threading
from pathlib import Path
from typing import Callable, Mapping, Optional, Union

PROGRAM = Path(__file__).resolve().parent.parent / "build" / "yomikiri"
OptionValues = Mapping[str, Union[str, int, Path]]


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def hardware() -> str:
    """The processor and the number of cores that this process may use."""
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else []
    models = [line.split(":", 1)[1].strip() for line in lines if line.startswith("model name")]
    return f"{models[0] if models else platform.machine()}, {cores()} cores"


def speed_share(ours: Callable[[], float], reference: Callable[[], float], rounds: int) -> str:
    """Median and quartiles. Each callable gives seconds; they take turns, as machines drift."""
    shares = []
    for turn in range(rounds):
        taken = {run: run() for run in ((ours, reference) if turn % 2 else (reference, ours))}
        shares.append(taken[reference] / taken[ours])
    low, median, high = statistics.quantiles(shares)
    return f"{median:.0%} ({low:.0%} to {high:.0%})"


def field(line: str, name: str) -> str:
    """The word after `name`, as "12" after "depth" in an info line."""
    words = line.split()
    return words[words.index(name) + 1]


class UsiEngine:
    """An engine that has been given its options and is ready. Use it in a `with` statement."""

    def __init__(self, program: Path, options: Optional[OptionValues] = None) -> None:
        self._program = program
        self._lines: "queue.SimpleQueue[Optional[str]]" = queue.SimpleQueue()
        try:
            self._process = subprocess.Popen(
                [program.resolve()],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
            )
        except OSError as error:
            raise SystemExit(f"cannot start {program}: {error.strerror}") from error
        threading.Thread(target=self._read, daemon=True).start()
        names = [line for line in self.ask("usi", "usiok") if line.startswith("id name ")]
        self.name = names[0].removeprefix("id name ") if names else program.name
        for name, value in (options or {}).items():
            self.send(f"setoption name {name} value {value}")
        self.ask("isready", "readyok")

    def __enter__(self) -> "UsiEngine":
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.send("quit")
            self._process.wait(5)
        except (OSError, subprocess.TimeoutExpired):
            self._process.kill()

    def send(self, text: str) -> None:
        assert self._process.stdin
        self._process.stdin.write(text + "\n")
        self._process.stdin.flush()

    def ask(self, text: str, awaited: str, timeout: float = 600) -> list[str]:
        """Sends `text` and returns the lines up to and including one that starts with `awaited`."""
        self.send(text)
        lines: list[str] = []
        while not lines or not lines[-1].startswith(awaited):
            try:
                line = self._lines.get(timeout=timeout)
            except queue.Empty:
                line = None
            if line is None or line.startswith("info string error:"):
                self._process.kill()
                raise SystemExit(f"{self._program} gave no '{awaited}': {line or lines[-3:]}")
            lines.append(line)
        return lines

    def _read(self) -> None:
        assert self._process.stdout
        for line in self._process.stdout:
            self._lines.put(line.strip())
        self._lines.put(None)
