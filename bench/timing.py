"""Runs shell commands in turns, so that a machine's slow moments hit them all alike."""

import statistics
import subprocess
import time
from collections.abc import Iterable, Sequence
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


class Race:
    """The wall times of labelled commands. A command of over a second runs fewer rounds."""

    def __init__(self, commands: dict[str, str], workdir: Path, rounds: int = 15) -> None:
        self.times: dict[str, list[float]] = {label: [] for label in commands}
        for _ in range(rounds):
            for label, command in commands.items():
                times = self.times[label]
                if len(times) < 3 or min(times) < 1:
                    start = time.perf_counter()
                    output(f"{command} > /dev/null", workdir)
                    times.append(time.perf_counter() - start)

    def seconds(self, label: str) -> float:
        return statistics.median(self.times[label])

    def ms(self, label: str) -> str:
        return f"{self.seconds(label) * 1000:,.0f} ms"

    def ratio(self, label: str, rival: str) -> float:
        return statistics.median(a / b for a, b in zip(self.times[label], self.times[rival], strict=False))


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *rows])
