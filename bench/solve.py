"""`diffgame solve` beside its rivals, and on input of other shapes."""

import os
import random
import shlex
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from timing import RIVALS, Race, one_core, output, peak_bytes, require_agreement, table

Sets = list[list[int]]


def sample(rng: random.Random, size: int, step: int = 1, top: int = 10**9) -> list[int]:
    return [step * k for k in rng.sample(range(1, top // step + 1), size)]


def legal(rng: random.Random) -> Sets:
    """The largest input that Code360 allows."""
    return [sample(rng, 10**5) for _ in range(10)]


WORKLOADS: dict[str, Callable[[random.Random], Sets]] = {
    "10 sets of 10^5": legal,
    "100 sets of 10^5": lambda rng: legal(rng) * 10,
    "100 sets of 10^5, common factor": lambda rng: (
        [sample(rng, 10**5, step) for step in (2, 6, 1024, 4999, 8192)] * 20
    ),
    "10^6 sets of 2 to 6": lambda rng: [sample(rng, rng.randint(2, 6)) for _ in range(10**5)] * 10,
    "One set of 10^7, up to 10^18": lambda rng: [sample(rng, 10**7, top=10**18)],
}


def long_numbers(rng: random.Random, digits: int) -> Sets:
    """Odd values, spread over all that have this many digits."""
    least, step = 10 ** (digits - 1) + 1, 9 * 10 ** (digits - 19) * 2
    return [[least + step * k for k in rng.sample(range(10**18 // 2), 10**5)] for _ in range(10)]


def multi(sets: Sets, gap: str = " ", line_end: str = "\n") -> str:
    cases = (f"{len(values)}{line_end}{gap.join(map(str, values))}{line_end}" for values in sets)
    return f"{len(sets)}{line_end}{''.join(cases)}"


def lists(sets: Sets, gap: str) -> str:
    return "".join(f"[{gap.join(map(str, values))}]\n" for values in sets)


def both_builds(diffgame: str) -> dict[str, str]:
    """The `solve` of the default build, and of a static one, made as docs/performance.md says."""
    root = RIVALS.parent.parent
    host = output("rustc --print host-tuple", root).decode().strip()
    flags = {"RUSTFLAGS": "-C target-feature=+crt-static -C relocation-model=static"}
    build = ["cargo", "build", "--release", "-p", "diffgame", "--target", host, "--target-dir", "target"]
    subprocess.run(build, cwd=root, env=os.environ | flags, check=True)
    static = shlex.quote(str(root / "target" / host / "release/diffgame"))
    return {"solve": f"{diffgame} solve", "static solve": f"{static} solve"}


def against_rivals(diffgame: str, workdir: Path) -> str:
    output(f"cc -O3 -march=native {shlex.quote(str(RIVALS / 'tuned.c'))} -o tuned", workdir)
    output(f"c++ -O2 {shlex.quote(str(RIVALS / 'textbook.cpp'))} -o textbook", workdir)
    builds = both_builds(diffgame)
    memory_heads = [f"Memory of {label}" for label in builds]
    ours = {**builds, "--assume-distinct": f"{diffgame} solve --assume-distinct"}
    python = {"Python": shlex.join([sys.executable, str(RIVALS / "plain.py")])}
    solvers = {**ours, "tuned C": "./tuned", "textbook C++": "./textbook", **python}
    path = workdir / "input"

    def prepare(sets: Sets, commands: dict[str, str]) -> None:
        path.write_text(multi(sets))
        require_agreement((f"{command} < input" for command in commands.values()), workdir)

    def row(name: str, commands: dict[str, str], rival: str) -> list[str]:
        race = Race(commands, workdir, rounds=101, budget=2, stdin=path)
        peaks = (peak_bytes(f"{solve} < input", workdir) for solve in builds.values())
        cells = (f"{race.ratio(label, rival):.2f} ({race.ms(label)})" for label in commands)
        return [name, *cells, *(f"{peak / 2**20:.0f} MiB" for peak in peaks)]

    commands = {**solvers, "cat": "cat"}
    against_c = []
    for name, make in WORKLOADS.items():
        prepare(make(random.Random(346)), solvers)
        against_c.append(row(name, commands, "tuned C"))
        if name in ("10 sets of 10^5", "100 sets of 10^5"):
            with one_core():
                against_c.append(row(f"{name}, one core", commands, "tuned C"))
    against_python = []
    for digits in (20, 30):
        prepare(long_numbers(random.Random(346), digits), ours | python)
        against_python.append(row(f"10 sets of 10^5, {digits} digits", ours | python, "Python"))
    tables = [
        table(["Time / tuned C", *commands, *memory_heads], against_c),
        table(["Time / Python", *ours, *python, *memory_heads], against_python),
    ]
    return "\n\n".join(tables)


def other_shapes(diffgame: str, workdir: Path) -> str:
    sets = legal(random.Random(346))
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

    def ratios(solve: str) -> dict[str, str]:
        commands = {name: f"{solve} < {shlex.quote(name)}" for name in shapes}
        commands["a value a line, CRLF"] += " --format multi"
        commands["through a pipe"] = f"cat plain | {solve}"
        require_agreement([f"{diffgame} solve < plain", *commands.values()], workdir)
        commands["the pipe alone (`cat` to `cat`)"] = "cat plain | cat"
        race = Race(commands, workdir, rounds=51)
        return {name: f"{race.ratio(name, 'plain'):.2f}" for name in commands if name != "plain"}

    columns = {label: ratios(solve) for label, solve in both_builds(diffgame).items()}
    rows = [[name, *(column[name] for column in columns.values())] for name in columns["solve"]]
    return table(["10 sets of 10^5, written as", *(f"{label} / plain file" for label in columns)], rows)
