"""A right program for all five tasks. Its A* is the one that the assignment describes, so not always cheapest."""

import heapq
import math
import random
import sys

COMPASS = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]
words = iter(sys.stdin.read().split())


def numbers(count):
    return tuple(int(next(words)) for _ in range(count))


def read_floor():
    """The digit of every cell that is not a wall."""
    rows, _ = numbers(2)
    return {
        (row, column): int(digit)
        for row in range(rows)
        for column, digit in enumerate(next(words))
        if digit != "1"
    }


def around(floor, cell):
    near = [(cell[0] + down, cell[1] + right) for right in (-1, 0, 1) for down in (-1, 0, 1)]
    return [other for other in near if other in floor and other != cell]


def print_list(cells):
    print(len(cells))
    for cell in cells:
        print(*cell)


def path_to(cell, parents):
    path = []
    while cell in parents:
        path.append(cell)
        cell = parents[cell]
    return path[::-1]


def sight():
    floor = read_floor()
    row, column, draw = numbers(3)
    down, right = COMPASS[draw % 8]
    line = []
    while len(line) < 5 and (row, column) in floor:
        line.append((row, column))
        row, column = row + down, column + right
    print_list(line)


def genetic():
    mutation, tries, seed = numbers(3)
    lows, highs = numbers(4), numbers(4)
    population = [numbers(4) for _ in range(3)]
    random.seed(seed)
    for _ in range(tries):
        removed, *survivors = sorted(random.sample(range(3), 3), key=lambda place: sum(population[place]))
        father, mother = (population[place] for place in random.sample(survivors, 2))
        cut = random.randint(0, 4)
        child = list(father[:cut] + mother[cut:])
        if random.randrange(100) < mutation:
            gene = random.randrange(4)
            child[gene] = random.randint(lows[gene], highs[gene])
        for place, old in enumerate(population):
            genes = child if place == removed else old
            print(*genes, sum(genes))


def way_back(floor, route, start):
    parents = {start: None}
    stack = [start]
    while stack:
        cell = stack.pop()
        if floor[cell] == route:
            return path_to(cell, parents)
        for other in around(floor, cell):
            if other not in parents:
                parents[other] = cell
                stack.append(other)
    return []


def backtrack():
    floor = read_floor()
    for _ in range(*numbers(1)):
        print_list(way_back(floor, *numbers(1), numbers(2)))


def astar():
    floor = read_floor()
    start, player = numbers(2), numbers(2)
    parents = {start: None}
    waiting = [(0, start, 0)]
    closed = []
    while waiting and player not in parents:
        _, cell, cost = heapq.heappop(waiting)
        closed.append(cell)
        for other in around(floor, cell):
            if other not in parents:
                parents[other] = cell
                further = cost + math.dist(cell, other)
                heapq.heappush(waiting, (further + math.dist(other, player), other, further))
    print_list(path_to(player, parents))
    print_list(closed)


def breadcrumbs():
    read_floor()
    spectre = numbers(2)
    index, length = numbers(2)
    trail = [numbers(2) for _ in range(length)]
    under = [entry for entry in range(max(index, 0), length) if trail[entry] == spectre]
    if under:
        index = under[-1]
        spectre = trail[min(index + 1, length - 1)]
    print(index)
    print(*spectre)


{task.__name__: task for task in (sight, genetic, backtrack, astar, breadcrumbs)}[next(words)]()
