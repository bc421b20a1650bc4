"""Heroes, with one mistake in each task."""

import sys


def show(rows):
    print(len(rows))
    for row in rows:
        print(*row)


def preset(budget, *offers):
    left, army = budget[0], []
    for name, _, _, cost in sorted(offers, key=lambda offer: -offer[2] / offer[3]):
        # Mistake: this allows 12 of a type.
        for _ in range(min(12, left // cost)):
            left -= cost
            army.append((name, len(army) % 3, len(army) // 3))
    show(army)


def targets(_side, _count, *units):
    living = [unit[:2] for unit in units if unit[2] == "alive"]
    # Mistake: the front of the right army is at the lower x.
    show([(x, y) for x, y in living if (x + 1, y) not in living])


def path(start, goal, _count, *units):
    # Mistake: the dead should not block.
    seen = {unit[:2] for unit in units} | {start}
    ways = [[start]]
    for way in ways:
        x, y = way[-1]
        if (x, y) == goal:
            return show(way)
        for cell in [(x + dx, y + dy) for dy in (1, 0, -1) for dx in (1, 0, -1)]:
            if cell not in seen and 0 <= cell[0] < 27 and 0 <= cell[1] < 21:
                seen.add(cell)
                ways.append(way + [cell])
    show([])


def battle(sizes, *units):
    names = [f"{letter}{number + 1}" for letter, size in zip("PC", sizes) for number in range(size)]
    health, attack, aim = ({name: unit[at] for name, unit in zip(names, units)} for at in (1, 2, 5))

    def living(letter):
        return [name for name in names if name[0] == letter and health[name] > 0]

    while living("P") and living("C") and any(aim[name] not in ("none", "self") for name in living("P") + living("C")):
        # Mistake: the queues are made once a round, and those who die in it still attack.
        queues = [sorted(living(letter), key=attack.get, reverse=True) for letter in "PC"]
        for name in [queue[turn] for turn in range(len(names)) for queue in queues if turn < len(queue)]:
            enemies = living("C" if name[0] == "P" else "P")
            target = name if aim[name] == "self" else "none"
            if enemies and aim[name] not in ("none", "self"):
                keys = {"weakest": health.get, "strongest": lambda enemy: -attack[enemy]}
                target = enemies[-1] if aim[name] == "last" else min(enemies, key=keys.get(aim[name], enemies.index))
                health[target] -= attack[name]
            print("attack", name, target)
            print("log", name, target)
    print("end")


rows = [tuple(int(word) if word.isdigit() else word for word in line.split()) for line in sys.stdin]
{"preset": preset, "targets": targets, "path": path, "battle": battle}[rows[0][0]](*rows[1:])
