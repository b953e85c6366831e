"""`diffgame test` beside a bare shell loop that only starts the solution."""

import shlex
from pathlib import Path

from timing import RIVALS, Race, output, table

RUNS = 2000


def against_a_loop(diffgame: str, workdir: Path) -> str:
    source = shlex.quote(str(RIVALS.parent.parent / "examples/right.c"))
    output(f"cc -O2 -w {source} -o right", workdir)
    (workdir / "input").write_text("2\n2 3\n")
    commands = {
        "shell loop": f"for run in $(seq {RUNS}); do ./right < input; done",
        "`test right.c`, with both its builds": f"{diffgame} test --runs {RUNS} {source}",
        "`test -- ./right`": f"{diffgame} test --runs {RUNS} -- ./right",
        "`test --jobs 1 -- ./right`": f"{diffgame} test --runs {RUNS} --jobs 1 -- ./right",
    }
    race = Race(commands, workdir, rounds=7)
    rows = [[label, race.ms(label), f"{race.ratio(label, 'shell loop'):.2f}"] for label in commands]
    return table([f"{RUNS:,} runs of a C solution", "Time", "Time / loop"], rows)
