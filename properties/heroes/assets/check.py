#!/usr/bin/env python3
"""Output validator for Heroes: check.py INPUT ANSWER FEEDBACK_DIR < OUTPUT. Exit 42 is right, and 43 wrong.

It needs Python 3 and nothing else. It judges by the rules, so it does not read the answer file.
It sees one test at a time, so on an open point it accepts any value that fits that test.
"""

import heapq
import math
import re
import sys
from pathlib import Path

# An export fills in the readings that were pinned.
PINNED_READINGS = {}

WIDTH, HEIGHT, LIMIT = 27, 21, 11
DIAGONAL_COSTS = {"eight": [1], "four": [math.inf], "eight-weighted": [1.4, math.sqrt(2)]}
TURNS = ["player-first", "computer-first", "merged"]
# Where a covering unit stands in the left army: its axis, its direction, and how far away it may be.
COVERS = {
    "adjacent": (0, 1, 1),
    "front": (0, 1, math.inf),
    "rear-adjacent": (0, -1, 1),
    "rear": (0, -1, math.inf),
    "column-end": (1, -1, math.inf),
    "column-end-flipped": (1, 1, math.inf),
    "column-lowest": (1, -1, math.inf),
    "column-highest": (1, 1, math.inf),
    "y-neighbour": (1, -1, 1),
    "y-neighbour-flipped": (1, 1, 1),
}
# The judge's idea of a space. Python's own differs.
SPACES = "\t\n\v\f\r \xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff" + "".join(map(chr, range(0x2000, 0x200B)))
GAP = re.compile(f"[{SPACES}]{{2,}}|[\t ]")


class Wrong(Exception):
    pass


def require(holds, reason):
    if not holds:
        raise Wrong(reason)


def rows_of(text):
    lines = (line.strip(SPACES) for line in text.split("\n"))
    return [tuple(GAP.split(line)) for line in lines if line]


def with_numbers(rows):
    return [tuple(int(word) if re.fullmatch("-?[0-9]{1,10}", word) else word for word in row) for row in rows]


def listed(rows, *kinds):
    require(rows and rows[0] == (str(len(rows) - 1),), "the first line must be the number of lines after it")
    items = with_numbers(rows[1:])
    require(all(tuple(map(type, item)) == kinds for item in items), "a line is not in the form of the answer")
    return items


def check_preset(case, rows, _reading):
    [budget], *offers = case
    units = listed(rows, str, int, int)
    counts = {name: sum(unit[0] == name for unit in units) for name, *_ in offers}
    left = budget - sum(counts[name] * cost for name, _, _, cost in offers)
    require(sum(counts.values()) == len(units), "a type is unknown")
    require(left >= 0, "the army costs more than the budget")
    require(max(counts.values()) <= LIMIT, "a type has more than 11 units")
    require(all(0 <= x < 3 and 0 <= y < HEIGHT for _, x, y in units), "a unit is outside the computer's columns")
    require(len({unit[1:] for unit in units}) == len(units), "two units share a cell")
    for name, health, attack, cost in offers:
        require(counts[name] == LIMIT or cost > left, f"one more {name} is affordable")
        for worse, its_health, its_attack, its_cost in offers:
            better = cost <= its_cost and attack * its_cost > its_attack * cost and health * its_cost > its_health * cost
            more = min(LIMIT - counts[name], (left + its_cost) // cost)
            gains = more * attack > its_attack and more * health >= its_health
            require(not (counts[worse] and better and gains), f"{worse} is bought in place of {name}")


def check_targets(case, rows, reading):
    [side], _, *units = case
    axis, sign, reach = COVERS[reading]
    if side == "right" and reading not in ("column-lowest", "column-highest"):
        sign = -sign
    living = [unit[:2] for unit in units if unit[2] == "alive"]

    def covers(other, place):
        return other[1 - axis] == place[1 - axis] and 1 <= sign * (other[axis] - place[axis]) <= reach

    def open_units(places):
        return sorted(unit for unit, place in zip(living, places) if not any(covers(other, place) for other in places))

    right = [open_units(living)]
    if reading.startswith("column-"):
        right.append(open_units([(x, index) for index, (x, _) in enumerate(living)]))
    require(sorted(listed(rows, int, int)) in right, "these are not the living units without cover")


def least_cost(start, goal, free, diagonal):
    done, frontier = set(), [(0, start)]
    while frontier:
        cost, (x, y) = heapq.heappop(frontier)
        if (x, y) == goal:
            return cost
        if (x, y) not in done:
            done.add((x, y))
            for near in free & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} - done:
                heapq.heappush(frontier, (cost + step_cost((x, y), near, diagonal), near))
    return math.inf


