"""Builds diffgame and prints the tables of docs/performance.md: `python3 bench/run.py [PART...]`."""

import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import grading
import play
import runner
import solve

ROOT = Path(__file__).resolve().parent.parent
PARTS = {
    "solve": solve.against_rivals,
    "shapes": solve.other_shapes,
    "play": play.against_simulation,
    "runs": runner.against_a_loop,
    "test": grading.against_a_build,
    "grade": grading.against_a_script,
}


def main() -> None:
    chosen = sys.argv[1:] or list(PARTS)
    if not set(chosen) <= set(PARTS):
        sys.exit(f"the parts are: {', '.join(PARTS)}")
    subprocess.run(["cargo", "build", "--release", "--target-dir", "target"], cwd=ROOT, check=True)
    diffgame = shlex.quote(str(ROOT / "target/release/diffgame"))
    for part in chosen:
        with tempfile.TemporaryDirectory() as workdir:
            print(PARTS[part](diffgame, Path(workdir)), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
