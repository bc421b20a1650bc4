#!/usr/bin/env python3
"""Output validator for Maze: check.py INPUT ANSWER FEEDBACK_DIR < OUTPUT. Exit 42 is right, and 43 wrong.

It holds the output to the task's promise, and never reads ANSWER.
"""

import heapq
import itertools
import math
import re
import sys
from collections import Counter
from pathlib import Path

FALSE_ALARM = 1e-14
MAX_CELLS_TESTED = 12
# The judge's idea of a line and of a word. Python's own differs.
LINE_END = re.compile(r"\r\n?|\n")
WORD = re.compile(r"[^\t-\r \x1a\xa0\u200b\u3000\ufeff]+")


class Wrong(Exception):
    pass


def require(holds, reason):
    if not holds:
        raise Wrong(reason)


def around(tiles, tile):
    row, column = tile
    return [near for near in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)) if near in tiles]


def depths_from(tiles, start):
    depths, reached = {start: 0}, [start]
    for tile in reached:
        for near in around(tiles, tile):
            if near not in depths:
                depths[near] = depths[tile] + 1
                reached.append(near)
    return depths


def open_tiles(rows):
    return {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol != "#"}


def read_numbers(lines, count):
    words = next(lines, [])
    require(len(words) == count and all(re.fullmatch(r"[+-]?[0-9]{1,18}", word) for word in words), "the output has the wrong form")
    return tuple(map(int, words))


def read_tiles(lines):
    [count] = read_numbers(lines, 1)
    require(count >= 0, "a count is negative")
    return [read_numbers(lines, 2) for _ in range(count)]


def keeps_to(tiles, start, goal, expanded, rank, revises):
    """Whether each tile was waiting with the lowest rank, and the search ended when it should."""
    waiting, done, heap = {start: (0, 0)}, set(), [(0, start)]
    for turn, tile in enumerate(expanded):
        if goal in done or tile not in waiting:
            return False
        while heap[0][1] in done:
            heapq.heappop(heap)
        own, steps = waiting.pop(tile)
        if heap[0][0] < own:
            return False
        done.add(tile)
        for near in around(tiles, tile):
            offer = rank(turn, steps + 1, abs(near[0] - goal[0]) + abs(near[1] - goal[1]))
            if near not in done and (near not in waiting or (revises and offer < waiting[near][0])):
                waiting[near] = (offer, steps + 1)
                heapq.heappush(heap, (offer, near))
    return goal in done or not waiting


RANKS = {
    "dfs": [lambda turn, steps, left: -turn],
    # The second stops as soon as the goal joins the queue.
    "bfs": [lambda turn, steps, left: steps, lambda turn, steps, left: steps if left else 0],
    "gbfs": [lambda turn, steps, left: left],
    "astar": [lambda turn, steps, left: steps + left],
}


def check_search(task, rows, lines):
    tiles = open_tiles(rows)
    start, goal = (next(tile for tile in tiles if tiles[tile] == end) for end in "SG")
    path, expanded = read_tiles(lines), read_tiles(lines)
    require(next(lines, None) is None, "the output has more lines than it announces")
    fewest = depths_from(tiles, start).get(goal)
    require(bool(path) == (fewest is not None), "a path must be given exactly when the goal can be reached")
    if path:
        require((path[0], path[-1]) == (start, goal), "the path must run from the start to the goal")
        require(all(b in around(tiles, a) for a, b in zip(path, path[1:])), "the path must take single steps over open tiles")
        require(len(set(path)) == len(path), "the path repeats a tile")
        require(task in ("dfs", "gbfs") or len(path) == fewest + 1, "the path is not a shortest one")
    if expanded[:2] == [start, start]:
        del expanded[0]
    ways = itertools.product(RANKS[task], (True, False))
    require(any(keeps_to(tiles, start, goal, expanded, *way) for way in ways), f"{task} cannot expand tiles in this order")
    require(set(path) <= set(expanded), "the path uses a tile that was never expanded")


def surprise(mean, values):
    """Chernoff's exponent for one draw, when `values` counts how many mazes have each value."""
    tilt = 0
    for halving in range(1, 31):
        slope = sum(times * (value - mean) * math.exp(tilt * (value - mean)) for value, times in values.items())
        tilt -= math.copysign(30, slope) / 2**halving
    return -math.log(sum(times * math.exp(tilt * (value - mean)) for value, times in values.items()) / sum(values.values()))


def check_uniform(width, height, cells, gaps, sample):
    candidates = (frozenset(cells.union(chosen)) for chosen in itertools.combinations(gaps, len(cells) - 1))
    mazes = [maze for maze in candidates if len(depths_from(maze, (1, 1))) == len(maze)]
    inner = {(r, c) for r, c in gaps if 1 < r < 2 * height - 1 and 1 < c < 2 * width - 1}
    features = [
        lambda maze: sum(len(around(maze, cell)) == 1 for cell in cells),
        lambda maze: len(maze & inner),
        *(lambda maze, gap=gap: int(gap in maze) for gap in gaps),
    ]
    size = sum(sample.values())
    measures = [(sample[maze], {1: 1, 0: len(mazes) - 1}) for maze in mazes]
    for feature in features:
        measures.append((sum(feature(maze) * times for maze, times in sample.items()), Counter(map(feature, mazes))))
    limit = math.log(2 * len(measures) / FALSE_ALARM)
    require(all(size * surprise(total / size, values) <= limit for total, values in measures), "the mazes are not equally likely")


def check_mazes(width, height, count, lines):
    rows = [" ".join(words) for words in lines]
    tall, wide = 2 * height + 1, 2 * width + 1
    require(len(rows) == count * tall and all(re.fullmatch("[#.]{%d}" % wide, row) for row in rows), "the output has the wrong form")
    inside = list(itertools.product(range(1, tall - 1), range(1, wide - 1)))
    cells = {(r, c) for r, c in inside if r % 2 and c % 2}
    gaps = {(r, c) for r, c in inside if (r + c) % 2}
    sample = Counter(frozenset(open_tiles(rows[at : at + tall])) for at in range(0, len(rows), tall))
    for maze in sample:
        require(cells <= maze <= cells | gaps, "a cell is walled up, or a wall of the lattice is open")
        require(len(depths_from(maze, (1, 1))) == len(maze) == 2 * len(cells) - 1, "a maze is not perfect")
    if len(cells) <= MAX_CELLS_TESTED:
        check_uniform(width, height, cells, gaps, sample)


def check(case_text, _answer_path, output):
    task, *words = case_text.split()
    lines = filter(None, map(WORD.findall, LINE_END.split(output)))
    if task == "wilson":
        check_mazes(*map(int, words[:3]), lines)
    else:
        check_search(task, words[2:], lines)


def main(case_path, answer_path, feedback, *_flags):
    output = sys.stdin.buffer.read().decode("utf-8-sig", "replace")
    try:
        check(Path(case_path).read_text(encoding="utf-8-sig"), Path(answer_path), output)
    except Wrong as fault:
        Path(feedback, "judgemessage.txt").write_text(f"{fault}"[:200] + "\n", encoding="utf-8")
        return 43
    return 42


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
