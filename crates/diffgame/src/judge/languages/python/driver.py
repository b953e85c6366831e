"""Calls a solution's function on each case. Arguments: multi or single, its parameters, its name."""

from __future__ import annotations

import ast
import contextlib
import os
import sys
import types
from collections.abc import Callable

DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


def load() -> dict[str, object]:
    """Runs the solution's top level in silence. An example there may fail, as it gets no input."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    with open(os.path.join(os.path.dirname(__file__), "solution.py"), "rb") as source:
        statements = ast.parse(source.read(), "solution.py").body
    # The descriptor is swapped, not the object, as the solution may keep `sys.stdout` for later.
    real_stdout = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    for statement in statements:
        # This inherits our __future__ import, so `List[int]` needs no import of its own.
        code = compile(ast.Module([statement], []), "solution.py", "exec")
        excused = () if isinstance(statement, DEFINITIONS) else (Exception, SystemExit)
        with contextlib.suppress(*excused):
            exec(code, vars(module))  # noqa: S102
    sys.stdout.flush()
    os.dup2(real_stdout, 1)
    return vars(module)


def find(names: dict[str, object], name: str) -> Callable[..., object]:
    """A method gets a new object for each case."""
    function = names.get(name)
    if callable(function):
        return function
    for owner in reversed(names.values()):
        if isinstance(owner, type) and name in vars(owner):
            method = vars(owner)[name]
            takes_self = not hasattr(method, "__code__") or method.__code__.co_varnames[0] == "self"
            found: Callable[..., object] = getattr(owner() if takes_self else owner, name)
            return found
    sys.exit(f"{name} is neither a function nor a method of a class at the top level")


def main() -> None:
    layout, parameters, name = sys.argv[1:]
    lines = iter(sys.stdin.read().splitlines())
    names = load()
    for _ in range(int(next(lines)) if layout == "multi" else 1):
        arguments = {"n": int(next(lines)), "values": list(map(int, next(lines).split()))}
        result = find(names, name)(*(arguments[parameter] for parameter in parameters.split(",")))
        print("" if result is None else result)


main()
