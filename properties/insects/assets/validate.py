#!/usr/bin/env python3
"""Input validator for Insects: exit 42 when standard input is a complete and tidy case, and 43 otherwise.

A case whose answer is one of the eight error messages is valid, so sizes, names and positions are not checked.
"""

import re
import sys

INT_MAX = 2**31 - 1
NUMBER = rb"(0|-?[1-9][0-9]{0,9})"
WORD = rb"[!-~]+"


class Invalid(Exception):
    pass


class Lines:
    def __init__(self, stream):
        self.stream = stream
        self.number = 0

    def numbers(self, expected, *fields):
        """The numbers on the next line, which must be exactly these fields."""
        self.number += 1
        match = re.fullmatch(b" ".join(fields) + b"\n", self.stream.readline())
        if not match:
            raise Invalid(f"expected `{expected}`, with single spaces, plain 32-bit numbers and a line feed")
        values = [int(digits) for digits in match.groups()]
        if not all(-INT_MAX - 1 <= value <= INT_MAX for value in values):
            raise Invalid("a number does not fit 32 bits")
        return values

    def end(self):
        self.number += 1
        if self.stream.read(1):
            raise Invalid("expected the end of the input")


def validate(lines):
    lines.numbers("D", NUMBER)
    [insect_count] = lines.numbers("N", NUMBER)
    [food_count] = lines.numbers("M", NUMBER)
    for _ in range(insect_count):
        lines.numbers("Color Type X Y", WORD, WORD, NUMBER, NUMBER)
    total = 0
    for _ in range(food_count):
        amount, _, _ = lines.numbers("Amount X Y", NUMBER, NUMBER, NUMBER)
        total += amount
        if amount < 1:
            raise Invalid("an amount is below 1")
        if total > INT_MAX:
            raise Invalid(f"the amounts add up to more than {INT_MAX}")
    lines.end()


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
