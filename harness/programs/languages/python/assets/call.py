"""Calls a function of a script. See running/calls.ts for what it reads and writes, and running/wire.ts for the values.

Arguments, where host.py or tracer.py does not run it: SCRIPT
"""
import io
import os
import sys

COLLECTIONS = {"l": list, "p": tuple, "e": set, "m": dict, "d": dict, "g": iter}
CONSTANTS = {"t": True, "u": False, "n": None}
MAX_DEPTH = 80
MAX_CHATTER = 1000
MODULE = "submission"


def read(words):
    word = next(words)
    kind, rest = word[0], word[1:]
    if kind == "i":
        return int(rest)
    if kind in COLLECTIONS:
        return COLLECTIONS[kind]([read(words) for _ in range(int(rest))])
    if kind == "s":
        return bytes.fromhex(rest).decode()
    return float(rest) if kind == "f" else CONSTANTS[kind]


def write(value, words, around=()):
    if value is None or isinstance(value, bool):
        return words.append("n" if value is None else "t" if value else "u")
    if isinstance(value, int):
        return words.append("i%d" % value)
    if isinstance(value, float):
        return words.append("f" + float.__repr__(value))
    if isinstance(value, str):
        return words.append("s" + value.encode("utf-8", "replace").hex())
    kinds = ((list, "l"), (tuple, "p"), ((set, frozenset), "e"), (dict, "m"))
    kind = next((letter for sort, letter in kinds if isinstance(value, sort)), hasattr(type(value), "__iter__") and "g")
    if not kind or len(around) > MAX_DEPTH or id(value) in around:
        return words.append("o" + type(value).__name__.encode().hex())
    items = list(value.items() if kind == "m" else value)
    words.append(kind + str(len(items)))
    around += (id(value),)
    for item in items:
        write(item, words, around)


class Chatter(io.TextIOBase):
    """Keeps only the start of what a call prints, so that no amount of it reaches a limit."""

    def __init__(self, target):
        self.target, self.room = target, MAX_CHATTER

    def write(self, text):
        if self.room > 0:
            self.target.write(text[:self.room])
            self.room -= len(text)
        return len(text)


def show(error, folder):
    """Only the program's own frames, and each once: an endless recursion has a thousand."""
    import traceback
    frames = [(frame.f_code.co_filename, line, frame.f_code.co_name, None) for frame, line in traceback.walk_tb(error.__traceback__)]
    own = list(dict.fromkeys(frame for frame in reversed(frames) if frame[0].startswith(folder)))
    lines = traceback.format_list(own[::-1]) + traceback.format_exception_only(type(error), error)
    sys.__stderr__.write("Traceback (most recent call last):\n" + "".join(lines))


def call(function, arguments, raises):
    words = ["l3", "t"]
    try:
        write(function(*arguments), words)
    except Exception as error:
        names = [sort.__name__ for sort in type(error).__mro__ if sort.__name__ in raises]
        if not names:
            raise
        words = ["l3", "u", "s" + names[0].encode().hex()]
    write(arguments, words)
    return " ".join(words)


def serve(code, path):
    """Runs the script anew for each call, so that none meets what another left in its variables."""
    header, *calls = sys.stdin.buffer.read().decode().split("\n")
    mark, name, prints, raises = header.split(" ")
    answers = sys.stdout
    getattr(sys, "set_int_max_str_digits", int)(0)
    for line in calls:
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), Chatter(io.StringIO()), Chatter(sys.__stderr__)
        module = sys.modules[MODULE] = type(sys)(MODULE)
        module.__file__ = path
        answers.write(mark)
        try:
            exec(code, vars(module))
            if not callable(vars(module).get(name)):
                sys.exit("%s defines no function %s." % (os.path.basename(path), name))
            sys.stdout = answers if prints == "1" else Chatter(answers)
            reply = call(vars(module)[name], read(iter(line.split(" "))), raises.split(","))
        except Exception as error:
            if len(calls) == 1 or isinstance(error, MemoryError):
                show(error, os.path.dirname(path))
                sys.exit(1)
            reply = "s" + type(error).__name__.encode().hex()
        answers.write(mark + reply + mark)
        answers.flush()


if __name__ == "__main__":
    script = os.path.abspath(sys.argv[1])
    sys.argv, sys.path[0] = sys.argv[1:], os.path.dirname(script)
    with open(script, "rb") as source:
        serve(compile(source.read(), script, "exec", dont_inherit=True), script)
