"""Heroes, under the engine's readings. It buys the exact optimum, and breaks ties by the later unit."""

import sys
from collections import deque
from itertools import product


def counted(rows):
    return [str(len(rows))] + [" ".join(map(str, row)) for row in rows]


def preset(lines):
    [budget], *offers = lines
    *tried, (_, _, _, last_cost) = offers
    best = (-1,)
    for counts in product(*(range(min(11, budget // offer[3]) + 1) for offer in tried)):
        left = budget - sum(count * offer[3] for count, offer in zip(counts, tried))
        if left >= 0:
            counts += (min(11, left // last_cost),)
            attack, health = (sum(count * offer[at] for count, offer in zip(counts, offers)) for at in (2, 1))
            best = max(best, (attack, health, counts))
    names = [offer[0] for count, offer in zip(best[2], offers) for _ in range(count)]
    return counted([(name, 2 - index % 3, index // 3) for index, name in enumerate(names)])


def targets(lines):
    [side], _, *units = lines
    living = {(x, y) for x, y, state in units if state == "alive"}
    ahead = 1 if side == "left" else -1
    return counted(sorted((x, y) for x, y in living if (x + ahead, y) not in living))


def path(lines):
    start, goal, _, *units = lines
    # Searching from the target leaves each cell pointing the way there.
    onward = {(x, y): None for x, y, state in units if state == "alive"}
    onward[goal] = None
    queue = deque([goal])
    while queue and start not in onward:
        x, y = queue.popleft()
        for cell in product(range(max(x - 1, 0), min(x + 2, 27)), range(max(y - 1, 0), min(y + 2, 21))):
            if cell not in onward:
                onward[cell] = (x, y)
                queue.append(cell)
    cells = [start] if start in onward else []
    while cells and cells[-1] != goal:
        cells.append(onward[cells[-1]])
    return counted(cells)


class Unit:
    def __init__(self, name, line):
        self.name = name
        _, self.health, self.attack, _, _, self.aim = line

    def target(self, enemies):
        return {
            "first": enemies[0],
            "last": enemies[-1],
            "weakest": min(enemies, key=lambda unit: unit.health),
            "strongest": max(enemies, key=lambda unit: unit.attack),
            "self": self,
        }.get(self.aim)


def battle(lines):
    (players, _), *rest = lines
    armies = [
        [Unit(f"{letter}{index + 1}", line) for index, line in enumerate(army)]
        for letter, army in (("P", rest[:players]), ("C", rest[players:]))
    ]
    events, any_hit = [], True
    while any_hit:
        any_hit, side = False, 0
        queues = [sorted(army, key=lambda unit: unit.attack) for army in armies]
        while any(queues) and all(armies):
            if queues[side]:
                unit = queues[side].pop()
                target = unit.target(armies[1 - side])
                pair = f"{unit.name} {target.name if target else 'none'}"
                events += [f"attack {pair}", f"log {pair}"]
                if target and target is not unit:
                    any_hit = True
                    target.health -= unit.attack
                    for units in (armies, queues):
                        units[1 - side] = [other for other in units[1 - side] if other.health > 0]
            side = 1 - side
    return events + ["end"]


def main():
    rows = [tuple(int(word) if word.isdigit() else word for word in line.split()) for line in sys.stdin]
    [task], *lines = rows
    print("\n".join({"preset": preset, "targets": targets, "path": path, "battle": battle}[task](lines)))


main()
