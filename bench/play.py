"""`playout`, `reach` and `replay`, beside plain simulation of the rules and `seq`."""

import shlex
from pathlib import Path

from timing import RIVALS, Race, output, peak_bytes, table


def against_simulation(diffgame: str, workdir: Path) -> str:
    output(f"c++ -O2 {shlex.quote(str(RIVALS / 'simulate.cpp'))} -o simulate", workdir)
    output(f"{diffgame} playout --seed 1 2 1000001 > game", workdir)

    def legal_moves(command: str) -> str:
        if command.startswith("seq"):
            return "-"
        verdict = output(command if "replay" in command else f"{command} | {diffgame} replay", workdir)
        return f"{int(verdict.split()[0]):,}"

    rows = []
    for ours, rival in [
        ("playout 2 20001", "./simulate 2 20001"),
        ("reach --target 1 2 20001", "./simulate 2 20001 1"),
        ("reach --target 1 2 999999999", "seq 1"),
        ("playout 2 10000001", "seq 30000000"),
        ("playout --seed 1 2 1000001", "seq 3000000"),
        ("replay game", "seq 3000000"),
    ]:
        command = f"{diffgame} {ours}"
        race = Race({ours: command, rival: rival}, workdir, rounds=7)
        memory = f"{peak_bytes(command, workdir) / 2**20:.0f} MiB"
        mine = [f"`{ours}`", legal_moves(command), race.ms(ours), memory]
        theirs = [f"`{rival.removeprefix('./')}`", legal_moves(rival), race.ms(rival)]
        rows.append([*mine, *theirs, f"{race.ratio(ours, rival):.2g}"])
    return table(["Command", "Moves", "Time", "Memory", "Rival", "Moves", "Time", "Time / rival"], rows)
