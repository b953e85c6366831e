"""`diffgame solve` beside its rivals, and on input of other shapes."""

import random
import shlex
import sys
from collections.abc import Callable
from pathlib import Path

from timing import RIVALS, Race, output, peak_bytes, require_agreement, table

Sets = list[list[int]]


def sample(rng: random.Random, size: int, step: int = 1, top: int = 10**9) -> list[int]:
    return [step * k for k in rng.sample(range(1, top // step + 1), size)]


def contest(rng: random.Random) -> Sets:
    return [sample(rng, 10**5) for _ in range(10)] * 10


WORKLOADS: dict[str, Callable[[random.Random], Sets]] = {
    "100 sets of 10^5, random": contest,
    "100 sets of 10^5, common factor": lambda rng: (
        [sample(rng, 10**5, step) for step in (2, 6, 1024, 4999, 8192)] * 20
    ),
    "10^6 sets of 2 to 6": lambda rng: [sample(rng, rng.randint(2, 6)) for _ in range(10**6)],
    "One set of 10^7, up to 10^18": lambda rng: [sample(rng, 10**7, top=10**18)],
}


def multi(sets: Sets, gap: str = " ", line_end: str = "\n") -> str:
    cases = (f"{len(values)}{line_end}{gap.join(map(str, values))}{line_end}" for values in sets)
    return f"{len(sets)}{line_end}{''.join(cases)}"


def lists(sets: Sets, gap: str) -> str:
    return "".join(f"[{gap.join(map(str, values))}]\n" for values in sets)


def against_rivals(diffgame: str, workdir: Path) -> str:
    solve = f"{diffgame} solve"
    output(f"cc -O3 -march=native {shlex.quote(str(RIVALS / 'tuned.c'))} -o tuned", workdir)
    output(f"c++ -O2 {shlex.quote(str(RIVALS / 'textbook.cpp'))} -o textbook", workdir)
    ours = {"solve": solve, "--assume-distinct": f"{solve} --assume-distinct"}
    python = shlex.join([sys.executable, str(RIVALS / "plain.py")])
    solvers = {**ours, "tuned C": "./tuned", "textbook C++": "./textbook", "Python": python}
    solvers = {label: f"{command} < input" for label, command in solvers.items()}
    commands = {**solvers, "cat": "cat < input"}
    times, memory = [], []
    for name, make in WORKLOADS.items():
        (workdir / "input").write_text(multi(make(random.Random(346))))
        require_agreement(solvers.values(), workdir)
        race = Race(commands, workdir)
        times.append(
            [name, *(f"{race.ratio(label, 'tuned C'):.2f} ({race.ms(label)})" for label in commands)]
        )
        memory.append([name, *(f"{peak_bytes(solvers[label], workdir) / 2**20:.0f} MiB" for label in ours)])
    return f"{table(['Time / tuned C', *commands], times)}\n\n{table(['Peak memory', *ours], memory)}"


def other_shapes(diffgame: str, workdir: Path) -> str:
    solve = f"{diffgame} solve"
    sets = contest(random.Random(346))
    shapes = {
        "commas": multi(sets, gap=","),
        "a value a line, CRLF": multi(sets, gap="\r\n", line_end="\r\n"),
        "JSON rows": lists(sets, ", "),
        "sorted": multi([sorted(values) for values in sets]),
        "times 2^32 (twice the digits)": multi([[value << 32 for value in values] for values in sets]),
        "plain": multi(sets),
    }
    for name, text in shapes.items():
        (workdir / name).write_bytes(text.encode())
    commands = {name: f"{solve} < {shlex.quote(name)}" for name in shapes}
    commands["a value a line, CRLF"] += " --format multi"
    commands["through a pipe"] = f"cat plain | {solve}"
    require_agreement(commands.values(), workdir)
    commands["the pipe alone (`cat` to `cat`)"] = "cat plain | cat"
    race = Race(commands, workdir)
    rows = [[name, f"{race.ratio(name, 'plain'):.2f}"] for name in commands if name != "plain"]
    return table(["The random sets, written as", "Time / plain file"], rows)
