"""Maze, all five tasks. Tiles are marked when they leave the frontier, and ties go by position."""

import heapq
import random
import sys

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def search(task, rows):
    tiles = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol != "#"}
    start, goal = (next(tile for tile in tiles if tiles[tile] == end) for end in "SG")
    parents = {}

    def rank(tile, steps):
        distance = abs(tile[0] - goal[0]) + abs(tile[1] - goal[1])
        return {"dfs": -len(parents), "bfs": steps, "gbfs": distance, "astar": steps + distance}[task]

    frontier = [(0, start, 0, None)]
    while frontier and goal not in parents:
        _, tile, steps, parent = heapq.heappop(frontier)
        if tile in parents:
            continue
        parents[tile] = parent
        for down, right in STEPS:
            near = (tile[0] + down, tile[1] + right)
            if near in tiles and near not in parents:
                heapq.heappush(frontier, (rank(near, steps + 1), near, steps + 1, tile))

    path = [goal] if goal in parents else []
    while path and path[-1] != start:
        path.append(parents[path[-1]])
    for listed in (path[::-1], parents):
        print(len(listed))
        for row, column in listed:
            print(row, column)


def generate(width, height, count, seed):
    chance = random.Random(seed)
    columns = 2 * width + 2  # with the line feed
    cells = {row * columns + column for row in range(1, 2 * height, 2) for column in range(1, 2 * width, 2)}
    beside = {
        cell: [near for near in (cell - 2 * columns, cell + 2, cell + 2 * columns, cell - 2) if near in cells]
        for cell in cells
    }
    for _ in range(count):
        maze = list(("#" * (columns - 1) + "\n") * (2 * height + 1))
        maze[columns + 1] = "."
        exits = {}
        for first in cells:
            cell = first
            while maze[cell] == "#":
                exits[cell] = chance.choice(beside[cell])
                cell = exits[cell]
            cell = first
            while maze[cell] == "#":
                maze[cell] = maze[(cell + exits[cell]) // 2] = "."
                cell = exits[cell]
        sys.stdout.write("".join(maze))


def main():
    task, *words = sys.stdin.read().split()
    if task == "wilson":
        generate(*map(int, words))
    else:
        search(task, words[2:])


main()
