"""Runs a script once for each case: in a fork of a started interpreter, or where reuse.ts allows it, in that interpreter
itself. See sandbox/assets/host.cjs for what it says and hears.

Arguments: [--reuse] [TRACED_CODE] SCRIPT STDIN STDOUT STDERR
"""
import atexit
import builtins
import gc
import io
import os
import sys
import types

# Loaded once here, they cost no case anything. `random` seeds itself anew in every fork.
USUAL = ("abc", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq",
         "itertools", "math", "pathlib", "random", "re", "string", "traceback", "typing")
STREAMS = ("stdin", "stdout", "stderr")


class Host:
    def __init__(self):
        options, (self.script, *self.streams) = sys.argv[1:-4], sys.argv[-4:]
        self.reuses = options[:1] == ["--reuse"]
        traced_code = options[self.reuses:]
        self.path = os.path.abspath(self.script)
        self.folder = os.path.dirname(self.path)
        own = {os.path.splitext(name)[0] for name in os.listdir(self.folder)}
        started_with = set(sys.modules)
        for name in USUAL:
            __import__(name)
        self.tracer = traced_code and __import__("tracer").Tracer(traced_code[0], self.path)
        self.call = os.environ.pop("ANTLION_CALL", None) and __import__("call").serve
        # A module of the program's own comes before the library's.
        for name in own & (set(sys.modules) - started_with):
            del sys.modules[name]
        with open(self.path, "rb") as source:
            self.code = self.tracer.code if self.tracer else compile(source.read(), self.path, "exec", dont_inherit=True)
        self.secret = b""
        while not self.secret.endswith(b"\n"):
            self.secret += os.read(0, 1) or os._exit(0)
        self.orders, self.replies = os.dup(0), os.dup(1)
        sys.path[0] = self.folder
        # Kept, since the program's module takes its place.
        self.module = sys.modules["__main__"]
        self.shared = set(sys.modules) - {"__main__"}
        gc.freeze()

    def say(self, text):
        os.write(self.replies, self.secret[:-1] + text.encode() + b"\n")

    def take_case(self):
        for fd, path in enumerate(self.streams):
            opened = os.open(path, os.O_WRONLY | os.O_APPEND if fd else os.O_RDONLY)
            if opened != fd:
                os.dup2(opened, fd)
                os.close(opened)
        sys.argv = [self.script]
        listed = os.path.join(os.path.dirname(self.streams[0]), "args")
        if os.path.exists(listed):
            with open(listed, "rb") as words:
                sys.argv += map(os.fsdecode, words.read().split(b"\0")[:-1])

    def run_case(self):
        """Gives the exit code."""
        program = sys.modules["__main__"] = types.ModuleType("__main__")
        program.__file__ = self.path
        program.__builtins__ = builtins
        status = run(self.code, program, self.call)
        # What the interpreter does as it ends, but only for the program's own modules: the rest would take most of the time.
        if not self.reuses:
            if "threading" in sys.modules:
                sys.modules["threading"]._shutdown()
            atexit._run_exitfuncs()
        flush()
        sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
        del program
        for name in sys.modules.keys() - self.shared:
            if self.reuses and name != "__main__" and not self.is_own(sys.modules[name]):
                self.shared.add(name)
            else:
                del sys.modules[name]
        gc.collect()
        flush()
        return status

    def is_own(self, module):
        return (getattr(module, "__file__", None) or self.path).startswith(self.folder + os.sep) and module.__name__ not in sys.builtin_module_names

    def serve_by_forks(self):
        while os.read(self.orders, 1):
            child = os.fork()
            if child == 0:
                os.setpgid(0, 0)
                self.say("child %d" % os.getpid())
                os.close(self.orders)
                os.close(self.replies)
                self.take_case()
                if self.tracer:
                    self.tracer.start()
                os._exit(self.run_case())
            status = os.waitpid(child, 0)[1]
            self.say("exit %d" % os.WEXITSTATUS(status) if os.WIFEXITED(status) else "signal %d" % os.WTERMSIG(status))

    def serve_in_place(self):
        """The names that a case may have set in the library are put back, and so is the depth of recursion."""
        errors = [getattr(sys, name).errors for name in STREAMS]
        names = [(vars(sys.modules[name]), dict(vars(sys.modules[name]))) for name in ("builtins", "sys", "os", *USUAL) if name in sys.modules]
        folders, depth = list(sys.path), sys.getrecursionlimit()
        while os.read(self.orders, 1):
            self.take_case()
            for fd, name in enumerate(STREAMS):
                stream = open(fd, "w" if fd else "r", 1 if fd == 2 else -1, "utf-8", errors[fd], "\n", False)
                vars(sys).update({name: stream, "__%s__" % name: stream})
            del stream
            status = self.run_case()
            for now, before in names:
                if now != before:
                    for name in now.keys() - before.keys():
                        del now[name]
                    now.update(before)
            if self.tracer:
                self.tracer.save()
                self.tracer.renew()
            sys.path[:] = folders
            sys.setrecursionlimit(depth)
            self.say("exit %d" % status)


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
    host = Host()
    host.say("ready")
    host.serve_in_place() if host.reuses else host.serve_by_forks()
    os._exit(0)


main()
