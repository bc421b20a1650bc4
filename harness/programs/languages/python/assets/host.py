"""Forks a started interpreter for each case. See sandbox/assets/host.cjs for what it says and hears.

Arguments: [TRACED_CODE] SCRIPT STDIN STDOUT STDERR
"""
import atexit
import gc
import io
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
    traced, (script, *streams) = sys.argv[1:-4], sys.argv[-4:]
    path = os.path.abspath(script)
    folder = os.path.dirname(path)
    own = {os.path.splitext(name)[0] for name in os.listdir(folder)}
    started_with = set(sys.modules)
    for name in USUAL:
        __import__(name)
    tracer = traced and __import__("tracer").Tracer(traced[0], path)
    call = os.environ.pop("ANTLION_CALL", None) and __import__("call").serve
    # A module of the program's own comes before the library's.
    for name in own & (set(sys.modules) - started_with):
        del sys.modules[name]
    with open(path, "rb") as source:
        code = tracer.code if tracer else compile(source.read(), path, "exec", dont_inherit=True)
    secret = b""
    while not secret.endswith(b"\n"):
        secret += os.read(0, 1) or os._exit(0)
    sys.argv = [script]
    sys.path[0] = folder
    gc.freeze()
    serve(secret[:-1], streams)
    if tracer:
        tracer.start()
    listed = os.path.join(os.path.dirname(streams[0]), "args")
    if os.path.exists(listed):
        with open(listed, "rb") as words:
            sys.argv += map(os.fsdecode, words.read().split(b"\0")[:-1])
    return path, code, call


def run(code, program, call):
    """Gives the exit code."""
    try:
        call(code, program.__file__) if call else exec(code, program.__dict__)
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return (leaving.code or 0) & 0xFF
        print(leaving.code, file=sys.stderr)
        return 1
    except BaseException as error:
        sys.excepthook(type(error), error.with_traceback(error.__traceback__.tb_next), error.__traceback__)
        return 1
    return 0


def flush():
    """Files left open too: the collector may close one beneath its buffer."""
    left_open = [each for each in gc.get_objects() if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)]
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__, *left_open):
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass  # It is closed or detached, or is no file.


def main():
    path, code, call = prepare()
    shared = set(sys.modules) - {"__main__"}
    program = sys.modules["__main__"] = types.ModuleType("__main__")
    program.__file__ = path
    program.__builtins__ = sys.modules["builtins"]
    status = run(code, program, call)
    # What the interpreter does as it ends, but only for the program's own modules: the rest would take most of the time.
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush()
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    del program
    for name in set(sys.modules) - shared:
        del sys.modules[name]
    gc.collect()
    flush()
    os._exit(status)


main()
