"""Wrong on purpose, and only for `genetic`: no child ever mutates."""

import random
import sys

task, *lines = sys.stdin.read().splitlines()
if task == "genetic":
    (_, tries, seed), _, _, *population = [[int(word) for word in line.split()] for line in lines]
    random.seed(seed)
    weakest = min(range(3), key=lambda place: sum(population[place]))
    mother, father = population[:weakest] + population[weakest + 1 :]
    for _ in range(tries):
        cut = random.randint(0, 4)
        population[weakest] = father[:cut] + mother[cut:]
        for genes in population:
            print(*genes, sum(genes))
