"""Maze, with two mistakes: A* never revises a waiting tile, and mazes come from Kruskal's algorithm."""

import random
import sys

task, *words = sys.stdin.read().split()

if task == "wilson":
    width, height, count, seed = map(int, words)
    random.seed(seed)
    cells = [(row, column) for row in range(1, 2 * height, 2) for column in range(1, 2 * width, 2)]
    walls = [((r, c), (r, c - 2)) for r, c in cells if c > 1] + [((r, c), (r - 2, c)) for r, c in cells if r > 1]
    for _ in range(count):
        maze = [["#"] * (2 * width + 1) for _ in range(2 * height + 1)]
        for row, column in cells:
            maze[row][column] = "."
        groups = {cell: [cell] for cell in cells}
        random.shuffle(walls)
        for one, other in walls:
            if groups[one] is not groups[other]:
                maze[(one[0] + other[0]) // 2][(one[1] + other[1]) // 2] = "."
                small, large = sorted((groups[one], groups[other]), key=len)
                large += small
                for cell in small:
                    groups[cell] = large
        print("\n".join(map("".join, maze)))
else:
    where = {(r, c): symbol for r, line in enumerate(words[2:]) for c, symbol in enumerate(line)}
    ends = {symbol: tile for tile, symbol in where.items()}
    routes = {ends["S"]: [ends["S"]]}
    waiting, expanded = [ends["S"]], []

    def rank(tile):
        left = abs(tile[0] - ends["G"][0]) + abs(tile[1] - ends["G"][1])
        return left + len(routes[tile]) if task == "astar" else left

    while waiting and ends["G"] not in expanded[-1:]:
        r, c = waiting[-1] if task == "dfs" else waiting[0] if task == "bfs" else min(waiting, key=rank)
        waiting.remove((r, c))
        expanded.append((r, c))
        for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if where.get(near, "#") != "#" and near not in routes:
                routes[near] = routes[r, c] + [near]
                waiting.append(near)
    for listed in routes.get(ends["G"], []), expanded:
        print(len(listed), *(f"{r} {c}" for r, c in listed), sep="\n")
