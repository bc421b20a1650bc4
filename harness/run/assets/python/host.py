"""Forks a started interpreter for each case. See supervisor/host.cjs for what it says and hears.

Arguments: SCRIPT STDIN STDOUT STDERR
"""
import gc
import os
import sys
import types

# Loaded once here, they cost no case anything. `random` seeds itself anew in every fork.
USUAL = ("abc", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq",
         "itertools", "math", "pathlib", "random", "re", "string", "traceback", "typing")


def serve(secret, streams):
    """Returns only in a child, with the case's streams in place."""
    def say(text):
        os.write(1, secret + text.encode() + b"\n")

    say("ready")
    while os.read(0, 1):
        child = os.fork()
        if child == 0:
            os.setpgid(0, 0)
            say("child %d" % os.getpid())
            for fd, path in enumerate(streams):
                opened = os.open(path, os.O_WRONLY | os.O_APPEND if fd else os.O_RDONLY)
                os.dup2(opened, fd)
                os.close(opened)
            return
        status = os.waitpid(child, 0)[1]
        say("exit %d" % os.WEXITSTATUS(status) if os.WIFEXITED(status) else "signal %d" % os.WTERMSIG(status))
    os._exit(0)


def prepare():
    script, *streams = sys.argv[1:]
    path = os.path.abspath(script)
    folder = os.path.dirname(path)
    own = {os.path.splitext(name)[0] for name in os.listdir(folder)}
    started_with = set(sys.modules)
    for name in USUAL:
        __import__(name)
    # A module of the program's own comes before the library's.
    for name in own & (set(sys.modules) - started_with):
        del sys.modules[name]
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    secret = b""
    while not secret.endswith(b"\n"):
        secret += os.read(0, 1) or os._exit(0)
    sys.argv = [script]
    sys.path[0] = folder
    gc.freeze()
    serve(secret[:-1], streams)
    return path, code


def main():
    path, code = prepare()
    program = types.ModuleType("__main__")
    program.__file__ = path
    program.__builtins__ = sys.modules["builtins"]
    sys.modules["__main__"] = program
    # The interpreter then ends in its usual way, which joins threads and flushes files that were left open.
    exec(code, program.__dict__)


main()
