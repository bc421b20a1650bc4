#!/usr/bin/env python3
"""Output validator for Dungeon: check.py INPUT ANSWER FEEDBACK_DIR < OUTPUT. Exit 42 is right, and 43 wrong."""

import heapq
import math
import re
import sys
from pathlib import Path

# An export fills in the readings that were pinned.
PINNED_READINGS = {}

FOUR = PINNED_READINGS.get("neighbours") == "four"
MOVES = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if 0 < abs(down) + abs(right) <= 2 - FOUR]
# The distances, from the rows and columns to go, that never overstate what is left to pay.
METRICS = [
    math.hypot,
    lambda rows, columns: abs(rows - columns) + math.sqrt(2) * min(rows, columns),
    max,
    lambda rows, columns: 0,
] + [lambda rows, columns: rows + columns] * FOUR
ROUNDING = 1e-4
BAD_LUCK = 1e-12
# The judge's idea of a line and of a word. Python's own differs.
LINE_END = re.compile(r"\r\n?|\n")
WORD = re.compile(r"[^\t-\r \x1a\xa0\u200b\u3000\ufeff]+")


class Wrong(Exception):
    pass


def require(holds, reason):
    if not holds:
        raise Wrong(reason)


class Lines:
    def __init__(self, text):
        self.left = [words for words in map(WORD.findall, reversed(LINE_END.split(text))) if words]

    def numbers(self, count):
        require(self.left, "the output ends early")
        words = self.left.pop()
        is_fine = len(words) == count and all(re.fullmatch("[+-]?[0-9]{1,18}", word) for word in words)
        require(is_fine, f"expected a line of {count} whole number(s)")
        return tuple(map(int, words))

    def positions(self):
        [count] = self.numbers(1)
        require(count >= 0, "a list has a negative length")
        return [self.numbers(2) for _ in range(count)]

    def floor(self):
        rows, _ = self.numbers(2)
        cells = [(row, *cell) for row in range(rows) for cell in enumerate(self.left.pop()[0])]
        return {(row, column): int(digit) for row, column, digit in cells if digit != "1"}


def around(floor, cell):
    return [near for near in ((cell[0] + down, cell[1] + right) for down, right in MOVES) if near in floor]


def least_costs(floor, start):
    costs, waiting = {}, [(0, start)]
    while waiting:
        cost, cell = heapq.heappop(waiting)
        if cell not in costs:
            costs[cell] = cost
            for near in around(floor, cell):
                heapq.heappush(waiting, (cost + math.dist(cell, near), near))
    return costs


def check_path(floor, start, path, goals):
    if not path:
        require(not goals & least_costs(floor, start).keys(), "no path is given, but there is one")
        return
    require(path[0] == start, "the path does not start on the spectre")
    require(all(to in around(floor, at) for at, to in zip(path, path[1:])), "the path has a step that is no move")
    require(len(set(path)) == len(path), "the path repeats a cell")
    require([cell for cell in path if cell in goals] == path[-1:], "the path does not end on its first arrival")


def backtrack(case, output):
    floor = case.floor()
    for _ in range(*case.numbers(1)):
        route, *start = case.numbers(3)
        check_path(floor, tuple(start), output.positions(), {cell for cell in floor if floor[cell] == route})


def described_path(floor, start, player, closed, metric):
    """Where this order of closing leads without revision, or None if a cell is closed out of turn."""
    costs, parents, estimates = {start: 0}, {}, {start: 0}
    for cell in closed:
        if cell == player:
            break
        if estimates[cell] > min(estimates.values()) + ROUNDING:
            return None
        del estimates[cell]
        for near in around(floor, cell):
            if near not in costs:
                costs[near], parents[near] = costs[cell] + math.dist(cell, near), cell
                estimates[near] = costs[near] + metric(abs(near[0] - player[0]), abs(near[1] - player[1]))
    path = [player]
    while path[-1] in parents:
        path.append(parents[path[-1]])
    return path[::-1]


