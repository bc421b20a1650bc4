"""Compiles a script, and the modules beside it that it imports whatever happens. Nothing of them is run.

Arguments: SCRIPT
"""
import ast
import os
import sys
import traceback


def check(path, folder, seen):
    if path in seen or not os.path.isfile(path):
        return
    seen.add(path)
    with open(path, "rb") as source:
        text = source.read()
    compile(text, path, "exec", dont_inherit=True)
    for node in ast.parse(text).body:
        names = []
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.level == 0:
            names = [node.module] + [node.module + "." + alias.name for alias in node.names]
        # A module that the interpreter has loaded by itself comes before a file of its name.
        for name in (name for name in names if name not in STARTED_WITH):
            check(os.path.join(folder, *name.split(".")) + ".py", folder, seen)


STARTED_WITH = {"os", "io", "abc", "stat", "site", "codecs", *sys.builtin_module_names}
try:
    check(sys.argv[1], os.path.dirname(sys.argv[1]), set())
except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
