"""Huluwa, both tasks. In a battle the units act in rounds, by slot."""

import random
import re
import sys

MAPS = [
    ".c......f. c.......f. .g......f. c.......f. .c......f.",
    "....c...f. ...c....s. ..g....... .c......f. c.......f.",
    "........f. ..c....s.. cgc....... cccc....S. ..........",
    "..c..f..S. .c.c..f... c.g.c..f.. ..c...f.s. ..c..f....",
    "..c..f..s. .c.c.f.... g...c..S.. .c.c.s.... ..c.....f.",
]
SYMBOLS = "cccccccssSfffffg"
SIZES = {"c": (1, 1), "g": (1, 1), "f": (2, 1), "s": (2, 2), "S": (2, 2)}
# The chance that the first dies in a fight with the second.
RISK = {
    "cS": 0.7, "Sc": 0.15, "cs": 0.6, "sc": 0.1, "cf": 0.15, "fc": 0.8,
    "gS": 0.5, "Sg": 0.05, "gs": 0.1, "sg": 0.7, "gf": 0.7, "fg": 0.1,
}
HEADER = re.compile(r"-?\d+ ([0-4])")
ACTION = re.compile(r"-?\d+ (\d+) (-?\d+) (-1|0|1) (-1|0|1) (true|false) (true|false)")


def is_good(slot):
    return SYMBOLS[slot] in "cg"


def cells(slot, x, y):
    width, height = SIZES[SYMBOLS[slot]]
    return [(x + across, y + down) for across in range(width) for down in range(height)]


class Field:
    def __init__(self, level):
        self.places = {}
        self.grid = {}
        self.order = list(range(16))
        self.deaths = 0
        for y, row in enumerate(MAPS[level].split()):
            for x, symbol in enumerate(row):
                if symbol != ".":
                    self.put(next(s for s in range(16) if SYMBOLS[s] == symbol and s not in self.places), x, y)

    def put(self, slot, x, y):
        self.places[slot] = (x, y)
        self.grid.update((cell, slot) for cell in cells(slot, x, y))

    def lift(self, slot):
        for cell in cells(slot, *self.places.pop(slot)):
            del self.grid[cell]

    def look(self, slot, dx, dy):
        """The destination and the slot met there, or None for a step over both edges."""
        x, y = self.places[slot]
        width, height = SIZES[SYMBOLS[slot]]
        across, down = 0 <= x + dx <= 10 - width, 0 <= y + dy <= 5 - height
        if not (across or down):
            return None
        x, y = x + dx * across, y + dy * down
        met = (self.grid.get(cell, slot) for cell in cells(slot, x, y))
        return x, y, next((other for other in met if other != slot), None)

    def number(self, slot):
        return -1 if slot is None else self.order.index(slot)

    def play(self, line):
        """False, with nothing changed, if the line is illegal."""
        match = ACTION.fullmatch(line)
        if not match:
            return False
        a, b, dx, dy = map(int, match.groups()[:4])
        slot = self.order[a] if a < 16 else None
        seen = slot in self.places and self.look(slot, dx, dy)
        if not seen or self.number(seen[2]) != b:
            return False
        x, y, other = seen
        fallen = [unit for unit, flag in zip((slot, other), match.groups()[4:]) if flag == "true"]
        if fallen and (other is None or is_good(other) == is_good(slot)):
            return False
        if other is None:
            self.lift(slot)
            self.put(slot, x, y)
        for unit in fallen:
            self.lift(unit)
            self.order.remove(unit)
            self.order.insert(self.deaths, unit)
            self.deaths += 1
        return True

    def counts(self):
        good = sum(map(is_good, self.places))
        return good, len(self.places) - good


def replay(log):
    header = HEADER.fullmatch(log[0])
    if not header:
        return ["illegal line 1"]
    field = Field(int(header[1]))
    for number, line in enumerate(log[1:], 2):
        if not field.play(line):
            return [f"illegal line {number}"]
    good, evil = field.counts()
    result = "evil wins" if not good else "unfinished" if evil else "good wins"
    return [f"{result} {good} {evil}"] + [f"{SYMBOLS[s]} {x} {y}" for s, (x, y) in sorted(field.places.items())]


def battle(dice, log):
    field = Field(int(log[0].split()[1]))
    for line in log[1:]:
        field.play(line)
    slot = 0
    while all(field.counts()):
        slot = min((each for each in field.places if each > slot), default=min(field.places))
        dx, dy = dice.randint(-1, 1), dice.randint(-1, 1)
        seen = field.look(slot, dx, dy)
        if not seen:
            continue
        other = seen[2]
        pair = "" if other is None else SYMBOLS[slot] + SYMBOLS[other]
        flags = " ".join("true" if dice.random() < RISK.get(key, 0) else "false" for key in (pair, pair[::-1]))
        log.append(f"50 {field.number(slot)} {field.number(other)} {dx} {dy} {flags}")
        field.play(log[-1])
    return log


def main():
    lines = sys.stdin.read().splitlines()
    if lines[0].startswith("battle "):
        print("\n".join(battle(random.Random(int(lines[0].split()[1])), lines[1:])))
    else:
        print("\n".join(replay(lines)))


if __name__ == "__main__":
    main()
