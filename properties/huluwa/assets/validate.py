#!/usr/bin/env python3
"""Input validator for Huluwa: exit 42 when standard input is a tidy case, and 43 otherwise.

A log to replay may be illegal in any way, so only the lines of a log to continue have their fields checked.
Whether those lines are legal moves is not checked.
"""

import re
import sys

INT_MAX = 2**31 - 1
TIDY = rb"[!-~]+( [!-~]+)*\n"
HEADER = rb"-?\d+ [0-4]\n"
ACTION = rb"-?\d+ (\d|1[0-5]) (-1|\d|1[0-5])( (-1|0|1)){2}( (true|false)){2}\n"


def form_of(index, is_battle):
    if not is_battle:
        return TIDY, "words with single spaces"
    return [(rb"battle \d+\n", "`battle SEED`"), (HEADER, "a header"), (ACTION, "an action")][min(index, 2)]


def is_too_large(word):
    try:
        return abs(float(word)) > INT_MAX
    except ValueError:
        return False


def first_fault(stream):
    lines = stream.readlines()
    is_battle = bool(lines) and lines[0].split()[:1] == [b"battle"]
    for index in range(max(len(lines), 2 if is_battle else 1)):
        line = lines[index] if index < len(lines) else b""
        pattern, what = form_of(index, is_battle)
        if not re.fullmatch(pattern, line):
            return f"line {index + 1}: expected {what}, and a line feed"
        if any(map(is_too_large, line.split())):
            return f"line {index + 1}: a number does not fit 32 bits"
    return None


if __name__ == "__main__":
    fault = first_fault(sys.stdin.buffer)
    if fault:
        print(fault, file=sys.stderr)
    sys.exit(43 if fault else 42)
