"""driver.py for Python 2, which cannot read its annotations. It takes the same arguments."""

import ast
import os
import sys

layout, parameters, name = sys.argv[1:]
lines = iter(sys.stdin.read().splitlines())
names = {}  # type: dict[str, object]
names["__name__"] = "solution"
with open(os.path.join(os.path.dirname(__file__), "solution.py"), "rb") as source:
    statements = ast.parse(source.read(), "solution.py").body

with open(os.devnull, "w") as sys.stdout:
    for statement in statements:
        try:
            eval(compile(ast.Module([statement]), "solution.py", "exec"), names)  # type: ignore[call-arg]
        except (Exception, SystemExit):
            if isinstance(statement, (ast.Import, ast.ImportFrom)):
                raise
sys.stdout = sys.__stdout__

for _ in range(int(next(lines)) if layout == "multi" else 1):
    arguments = {"n": int(next(lines)), "values": list(map(int, next(lines).split()))}
    owners = (owner for owner in names.values() if callable(owner) and hasattr(owner, name))
    function = names.get(name) or getattr(next(owners)(), name)
    assert callable(function)
    result = function(*(arguments[parameter] for parameter in parameters.split(",")))
    print("" if result is None else result)
