"""Runs shell commands in turns, so that a machine's slow moments hit them all alike."""

import os
import shlex
import statistics
import subprocess
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

RIVALS = Path(__file__).resolve().parent / "rivals"


def output(command: str, workdir: Path) -> bytes:
    return subprocess.run(command, shell=True, cwd=workdir, stdout=subprocess.PIPE, check=True).stdout


def require_agreement(commands: Iterable[str], workdir: Path) -> None:
    answers = {command: output(command, workdir) for command in commands}
    if len(set(answers.values())) != 1:
        raise SystemExit(f"answers differ between: {list(answers)}")


def peak_bytes(command: str, workdir: Path) -> int:
    """GNU time starts the command, as a child's peak begins at its parent's."""
    output(f"env time -f %M -o peak {command} > /dev/null", workdir)
    return int((workdir / "peak").read_text()) * 1024


def wall_time(command: str, workdir: Path, stdin: Path | None) -> float:
    """With `stdin`, the command starts without a shell, whose own start would blur a short run."""
    words = ["sh", "-c", command] if stdin is None else shlex.split(command)
    with (stdin or Path(os.devnull)).open("rb") as source:
        start = time.perf_counter()
        subprocess.run(words, cwd=workdir, stdin=source, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start


@contextmanager
def one_core() -> Iterator[None]:
    """Holds this process, and so the commands that it starts, to one core."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(cores)])
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


class Race:
    """The wall times of labelled commands. Each stops taking turns once it has had `budget` seconds."""

    def __init__(
        self,
        commands: dict[str, str],
        workdir: Path,
        rounds: int = 15,
        budget: float = 10,
        stdin: Path | None = None,
    ) -> None:
        self.times: dict[str, list[float]] = {label: [] for label in commands}
        for _ in range(rounds):
            for label, command in commands.items():
                if sum(self.times[label]) < budget:
                    self.times[label].append(wall_time(command, workdir, stdin))

    def seconds(self, label: str) -> float:
        return statistics.median(self.times[label])

    def ms(self, label: str) -> str:
        return f"{self.seconds(label) * 1000:,.0f} ms"

    def ratio(self, label: str, rival: str) -> float:
        return statistics.median(a / b for a, b in zip(self.times[label], self.times[rival], strict=False))


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *rows])
