#!/usr/bin/env python3
"""Output validator: INPUT ANSWER FEEDBACK_DIR/ < OUTPUT. Exit 42 for a right answer, else 43.

It compares as Antlion does under RULES, which come from the assignment's description.
"""

import json
import re
import sys
import unicodedata
from collections import namedtuple
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path

RULES = json.loads("@DATA@")

SPACES, LABELS = RULES["spaces"], set(RULES["labels"])
MAX_DIGITS, SURE = 400, 1e-12
# It reads the shape of a text, in which a stands for a letter, e for itself and m for an accent.
TOKEN = re.compile(
    r"( *)(?:((?:(?<![ae0-9])-)?(?:(?<![0-9]\.)[0-9]+\.[0-9]+(?!\.?[0-9])|[0-9]+)(?:e[-+]?[0-9]+)?)"
    r"""|[aem]+|[.,:;!?=>()\[\]"']|(?:(?!-[0-9])[^ aem0-9.,:;!?=>()\[\]"'])+|-)"""
)
Token = namedtuple("Token", "gap text is_number")


@lru_cache(maxsize=None)
def shape_of(character):
    if character in SPACES:
        return " "
    return "e" if character in "eE" else {"L": "a", "M": "m"}.get(unicodedata.category(character)[0], character)


def plain(text):
    if RULES["compare"] == "exact":
        return text.replace("\r\n", "\n")
    return "\n".join(line.rstrip(SPACES) for line in text.split("\n")).rstrip(SPACES)


def tokens_of(text):
    for found in TOKEN.finditer("".join(map(shape_of, text)).rstrip(" ")):
        yield Token(text[found.start() : found.end(1)], text[found.end(1) : found.end()], bool(found[2]))


def places_in(numeral):
    return len(numeral.partition(".")[2])


def units_of(numeral, places):
    whole, _, fraction = numeral.partition(".")
    return int(whole + fraction.ljust(places, "0"))


def is_within(actual, expected, absolute, relative):
    return abs(float(actual) - float(expected)) <= max(absolute, relative * abs(float(expected))) * (1 + 1e-9)


def same_number(actual, expected):
    tolerance, free = RULES["tolerance"], RULES.get("freePlaces")
    if actual == expected or tolerance == "none":
        return actual == expected
    if tolerance != "last place":
        return is_within(actual, expected, tolerance.get("absolute", 0), tolerance.get("relative", 0))
    if not re.search("[.eE]", expected):
        return len({re.sub(r"^-(?=[0.]+\Z)", "", each) for each in (actual, expected)}) == 1
    if free is None and places_in(actual) != places_in(expected):
        return False
    if all(len(each) < MAX_DIGITS and "e" not in each.lower() for each in (actual, expected)):
        places = max(free or 0, places_in(expected))
        most = max(places, places_in(actual))
        if abs(units_of(actual, most) - units_of(expected, most)) <= 10 ** (most - places):
            return True
    return is_within(actual, expected, 0, SURE)


def is_same(actual, expected):
    one, other = (each.text.lower() if RULES["case"] == "ignored" else each.text for each in (actual, expected))
    return same_number(one, other) if actual.is_number and expected.is_number else one == other


def difference(output, answer):
    before = None
    for actual, expected in zip_longest(tokens_of(output), tokens_of(answer)):
        if not (actual and expected and is_same(actual, expected)):
            wanted, given = (ascii(each.text[:40]) if each else "the end" for each in (expected, actual))
            return f"expected {wanted}, not {given}"
        if RULES["compare"] == "words":
            is_spaced = not before or bool(actual.gap) == bool(expected.gap) or LABELS & {before.text, expected.text}
        else:
            is_spaced = actual.gap == expected.gap
        if not is_spaced:
            return f"the spacing differs before {ascii(expected.text[:40])}"
        before = expected
    if len({each[len(each.rstrip(SPACES)) :] for each in (output, answer)}) > 1:
        return "the spacing differs at the end"
    return None


def main(_, answer, feedback, *flags):
    printed, wanted = (each.decode("utf-8", "replace") for each in (sys.stdin.buffer.read(), Path(answer).read_bytes()))
    found = difference(plain(printed), plain(wanted))
    if found:
        Path(feedback, "judgemessage.txt").write_text(found + "\n")
    return 43 if found else 42


sys.exit(main(*sys.argv[1:]))
