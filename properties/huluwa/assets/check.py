#!/usr/bin/env python3
"""Output validator for Huluwa: `check.py INPUT ANSWER FEEDBACK_DIR < OUTPUT` exits 42 for a right output, else 43.

A replay must equal the answer. A battle must keep the given log, be legal and be finished. One battle has too few
fights to test the chances of death.
"""

import os
import re
import sys

LEVELS = """
.c......f.  ....c...f.  ........f.  ..c..f..S.  ..c..f..s.
c.......f.  ...c....s.  ..c....s..  .c.c..f...  .c.c.f....
.g......f.  ..g.......  cgc.......  c.g.c..f..  g...c..S..
c.......f.  .c......f.  cccc....S.  ..c...f.s.  .c.c.s....
.c......f.  c.......f.  ..........  ..c..f....  ..c.....f.
""".split()
SLOTS = "cccccccssSfffffg"
GOOD = {0, 1, 2, 3, 4, 5, 6, 15}
NUMBER = re.compile(r"[+-]?[0-9]{1,15}")
FLAGS = {"true": True, "false": False}


class Wrong(Exception):
    pass


def need(condition, reason):
    if not condition:
        raise Wrong(reason)


def fields(words, numbers, flags):
    """Everything but the delay."""
    need(len(words) == numbers + flags, f"expected {numbers + flags} fields")
    need(all(NUMBER.fullmatch(word) for word in words[:numbers]), "expected a whole number")
    need(all(word in FLAGS for word in words[numbers:]), "expected true or false")
    return [int(word) for word in words[1:numbers]] + [FLAGS[word] for word in words[numbers:]]


def start(level):
    """The cells of each living slot, in the order of the scan."""
    living = {}
    for cell, symbol in enumerate("".join(LEVELS[level::5])):
        if symbol != ".":
            slot = SLOTS.index(symbol) + sum(SLOTS[each] == symbol for each in living)
            columns, rows = range(1 if slot in GOOD else 2), range(2 if symbol in "sS" else 1)
            living[slot] = [(cell % 10 + x, cell // 10 + y) for x in columns for y in rows]
    return living


def act(living, dead, a, b, dx, dy, a_died, b_died):
    order = dead + [slot for slot in range(16) if slot not in dead]
    need(0 <= a < 16 and order[a] in living, "a is not a living unit")
    need(abs(dx) <= 1 and abs(dy) <= 1, "the step is too long")
    actor = order[a]
    across = all(0 <= x + dx < 10 for x, _ in living[actor])
    down = all(0 <= y + dy < 5 for _, y in living[actor])
    need(across or down, "a step over both edges is never logged")
    target = [(x + dx * across, y + dy * down) for x, y in living[actor]]
    met = [slot for cell in target for slot in living if slot != actor and cell in living[slot]]
    need(b == (order.index(met[0]) if met else -1), "b is not the first unit at the destination")
    need(not (a_died or b_died) or (met and (met[0] in GOOD) != (actor in GOOD)), "a death without a fight")
    if not met:
        living[actor] = target
    for slot in [actor] * a_died + met[:1] * b_died:
        del living[slot]
        dead.append(slot)


def check_battle(given, output):
    given = [line.split() for line in given]
    written = [(number, line.split()) for number, line in enumerate(output.splitlines(), 1) if line.strip()]
    need(len(written) >= len(given), "the output must start with the given log")
    living, dead = start(int(given[0][1])), []
    for index, (number, words) in enumerate(written):
        shape = (5, 2) if index else (2, 0)
        try:
            values = fields(words, *shape)
            need(index >= len(given) or values == fields(given[index], *shape), "it differs from the given log")
            if index:
                act(living, dead, *values)
        except Wrong as fault:
            raise Wrong(f"line {number}: {fault}") from None
    need(len({slot in GOOD for slot in living}) < 2, "the battle is not finished")


def tidy(text):
    return [line.rstrip() for line in text.rstrip().split("\n")]


def main(input_path, answer_path, feedback):
    with open(input_path) as case, open(answer_path) as answer:
        lines, expected = case.read().splitlines(), answer.read()
    output = sys.stdin.buffer.read().decode("utf-8-sig", "replace")
    try:
        if lines[0].startswith("battle "):
            check_battle(lines[1:], output)
        else:
            need(tidy(output) == tidy(expected), f"expected the answer that starts `{tidy(expected)[0]}`")
    except Wrong as fault:
        with open(os.path.join(feedback, "judgemessage.txt"), "w") as message:
            print(fault, file=message)
        return 43
    return 42


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:4]))
