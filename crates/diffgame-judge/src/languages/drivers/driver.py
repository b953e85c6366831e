"""Calls a solution's function on each case, in Python 2 or 3.

Arguments: its file, multi or single, its parameters, its name.
"""

import __future__

import ast
import os
import sys
import types

DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)
# With this flag, `List[int]` needs no import. Python 2 has neither.
UNEVALUATED_ANNOTATIONS = __future__.annotations.compiler_flag if sys.version_info >= (3, 7) else 0

file, layout, parameters, name = sys.argv[1:]
lines = iter(sys.stdin.read().splitlines())
module = sys.modules["diffgame_solution"] = types.ModuleType("diffgame_solution")
names = vars(module)
sys.path[0] = os.path.dirname(file)
with open(file, "rb") as source:
    tree = ast.parse(source.read(), file)

# The solution's top level runs in silence. An example there may fail, as it gets no input.
# The descriptor is swapped, not the object, as the solution may keep `sys.stdout` for later.
real_stdout = os.dup(1)
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
for statement in tree.body:
    tree.body = [statement]
    try:
        eval(compile(tree, file, "exec", UNEVALUATED_ANNOTATIONS), names)
    except (Exception, SystemExit):
        if isinstance(statement, DEFINITIONS):
            raise
sys.stdout.flush()
os.dup2(real_stdout, 1)

classes = [value for value in names.values() if name in getattr(value, "__dict__", ()) and callable(value)]
if name not in names and not classes:
    sys.exit(name + " is neither a function nor a method of a class at the top level")
for _ in range(int(next(lines)) if layout == "multi" else 1):
    arguments = {"n": int(next(lines)), "values": list(map(int, next(lines).split()))}
    function = names.get(name)
    if not callable(function):
        method = vars(classes[-1])[name]
        takes_self = not hasattr(method, "__code__") or method.__code__.co_varnames[0] == "self"
        # A method gets a new object for each case.
        function = getattr(classes[-1]() if takes_self else classes[-1], name)
    result = function(*(arguments[parameter] for parameter in parameters.split(",")))
    print("" if result is None else result)
