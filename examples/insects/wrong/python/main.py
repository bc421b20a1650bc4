"""Wrong on purpose: it passes the five examples, but a killed insect stays in its starting cell."""

import os
import sys

# A cell is the complex number row + column * j.
STEPS = {
    "North": -1, "East": 1j, "South": 1, "West": -1j,
    "North-East": -1 + 1j, "South-East": 1 + 1j, "South-West": 1 - 1j, "North-West": -1 - 1j,
}
WAYS = {"Ant": slice(8), "Butterfly": slice(4), "Spider": slice(4, 8), "Grasshopper": slice(4)}


def answer(lines):
    d, n, m = (int(line[0]) for line in lines[:3])
    if not 4 <= d <= 1000:
        return ["Invalid board size"]
    if not 1 <= n <= 16:
        return ["Invalid number of insects"]
    if not 1 <= m <= 200:
        return ["Invalid number of food points"]

    def inside(cell):
        return 1 <= cell.real <= d and 1 <= cell.imag <= d

    board = {}
    for *what, x, y in lines[3:3 + n + m]:
        cell = complex(int(x), int(y))
        is_insect = len(board) < n
        if is_insect and what[0] not in ("Red", "Green", "Blue", "Yellow"):
            return ["Invalid insect color"]
        if is_insect and what[1] not in WAYS:
            return ["Invalid insect type"]
        if not inside(cell):
            return ["Invalid entity position"]
        if what in board.values():
            return ["Duplicate insects"]
        if cell in board:
            return ["Two entities in the same position"]
        board[cell] = what if is_insect else int(what[0])

    def ray(cell, step):
        while inside(cell + step):
            cell += step
            if cell in board:
                yield cell

    results = []
    for start in list(board)[:n]:
        color, kind = board[start]
        jump = 2 if kind == "Grasshopper" else 1
        rays = {way: list(ray(start, STEPS[way] * jump)) for way in list(STEPS)[WAYS[kind]]}
        way = max(rays, key=lambda name: sum(board[cell] for cell in rays[name] if isinstance(board[cell], int)))
        eaten = 0
        for cell in rays[way]:
            if isinstance(board[cell], int):
                eaten += board.pop(cell)
            elif board[cell][0] != color:
                break
        else:
            # The mistake: only an insect that reaches the edge is taken off the board.
            del board[start]
        results.append(f"{color} {kind} {way} {eaten}")
    return results


if os.path.exists("input.txt"):
    sys.stdin, sys.stdout = open("input.txt"), open("output.txt", "w")
print("\n".join(answer([line.split() for line in sys.stdin if line.strip()])), flush=True)
