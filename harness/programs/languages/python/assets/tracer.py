"""Runs the code that instrument.py made, and writes its trace in the form of running/trace.ts.

Arguments, where host.py does not run it: TRACED_CODE SCRIPT
"""
import sys

STARTED_WITH = set(sys.modules)

import _imp
import atexit
import builtins
import marshal
import os
from importlib.machinery import SourceFileLoader
from itertools import chain, compress, repeat
from operator import length_hint
from struct import pack

import operands

TEXT_BYTES = 64
# The frames that a probe may add to the program's own.
PROBE_DEPTH = 8
leave = os._exit


def cut(text):
    return text.encode("utf-8", "replace")[:TEXT_BYTES]


class Tracer:
    def __init__(self, code_path, script):
        with open(code_path, "rb") as source:
            codes, block_count, comparisons, draws = marshal.load(source)
        self.random = draws and __import__("random")
        self.path, self.steps = os.environ.pop("ANTLION_TRACE"), int(os.environ.pop("ANTLION_STEPS"))
        self.blocks = [sys.intern("_antlion_block%d" % site) for site in range(block_count)]
        self.comparisons = comparisons
        self.renew()

        codes = {os.path.normpath(os.path.join(os.path.dirname(script), name)): code for name, code in codes.items()}
        for path, code in codes.items():
            _imp._fix_co_filename(code, path)
        self.code = codes[script]
        get_code = SourceFileLoader.get_code
        SourceFileLoader.get_code = lambda loader, name: codes.get(os.path.abspath(loader.path)) or get_code(loader, name)
        sys.setrecursionlimit(sys.getrecursionlimit() + PROBE_DEPTH)

    def renew(self):
        """Sets probes that have seen nothing."""
        # A block's probe is `next` of an iterator, which counts down both the block and the steps without any Python code.
        steps = chain(repeat(True, self.steps), iter(self.stop, None))
        self.counters = [repeat(True, self.steps + 1) for _ in self.blocks]
        probes = vars(builtins)
        probes["_antlion_next"] = next
        probes.update(zip(self.blocks, map(compress, self.counters, repeat(steps))))
        for index, (test, is_fixed) in enumerate(self.comparisons):
            probes[sys.intern("_antlion_site%d" % index)] = operands.Place(index, test, is_fixed)
        operands.numbers.clear()
        operands.texts.clear()
        self.is_saved = False

    def start(self):
        """Called in a process that runs one case and no other."""
        if self.random:
            self.random.seed(0)
        atexit.register(self.save)
        os._exit = self.exit

    def exit(self, status):
        self.save()
        leave(status)

    def stop(self):
        sys.setrecursionlimit(sys.getrecursionlimit() + PROBE_DEPTH)
        self.save(True)
        leave(1)

    def save(self, is_stopped=False):
        if self.is_saved:
            return
        self.is_saved = True
        full = self.steps + 1
        hits = [pack("<II", site, min(full - left, 0xFFFFFFFF))
                for site, left in enumerate(map(length_hint, self.counters)) if left < full]
        numbers = [pack("<IIdd", site, orders, left, right) for site, (orders, _, left, right) in operands.numbers.items()]
        pairs = [(site, order, cut(left), cut(right))
                 for site, known in operands.texts.items() for (left, right), order in known.items()]
        texts = [pack("<IIBB", site, order, len(left), len(right)) + left + right for site, order, left, right in pairs]
        target = os.open(self.path, os.O_WRONLY | getattr(os, "O_BINARY", 0))
        os.write(target, b"".join([pack("<4I", is_stopped, len(hits), len(numbers), len(texts)), *hits, *numbers, *texts]))
        os.close(target)


def report(kind, error, traceback):
    """Shows an uncaught exception without the frames of this file."""
    while traceback.tb_next and traceback.tb_frame.f_code.co_filename == __file__:
        traceback = traceback.tb_next
    sys.__excepthook__(kind, error.with_traceback(traceback), traceback)


def main(code_path, script):
    path = os.path.abspath(script)
    tracer = Tracer(code_path, path)
    call = os.environ.pop("ANTLION_CALL", None) and __import__("call").serve
    # A module of the program's own comes before those that were loaded here.
    for name in set(sys.modules) - STARTED_WITH:
        if os.path.exists(os.path.join(os.path.dirname(path), name + ".py")):
            del sys.modules[name]
    sys.argv, sys.path[0], sys.excepthook = [script], os.path.dirname(path), report
    program = type(sys)("__main__")
    program.__file__, program.__builtins__ = path, builtins
    sys.modules["_antlion_tracer"], sys.modules["__main__"] = sys.modules["__main__"], program
    tracer.start()
    call(tracer.code, path) if call else exec(tracer.code, vars(program))


if __name__ == "__main__":
    main(*sys.argv[1:])
