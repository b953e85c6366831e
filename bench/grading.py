"""What people wait for: `test` beside one plain build, and `grade` beside a script that checks nothing."""

import json
import shlex
from pathlib import Path
from typing import NamedTuple

from timing import Race, output, table

HAND_INS = Path(__file__).resolve().parent / "hand-ins"


class Kind(NamedTuple):
    """A program of `hand-ins`, how many students hand it in, and the mark that the manual gives it."""

    file: str
    students: int
    mark: int


CLASS = [
    Kind("asks.py", 7, 100),
    Kind("bare_function.py", 2, 100),
    Kind("plays_it_out.py", 2, 70),
    Kind("counts_down.py", 1, 70),
    Kind("ignores_n.py", 5, 30),
    Kind("guesses.py", 3, 0),
    Kind("contest.cpp", 2, 100),
    Kind("no_gcd.cpp", 2, 30),
    Kind("fills_a_set.cpp", 1, 70),
    Kind("textbook.c", 4, 100),
    Kind("least_value.js", 1, 30),
    Kind("Formula.java", 5, 100),
    Kind("FirstTwo.java", 3, 30),
    Kind("Simulation.java", 1, 70),
    Kind("Unfinished.java", 1, 0),
]

BUILD = "g++ -std=gnu++20 -O2 -o solution"
SCRIPT = f"""
python=$(python3 -c 'import sys; print(sys.executable)')
mkdir built && cd built
for source in ../class/*/*; do
    case $source in
        *.py) set -- "$python" "$source" ;;
        *.js) set -- node "$source" ;;
        *.c) gcc -O2 -o solution "$source" || continue; set -- ./solution ;;
        *.cpp) {BUILD} "$source" || continue; set -- ./solution ;;
        *.java) javac -d . "$source" || continue; set -- java "$(basename "$source" .java)" ;;
    esac
    for input in ../tests/*.in; do timeout 2 "$@" < "$input"; done
done 2> /dev/null
true
"""


def against_a_build(diffgame: str, workdir: Path) -> str:
    source = shlex.quote(str(HAND_INS / "contest.cpp"))
    commands = {"one build": f"{BUILD} {source}", "`test`": f"{diffgame} test {source}"}
    race = Race(commands, workdir, rounds=7, budget=60)
    rows = [[label, race.ms(label), f"{race.ratio(label, 'one build'):.2f}"] for label in commands]
    return table(["A right C++ solution", "Time", "Time / build"], rows)


def write_class(folder: Path) -> list[int]:
    """Writes a folder for each student, and returns their marks in order."""
    marks: list[int] = []
    for kind in CLASS:
        for _ in range(kind.students):
            own_folder = folder / str(len(marks))
            own_folder.mkdir(parents=True)
            # Blank lines keep any two files from being the same, as in a real class.
            (own_folder / kind.file).write_text((HAND_INS / kind.file).read_text() + "\n" * len(marks))
            marks.append(kind.mark)
    return marks


def against_a_script(diffgame: str, workdir: Path) -> str:
    expected = write_class(workdir / "class")
    output(f"{diffgame} gen --count 30 tests 2> /dev/null", workdir)
    grade = f"{diffgame} grade --lenient --json class > marks 2> /dev/null; test $? = 1"
    commands = {"shell script": SCRIPT, "`grade`": grade}
    race = Race(commands, workdir, rounds=1)
    marks = [json.loads(row)["mark"] for row in (workdir / "marks").read_text().splitlines()]
    if marks != expected:
        raise SystemExit(f"the marks are wrong: {marks}")
    rows = [
        [label, f"{race.seconds(label):.0f} s", f"{race.ratio(label, 'shell script'):.2f}"]
        for label in commands
    ]
    return table([f"{len(expected)} hand-ins", "Time", "Time / script"], rows)
