#!/usr/bin/env python3
"""Input validator for Heroes: exit 42 when standard input is a tidy case that a program may get, and 43 otherwise."""

import re
import sys

TYPES = ["Archer", "Knight", "Pikeman", "Swordsman"]
AIMS = ["first", "last", "weakest", "strongest", "none", "self"]
FIGURE, ARMY, ROWS = range(1, 10001), range(64), range(21)
COLUMNS = {"left": range(3), "right": range(24, 27), "field": range(27)}


class Invalid(Exception):
    pass


class Lines:
    def __init__(self, stream):
        self.stream = stream
        self.number = 0
        self.taken = set()

    def read(self, *fields):
        """The values on the next line. A field is a range of numbers or a list of words."""
        self.number += 1
        line = self.stream.readline().decode("latin-1")
        words = line[:-1].split(" ")
        if not line.endswith("\n") or len(words) != len(fields):
            raise Invalid(f"expected {len(fields)} words, with single spaces and a line feed")
        values = [int(word) if re.fullmatch("0|[1-9][0-9]{0,9}", word) else word for word in words]
        for value, field in zip(values, fields):
            if value not in field:
                allowed = f"{field[0]} to {field[-1]}" if isinstance(field, range) else ", ".join(field)
                raise Invalid(f"found {value!a}, and expected {allowed}")
        return values

    def take(self, *key):
        if key in self.taken:
            raise Invalid(f"{' '.join(map(str, key))} is there twice")
        self.taken.add(key)

    def units(self, counts, zone):
        for _ in range(*self.read(counts)):
            self.take(*self.read(COLUMNS[zone], ROWS, ["alive", "dead"])[:2])


def validate(lines):
    [task] = lines.read(["preset", "targets", "path", "battle"])
    if task == "preset":
        lines.read(range(1000001))
        for _ in TYPES:
            lines.take(lines.read(TYPES, FIGURE, FIGURE, FIGURE)[0])
    elif task == "targets":
        lines.units(ARMY, *lines.read(["left", "right"]))
    elif task == "path":
        for _ in range(2):
            lines.take(*lines.read(COLUMNS["field"], ROWS))
        lines.units(range(566), "field")
    else:
        for zone, size in zip(["right", "left"], lines.read(ARMY, ARMY)):
            for _ in range(size):
                lines.take(*lines.read(TYPES, FIGURE, FIGURE, COLUMNS[zone], ROWS, AIMS)[3:5])
    lines.number += 1
    if lines.stream.read(1):
        raise Invalid("expected the end of the input")


def first_fault(stream):
    lines = Lines(stream)
    try:
        validate(lines)
    except Invalid as fault:
        return f"line {lines.number}: {fault}"
    return None


if __name__ == "__main__":
    fault = first_fault(sys.stdin.buffer)
    if fault:
        print(fault, file=sys.stderr)
    sys.exit(43 if fault else 42)
