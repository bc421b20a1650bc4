#!/usr/bin/env python3
"""Input validator for Maze: exit 42 when standard input is a complete and tidy case, and 43 otherwise."""

import re
import sys

SIZE = rb"([1-9][0-9]{0,5})"
SEARCH = re.compile(rb"(?:dfs|bfs|gbfs|astar)\n%b %b\n((?:[#.SG]+\n)+)" % (SIZE, SIZE))
WILSON = re.compile(rb"wilson\n%b %b %b (0|[1-9][0-9]{0,9})\n" % (SIZE, SIZE, SIZE))


def first_fault(stream):
    case = stream.read()
    request = WILSON.fullmatch(case)
    if request:
        width, height, count, seed = map(int, request.groups())
        if max(width, height) > 25 or width * height * count > 100_000 or seed >= 2**31:
            return "line 2: a number is out of range"
        return None
    search = SEARCH.fullmatch(case)
    if not search:
        return "expected a task, its numbers and any rows, with single spaces and line feeds"
    rows, columns, grid = int(search[1]), int(search[2]), search[3]
    if max(rows, columns) > 51:
        return "line 2: a number is out of range"
    if [len(row) for row in grid.split()] != [columns] * rows:
        return f"expected {rows} rows of {columns} tiles"
    if grid.count(b"S") != 1 or grid.count(b"G") != 1:
        return "expected one start and one goal"
    return None


if __name__ == "__main__":
    fault = first_fault(sys.stdin.buffer)
    if fault:
        print(fault, file=sys.stderr)
    sys.exit(43 if fault else 42)
