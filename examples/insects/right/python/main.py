"""A right solution of Insects."""

import os
import sys

COLOURS = ("Red", "Green", "Blue", "Yellow")
# In the order that settles ties.
STRAIGHT = [("North", -1, 0), ("East", 0, 1), ("South", 1, 0), ("West", 0, -1)]
DIAGONAL = [("North-East", -1, 1), ("South-East", 1, 1), ("South-West", 1, -1), ("North-West", -1, -1)]
MOVES = {
    "Ant": STRAIGHT + DIAGONAL,
    "Butterfly": STRAIGHT,
    "Spider": DIAGONAL,
    "Grasshopper": [(name, 2 * down, 2 * right) for name, down, right in STRAIGHT],
}


class InvalidInput(Exception):
    pass


def require(condition, message):
    if not condition:
        raise InvalidInput(message)


class Game:
    def __init__(self, text):
        words = iter(text.split())
        self.side = int(next(words))
        require(4 <= self.side <= 1000, "Invalid board size")
        insect_count = int(next(words))
        require(1 <= insect_count <= 16, "Invalid number of insects")
        food_count = int(next(words))
        require(1 <= food_count <= 200, "Invalid number of food points")

        self.insects = {}
        self.food = {}
        for _ in range(insect_count):
            colour, kind = next(words), next(words)
            require(colour in COLOURS, "Invalid insect color")
            require(kind in MOVES, "Invalid insect type")
            cell = self.read_cell(words)
            require((colour, kind) not in self.insects.values(), "Duplicate insects")
            self.place(self.insects, cell, (colour, kind))
        for _ in range(food_count):
            amount = int(next(words))
            self.place(self.food, self.read_cell(words), amount)

    def read_cell(self, words):
        row, column = int(next(words)), int(next(words))
        require(self.on_board(row, column), "Invalid entity position")
        return row, column

    def place(self, layer, cell, content):
        require(cell not in self.insects and cell not in self.food, "Two entities in the same position")
        layer[cell] = content

    def on_board(self, row, column):
        return 1 <= row <= self.side and 1 <= column <= self.side

    def path(self, start, move):
        _, down, right = move
        row, column = start[0] + down, start[1] + right
        while self.on_board(row, column):
            yield row, column
            row, column = row + down, column + right

    def take_turn(self, start):
        colour, kind = self.insects.pop(start)
        # Of equal sums, max keeps the first.
        best = max(MOVES[kind], key=lambda move: sum(self.food.get(cell, 0) for cell in self.path(start, move)))
        eaten = 0
        for cell in self.path(start, best):
            if cell in self.insects and self.insects[cell][0] != colour:
                break
            eaten += self.food.pop(cell, 0)
        return f"{colour} {kind} {best[0]} {eaten}\n"


def solve(text):
    try:
        game = Game(text)
    except InvalidInput as error:
        return f"{error}\n"
    return "".join(game.take_turn(start) for start in list(game.insects))


# A contest judge offers no input.txt, and uses the standard streams.
if os.path.exists("input.txt"):
    with open("input.txt") as source, open("output.txt", "w") as target:
        target.write(solve(source.read()))
else:
    sys.stdout.write(solve(sys.stdin.read()))
