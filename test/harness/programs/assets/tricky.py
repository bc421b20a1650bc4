"""Constructs that a probe could disturb. It prints what they do."""
from __future__ import annotations

import enum
import sys
from dataclasses import dataclass

import operands  # The program's own.

log = []


def seen(value):
    "Keeps the order of evaluation."
    log.append(value)
    return value


class Odd:
    def __lt__(self, other):
        return seen("odd")

    def __contains__(self, other):
        return seen([])

    def get(self, *keys):
        return keys


class Kind(enum.Enum):
    ANT = 1 if 2 < 3 else 0
    ALL = tuple(x for x in range(3) if x != 1)


@dataclass
class Cell:
    row: int if 1 < 2 else str = 4


def walk(n):
    global total
    total = 0
    while (n := n - 1) >= 0:
        total += (yield n) or 1
    else:
        yield 0 < depth(3) <= 3 < depth(5)


def depth(n):
    return n and 0 <= depth(n - 1) < 900 and n


def only_words():
    """Nothing else."""


NAMES = {"a": 1}
NAMES[seen("b")] = seen(2)
NAMES[seen("a")] += 1
print(seen(1) < seen(2) < seen(0) < seen(9), Odd() < 1, 1 in Odd(), 1 not in Odd(), Odd().get(*"ab"))
print(seen(0) or seen("") or seen([]), seen(1) and seen(0) and seen(2), None is None == None)
print(3 in iter([1, 3]), 10**400 > 1.5, 10**400 == 7, float("nan") < 1, "\ud800" == "x", (1, [2]) < (1, [3]))
print(list(walk(2)), total, list(Kind), Cell(), Cell.__annotations__, NAMES, operands.own(), log)
print(__doc__, seen.__doc__, only_words.__doc__, __name__, sys.argv, f"{1 < 2}", {k: v for k, v in [(1, 2)] for _ in "a"})
print(sorted(name for name in globals() if name[0] != "_"), ((((((1 < 2) < 3) < 4) < 5) < 6) < 7))
try:
    print(1 < "1")
except TypeError as error:
    print(error)
