"""What people wait for: `test` beside one plain build, and `grade` beside a script that checks nothing."""

import json
from pathlib import Path

from timing import Race, output, table

CPP = """#include <bits/stdc++.h>
using namespace std;
int main() {
    long long n, value, top = 0, g = 0;
    cin >> n;
    for (int i = 0; i < n; i++) cin >> value, top = max(top, value), g = __gcd(g, value);
    cout << ((top / DIVISOR - n) % 2 ? "Alice" : "Bob");
}
"""
PYTHON = """import math
n, values = int(input()), [int(word) for word in input().split()]
g = math.gcd(*values)
print("Alice" if (max(values) // DIVISOR - n) % 2 else "Bob")
"""
BUILD = "g++ -std=gnu++20 -O2 -o solution"
SCRIPT = f"""
for source in hand-ins/*.cpp; do
    {BUILD} "$source" && for input in tests/*.in; do ./solution < "$input"; done
done
python=$(python3 -c 'import sys; print(sys.executable)')
for source in hand-ins/*.py; do for input in tests/*.in; do "$python" "$source" < "$input"; done; done
"""


def against_a_build(diffgame: str, workdir: Path) -> str:
    (workdir / "right.cpp").write_text(CPP.replace("DIVISOR", "g"))
    commands = {"one build": f"{BUILD} right.cpp", "`test`": f"{diffgame} test right.cpp"}
    race = Race(commands, workdir, rounds=7, budget=60)
    rows = [[label, race.ms(label), f"{race.ratio(label, 'one build'):.2f}"] for label in commands]
    return table(["A right C++ solution", "Time", "Time / build"], rows)


def against_a_script(diffgame: str, workdir: Path) -> str:
    (workdir / "hand-ins").mkdir()
    for pupil in range(30):
        extension, source = ("cpp", CPP) if pupil % 2 else ("py", PYTHON)
        divisor = "g" if pupil % 3 else "1"
        # No two are the same, as in a real class.
        source = source.replace("DIVISOR", divisor).replace("value", f"value{pupil}")
        (workdir / f"hand-ins/{pupil}.{extension}").write_text(source)
    output(f"{diffgame} gen --count 30 tests 2> /dev/null", workdir)
    commands = {"shell script": SCRIPT, "`grade`": f"{diffgame} grade --json hand-ins > marks; test $? = 1"}
    race = Race(commands, workdir, rounds=1)
    mistakes = [json.loads(row)["mistake"] for row in (workdir / "marks").read_text().splitlines()]
    if mistakes != [None if pupil % 3 else "no-gcd" for pupil in range(30)]:
        raise SystemExit(f"the marks are wrong: {mistakes}")
    rows = [
        [label, f"{race.seconds(label):.0f} s", f"{race.ratio(label, 'shell script'):.2f}"]
        for label in commands
    ]
    return table(["30 hand-ins", "Time", "Time / script"], rows)
