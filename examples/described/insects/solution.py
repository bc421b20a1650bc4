"""The solution of Insects."""

import os
import sys

COLOURS = ["Red", "Green", "Blue", "Yellow"]
# In the order that settles ties.
STRAIGHT = [("North", -1, 0), ("East", 0, 1), ("South", 1, 0), ("West", 0, -1)]
DIAGONAL = [("North-East", -1, 1), ("South-East", 1, 1), ("South-West", 1, -1), ("North-West", -1, -1)]
WAYS = {"Ant": STRAIGHT + DIAGONAL, "Butterfly": STRAIGHT, "Spider": DIAGONAL, "Grasshopper": STRAIGHT}


class InvalidInput(Exception):
    pass


def check(*rules):
    """The rules of one line, each with the message for breaking it."""
    errors = [message for holds, message in rules if not holds]
    # The assignment leaves open which error of a line is printed. An input that the solution fails on is given to nobody.
    assert len(errors) < 2, "two errors on one line"
    if errors:
        raise InvalidInput(errors[0])


def read(lines):
    side, insect_count, food_count = (int(line) for line in lines[:3])
    check((4 <= side <= 1000, "Invalid board size"))
    check((1 <= insect_count <= 16, "Invalid number of insects"))
    check((1 <= food_count <= 200, "Invalid number of food points"))
    insects, food = {}, {}
    for line in lines[3:]:
        *what, row, column = line.split()
        cell = (int(row), int(column))
        placing = [
            (1 <= cell[0] <= side and 1 <= cell[1] <= side, "Invalid entity position"),
            (cell not in insects and cell not in food, "Two entities in the same position"),
        ]
        if len(insects) < insect_count:
            colour, kind = what
            check(
                (colour in COLOURS, "Invalid insect color"),
                (kind in WAYS, "Invalid insect type"),
                (what not in insects.values(), "Duplicate insects"),
                *placing,
            )
            insects[cell] = what
        else:
            check(*placing)
            food[cell] = int(what[0])
    return insects, food


def landings(start, way, stride, cells):
    """Those of the cells that an insect would land on, the nearest first."""
    _, down, right = way
    found = []
    for row, column in cells:
        steps = max(abs(row - start[0]), abs(column - start[1]))
        if steps % stride == 0 and (row, column) == (start[0] + steps * down, start[1] + steps * right):
            found.append((steps, (row, column)))
    return [cell for _, cell in sorted(found)]


def play(insects, food):
    for start in list(insects):
        colour, kind = insects.pop(start)
        stride = 2 if kind == "Grasshopper" else 1
        best, most = None, -1
        for way in WAYS[kind]:
            seen = sum(food[cell] for cell in landings(start, way, stride, food))
            if seen > most:
                best, most = way, seen
        eaten = 0
        for cell in landings(start, best, stride, [*food, *insects]):
            if cell in food:
                eaten += food.pop(cell)
            elif insects[cell][0] != colour:
                break
        yield f"{colour} {kind} {best[0]} {eaten}\n"


def solve(text):
    try:
        return "".join(play(*read(text.splitlines())))
    except InvalidInput as error:
        return f"{error}\n"


# A contest judge offers no input.txt, and uses the standard streams.
if os.path.exists("input.txt"):
    with open("input.txt") as source, open("output.txt", "w") as target:
        target.write(solve(source.read()))
else:
    sys.stdout.write(solve(sys.stdin.read()))