def step_cost(one, other, diagonal):
    return {(0, 1): 1, (1, 0): 1, (1, 1): diagonal}.get((abs(one[0] - other[0]), abs(one[1] - other[1])), math.inf)


def check_path(case, rows, reading):
    start, goal, _, *units = case
    cells = listed(rows, int, int)
    free = {(x, y) for x in range(WIDTH) for y in range(HEIGHT)} - {unit[:2] for unit in units if unit[2] == "alive"}
    least = {diagonal: least_cost(start, goal, free, diagonal) for diagonal in DIAGONAL_COSTS[reading]}
    if math.inf in least.values():
        return require(not cells, "there is no route")
    require(cells and (cells[0], cells[-1]) == (start, goal), "the route must run from the attacker to the target")
    require(free.issuperset(cells), "the route leaves the field, or crosses a living unit")
    steps = list(zip(cells, cells[1:]))
    is_shortest = any(sum(step_cost(*step, diagonal) for step in steps) <= least[diagonal] + 1e-9 for diagonal in least)
    require(is_shortest, "the route is not a shortest one, or takes a step that is not allowed")


class Battle:
    def __init__(self, case):
        (players, computers), *units = case
        names = [f"P{n + 1}" for n in range(players)] + [f"C{n + 1}" for n in range(computers)]
        self.health, self.attack, self.aim = (dict(zip(names, (unit[at] for unit in units))) for at in (1, 2, 5))

    def living(self):
        return [name for name, health in self.health.items() if health > 0]

    def is_on(self):
        return len({name[0] for name in self.living()}) == 2

    def strike(self, name):
        enemies, aim = [other for other in self.living() if other[0] != name[0]], self.aim[name]
        if aim == "self":
            return name
        if aim == "none" or not enemies:
            return "none"
        by_aim = {"weakest": min(enemies, key=self.health.get), "strongest": max(enemies, key=self.attack.get)}
        target = by_aim.get(aim, enemies[0 if aim == "first" else -1])
        self.health[target] -= self.attack[name]
        return target


def check_battle(case, rows, reading):
    battle, waiting, resting, unlogged = Battle(case), [], None, None
    require(rows and rows[-1] in [("end",), ("cutoff",)], "the last line must be end")
    for kind, *words in rows[:-1]:
        if kind == "log":
            require(words == unlogged, "a log line does not match the attack before it")
            unlogged = None
        elif kind == "change":
            require(words and battle.health.get(words[0], 1) <= 0 and words[-1] == "dead", "a unit changes outside an attack")
        else:
            require(kind == "attack" and len(words) == 2, "a line is not an event")
            require(unlogged is None or unlogged[1] == "none", "an attack is not logged")
            if not waiting:
                require(battle.is_on(), "a round starts after the battle is over")
                waiting, resting = battle.living(), "P" if reading == "computer-first" else "C"
            due = [name for name in waiting if reading == "merged" or name[0] != resting] or waiting
            name, target = unlogged = words
            require(name in due and battle.attack[name] == max(map(battle.attack.get, due)), f"{name} moves out of turn")
            require(battle.strike(name) == target, f"{name} has another target than {target}")
            waiting, resting = [other for other in waiting if other != name and battle.health[other] > 0], name[0]
    require(unlogged is None or unlogged[1] == "none", "an attack is not logged")
    is_stalemate = all(battle.aim[name] in ("none", "self") for name in battle.living())
    require(is_stalemate if battle.is_on() else rows[-1] == ("end",), "the battle does not end when it should")


TASKS = {
    "preset": (check_preset, None, [None]),
    "targets": (check_targets, "cover", COVERS),
    "path": (check_path, "moves", DIAGONAL_COSTS),
    "battle": (check_battle, "turns", TURNS),
}


def check(case_text, _answer_path, output):
    """An output that no reading accepts is told why it is wrong under the first."""
    [task], *case = with_numbers(rows_of(case_text))
    rows = [row for row in rows_of(output) if row[0] != "note" or len(row) == 1]
    check_task, point, values = TASKS[task]
    faults = []
    for value in [PINNED_READINGS[point]] if point in PINNED_READINGS else values:
        try:
            return check_task(case, rows, value)
        except Wrong as fault:
            faults.append(fault)
    raise faults[0]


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
