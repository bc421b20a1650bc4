#!/usr/bin/env python3
"""Input validator for Dungeon: exit 42 when standard input is a complete and tidy case, and 43 otherwise."""

import re
import sys

RANDOM = (0, 2**31 - 1)


class Invalid(Exception):
    pass


class Lines:
    def __init__(self, stream):
        self.stream = stream
        self.number = 0
        self.map = []

    def match(self, pattern, expected):
        self.number += 1
        found = re.fullmatch(pattern + "\n", self.stream.readline().decode("latin-1"))
        if not found:
            raise Invalid(f"expected {expected}")
        return found.groups()

    def numbers(self, *bounds):
        """A line of one number for each pair of a least and a greatest value."""
        pattern = " ".join("(0|-?[1-9][0-9]{0,9})" for _ in bounds)
        values = [int(word) for word in self.match(pattern, f"{len(bounds)} plain number(s), with single spaces")]
        for value, (least, most) in zip(values, bounds):
            if not least <= value <= most:
                raise Invalid(f"{value} is not from {least} to {most}")
        return values

    def position(self, *before):
        *_, row, column = self.numbers(*before, (0, len(self.map) - 1), (0, len(self.map[0]) - 1))
        if self.map[row][column] == "1":
            raise Invalid("the position is on a wall")
        return row, column

    def genetic(self):
        self.numbers((0, 100), (1, 1000), RANDOM)
        lows = self.numbers(*[(0, 999)] * 4)
        highs = self.numbers(*[(low, 999) for low in lows])
        for _ in range(3):
            self.numbers(*zip(lows, highs))

    def sight(self):
        self.position()
        self.numbers(RANDOM)

    def backtrack(self):
        for _ in range(*self.numbers((1, 3))):
            self.position((2, 4))

    def astar(self):
        self.position()
        self.position()

    def breadcrumbs(self):
        self.position()
        [index] = self.numbers((-1, 10**6))
        [length] = self.numbers((max(1, index + 1), 10**6))
        last = self.position()
        for _ in range(length - 1):
            entry = self.position()
            if max(abs(entry[0] - last[0]), abs(entry[1] - last[1])) > 1:
                raise Invalid("the entry is more than one move from the one before")
            last = entry

    def validate(self):
        [task] = self.match("(sight|genetic|backtrack|astar|breadcrumbs)", "the name of a task")
        if task != "genetic":
            rows, columns = self.numbers((1, 50), (1, 50))
            for _ in range(rows):
                self.map += self.match("([0-4]{%d})" % columns, f"a row of {columns} digits from 0 to 4")
        getattr(self, task)()
        self.number += 1
        if self.stream.read(1):
            raise Invalid("more follows the case")


def first_fault(stream):
    lines = Lines(stream)
    try:
        lines.validate()
    except Invalid as fault:
        return f"line {lines.number}: {fault}"
    return None


if __name__ == "__main__":
    fault = first_fault(sys.stdin.buffer)
    if fault:
        print(fault, file=sys.stderr)
    sys.exit(43 if fault else 42)