def astar(case, output):
    floor, start, player = case.floor(), case.numbers(2), case.numbers(2)
    path, closed = output.positions(), output.positions()
    check_path(floor, start, path, {player})
    require(closed or start == player, "the closed list is empty")
    opened = {start}
    for cell in closed:
        require(cell in opened, "a cell is closed that was never open")
        opened.update(around(floor, cell))
    require(len(set(closed)) == len(closed), "a cell is closed twice")
    require(set(path[:-1]) <= set(closed), "a cell of the path was never closed")
    if path and sum(map(math.dist, path, path[1:])) > least_costs(floor, start)[player] + ROUNDING:
        metrics = [] if PINNED_READINGS.get("astar") == "shortest" else METRICS
        is_faithful = any(described_path(floor, start, player, closed, metric) == path for metric in metrics)
        require(is_faithful, "the path is dearer than it may be")


def strangers(child, parents):
    return sum(value not in given for value, given in zip(child, zip(*parents)))


def could_be_born(child, parents, ranges, mutation):
    changed = strangers(child, parents)
    if PINNED_READINGS.get("crossover") == "one-point":
        crosses = [head[:cut] + tail[cut:] for head, tail in (parents, parents[::-1]) for cut in range(4)]
        changed = min(strangers(child, [cross]) for cross in crosses)
    return changed <= (mutation > 0) and all(least <= value <= most for value, (least, most) in zip(child, ranges))


def binomial_tail(most, tries, chance):
    return sum(math.comb(tries, hits) * chance**hits * (1 - chance) ** (tries - hits) for hits in range(most + 1))


def check_chance(children, parents, ranges, mutation):
    tries, chance = len(children), mutation / 100
    showing = sum(1 - len(set(given)) / (most - least + 1) for given, (least, most) in zip(zip(*parents), ranges)) / 4
    mutants = sum(strangers(child, parents) > 0 for child in children)
    require(binomial_tail(mutants, tries, chance * showing) >= BAD_LUCK, "far too few children mutate")
    require(binomial_tail(tries - mutants, tries, 1 - chance) >= BAD_LUCK, "far too many children mutate")
    if mutation == 0 and tries >= 41 and strangers(parents[0], parents[1:]) == 4:
        shares = {strangers(child, parents[:1]) for child in children}
        require(len(shares) > 1, "every child takes as many genes from the same parent")
    for gene, (least, most) in enumerate(ranges):
        if (1 - chance / 4 / (most - least + 1)) ** tries < BAD_LUCK / 8:
            seen = {genes[gene] for genes in [*parents, *children]}
            require({least, most} <= seen, "a gene never mutates to an end of its range")


def genetic(case, output):
    mutation, tries, _ = case.numbers(3)
    ranges = list(zip(case.numbers(4), case.numbers(4)))
    before = [case.numbers(4) for _ in range(3)]
    weakest = [place for place in range(3) if sum(before[place]) == min(map(sum, before))]
    children = []

    def without(population, place):
        return population[:place] + population[place + 1 :]

    for _ in range(tries):
        lines = [output.numbers(5) for _ in range(3)]
        require(all(sum(line[:4]) == line[4] for line in lines), "a fitness is not the sum of the genes")
        after = [line[:4] for line in lines]
        places = [place for place in weakest if without(after, place) == without(before, place)]
        require(places, "a spectre changed that had to stay")
        is_child = any(could_be_born(after[place], without(before, place), ranges, mutation) for place in places)
        require(is_child, "these parents cannot have this child")
        children.append(after[places[0]])
    if len(weakest) == 1:
        check_chance(children, without(before, weakest[0]), ranges, mutation)


def check(case_text, answer_path, printed):
    case, output = Lines(case_text), Lines(printed)
    [task] = case.left.pop()
    check_task = {"genetic": genetic, "backtrack": backtrack, "astar": astar}.get(task)
    if check_task:
        check_task(case, output)
    else:
        for words in reversed(Lines(answer_path.read_text(encoding="utf-8-sig")).left):
            require(output.numbers(len(words)) == tuple(map(int, words)), "a line differs from the answer")
    require(not output.left, "more follows the answer")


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
