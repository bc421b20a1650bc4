#!/usr/bin/env python3
"""Output validator for Huluwa: check.py INPUT ANSWER FEEDBACK_DIR < OUTPUT. Exit 42 is right, and 43 wrong.

A replay must equal the answer. A battle must keep the given log, be legal and be finished. One battle has too few
fights to test the chances of death.
"""

import re
import sys
from pathlib import Path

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
# The judge's idea of a line and of a word. Python's own differs.
LINE_END = re.compile(r"\r\n?|\n")
WORD = re.compile(r"[^\t-\r \x1a\xa0\u200b\u3000\ufeff]+")
TRAILING = "\t\n\v\f\r \xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff" + "".join(map(chr, range(0x2000, 0x200B)))


class Wrong(Exception):
    pass


def require(holds, reason):
    if not holds:
        raise Wrong(reason)


def fields(words, numbers, flags):
    """Everything but the delay."""
    require(len(words) == numbers + flags, f"expected {numbers + flags} fields")
    require(all(NUMBER.fullmatch(word) for word in words[:numbers]), "expected a whole number")
    require(all(word in FLAGS for word in words[numbers:]), "expected true or false")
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
    require(0 <= a < 16 and order[a] in living, "a is not a living unit")
    require(abs(dx) <= 1 and abs(dy) <= 1, "the step is too long")
    actor = order[a]
    across = all(0 <= x + dx < 10 for x, _ in living[actor])
    down = all(0 <= y + dy < 5 for _, y in living[actor])
    require(across or down, "a step over both edges is never logged")
    target = [(x + dx * across, y + dy * down) for x, y in living[actor]]
    met = [slot for cell in target for slot in living if slot != actor and cell in living[slot]]
    require(b == (order.index(met[0]) if met else -1), "b is not the first unit at the destination")
    require(not (a_died or b_died) or (met and (met[0] in GOOD) != (actor in GOOD)), "a death without a fight")
    if not met:
        living[actor] = target
    for slot in [actor] * a_died + met[:1] * b_died:
        del living[slot]
        dead.append(slot)


def check_battle(given, output):
    given = [line.split() for line in given]
    written = [(number, words) for number, words in enumerate(map(WORD.findall, LINE_END.split(output)), 1) if words]
    require(len(written) >= len(given), "the output must start with the given log")
    living, dead = start(int(given[0][1])), []
    for index, (number, words) in enumerate(written):
        shape = (5, 2) if index else (2, 0)
        try:
            values = fields(words, *shape)
            require(index >= len(given) or values == fields(given[index], *shape), "it differs from the given log")
            if index:
                act(living, dead, *values)
        except Wrong as fault:
            raise Wrong(f"line {number}: {fault}") from None
    require(len({slot in GOOD for slot in living}) < 2, "the battle is not finished")


def tidy(text):
    return [line.rstrip(TRAILING) for line in text.rstrip(TRAILING).split("\n")]


def check(case_text, answer_path, output):
    first, *log = case_text.splitlines()
    if first.startswith("battle "):
        check_battle(log, output)
    else:
        expected = tidy(answer_path.read_text(encoding="utf-8-sig"))
        require(tidy(output) == expected, f"expected the answer that starts `{expected[0]}`")


def main(case_path, answer_path, feedback, *_flags):
    output = sys.stdin.buffer.read().decode("utf-8-sig", "replace")
    try:
        check(Path(case_path).read_text(encoding="utf-8-sig"), Path(answer_path), output)
    except Wrong as fault:
        Path(feedback, "judgemessage.txt").write_text(f"{fault}"[:200] + "\n", encoding="utf-8")
        return 43
    return 42


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
