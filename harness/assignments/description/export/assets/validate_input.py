#!/usr/bin/env python3
"""Input validator: exit 42 when standard input fits the assignment's description to the byte, else 43.

FORMAT is the description as data. The rest walks it as Antlion's own parser does, and then minds the spacing.
"""

import hashlib
import json
import math
import operator
import re
import sys
from collections import Counter, defaultdict
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import reduce

FORMAT = json.loads("@DATA@")

FIELDS, HOMES = FORMAT["fields"], FORMAT["homes"]
SPACES = FORMAT["spaces"]
NUMERAL = re.compile(r"(?!-[0.]*\Z)-?(0|[1-9][0-9]*)(\.[0-9]+)?")
MAX_DIGITS, MAX_POWER_BITS, SLACK = 1300, 4096, 1e-9


class Invalid(Exception):
    pass


# Values. None is what cannot be told: a value that is invalid or absent, or a division by zero.


def decimal(value):
    try:
        return float(value)
    except (ValueError, OverflowError):
        return math.nan


def shown(value):
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value).lower() if isinstance(value, bool) else str(value)


def compare(one, other):
    if isinstance(one, float) or isinstance(other, float):
        gap = decimal(one) - decimal(other)
        return 0 if abs(gap) <= SLACK else gap
    if type(one) is not type(other):
        one, other = shown(one), shown(other)
    return (one > other) - (one < other)


def arithmetic(whole, inexact=None):
    def apply(a, b):
        try:
            if type(a) is int and type(b) is int:
                return whole(a, b)
            result = (inexact or whole)(decimal(a), decimal(b))
            return result if math.isfinite(result) else None
        except (ArithmeticError, ValueError):
            return None

    return apply


def power(a, b):
    return None if b < 0 or b * len(format(a, "b")) > MAX_POWER_BITS else a**b


def extreme(sign):
    return lambda *values: reduce(lambda best, each: each if sign * compare(each, best) > 0 else best, values)


def comparison(holds):
    return lambda a, b: holds(compare(a, b), 0)


OPERATORS = {
    "=": comparison(operator.eq),
    "!=": comparison(operator.ne),
    "<": comparison(operator.lt),
    "<=": comparison(operator.le),
    ">": comparison(operator.gt),
    ">=": comparison(operator.ge),
    "+": arithmetic(operator.add),
    "-": arithmetic(operator.sub),
    "*": arithmetic(operator.mul),
    "/": arithmetic(operator.floordiv, operator.truediv),
    "%": arithmetic(operator.mod, lambda a, b: math.fmod(math.fmod(a, b) + b, b)),
    "^": arithmetic(power, math.pow),
    "not": operator.not_,
    "abs": lambda a: abs(a if type(a) is int else decimal(a)),
    "min": extreme(-1),
    "max": extreme(1),
    "length": lambda text: len(shown(text)),
    "contains": lambda text, part: shown(part) in shown(text),
    "different": lambda *values: all(compare(a, b) != 0 for at, a in enumerate(values) for b in values[:at]),
}


def is_connected(edges, vertices):
    parents = {}

    def root(vertex):
        while vertex in parents:
            parents[vertex] = parents.get(parents[vertex], parents[vertex])
            vertex = parents[vertex]
        return vertex

    for start, end in edges:
        start, end = root(start), root(end)
        if start != end:
            parents[start] = end
    return len(parents) >= vertices - 1


def is_acyclic(edges, _):
    leaving, waiting = defaultdict(list), Counter(end for _, end in edges)
    for start, end in edges:
        leaving[start].append(end)
    reached = [end for start, end in edges if not waiting[start]]
    for end in reached:
        waiting[end] -= 1
        if not waiting[end]:
            reached.extend(leaving[end])
    return len(reached) == len(edges)


GRAPHS = {
    "tree": lambda edges, vertices: len(edges) == vertices - 1 and is_connected(edges, vertices),
    "connected": is_connected,
    "simple": lambda edges, _: len({frozenset(edge) for edge in edges if edge[0] != edge[1]}) == len(edges),
    "acyclic": is_acyclic,
}
ORDERS = {"sorted": 1, "descending": -1}


class Frame:
    """One round of a row or loop, or the whole input."""

    __slots__ = ("parent", "loop", "index", "depth", "texts", "rounds")

    def __init__(self, parent=None, loop=None, index=1):
        self.parent, self.loop, self.index = parent, loop, index
        self.depth = parent.depth + 1 if parent else 0
        self.texts, self.rounds = {}, {}

    def text_of(self, name):
        return self.texts[name] if name in self.texts else self.parent and self.parent.text_of(name)

    def under(self, loops):
        frames = [self]
        for loop in loops:
            frames = [each for frame in frames for each in frame.rounds.get(loop, ())]
        return frames

    def list_of(self, name, by_row):
        loops, owner = HOMES[name]["loops"], self
        while owner.parent and owner.depth > (len(loops) - 1 if by_row else HOMES[name]["listDepth"]):
            owner = owner.parent
        return [each.texts[name] for each in owner.under(loops[owner.depth :]) if name in each.texts]


class InvalidText(str):
    """A value that is invalid on purpose."""


def unpadded(field, text):
    return re.sub(r"^0+(?=[0-9])", "", text) if "width" in field else text


def value_in(field, text):
    if not (field["isNumeric"] and NUMERAL.fullmatch(text)):
        return text
    return float(text) if "." in text or field.get("places", (0, 0))[1] > 0 else int(text)


def of_lists(formula, frame):
    name, names = formula["name"], formula["of"]
    fields = [FIELDS[each] for each in names]
    texts = [frame.list_of(each, name in ORDERS) for each in names]
    if any(isinstance(text, InvalidText) for some in texts for text in some):
        return None
    lists = [[value_in(field, text) for text in some] for field, some in zip(fields, texts)]
    values = lists[0]
    if name in ORDERS:
        return all(compare(a, b) * ORDERS[name] <= 0 for a, b in zip(values, values[1:]))
    if name == "sum":
        return reduce(lambda total, each: OPERATORS["+"](0 if total is None else total, each), values, 0)
    if name in ("min", "max"):
        return OPERATORS[name](*values) if values else None
    if name == "count":
        wanted = evaluate(formula["wanted"], frame) if "wanted" in formula else None
        if wanted is None:
            return None if "wanted" in formula else len(values)
        if "characters" in fields[0] and len(shown(wanted)) == 1:
            return sum(text.count(shown(wanted)) for text in values)
        return sum(compare(each, wanted) == 0 for each in values)
    rows = [tuple(some[at] if at < len(some) else None for some in lists) for at in range(len(values))]
    if name == "distinct":
        return len(set(rows)) == len(rows)
    bounds = [bounds_of(field, frame) for field in fields]
    if None in bounds:
        return None
    size = max(high for _, high in bounds) - min(low for low, _ in bounds) + 1
    return len(values) == size == len(set(values)) if name == "permutation" else GRAPHS[name](rows, size)


def evaluate(formula, frame, as_count=False):
    """`as_count` reads an invalid value too, since the input goes on after one."""
    kind, name = formula["kind"], formula.get("name")
    if kind == "constant":
        return {"bigint": int, "number": float, "string": str}[formula["type"]](formula["value"])
    if kind == "list":
        return of_lists(formula, frame)
    if kind == "name":
        text = frame.text_of(name)
        if text is None:
            return frame.index if name == "index" else None
        return None if isinstance(text, InvalidText) and not as_count else value_in(FIELDS[name], text)
    args = [evaluate(each, frame, as_count) for each in formula["args"]]
    if name in ("and", "or") and any(each is (name == "or") for each in args):
        return name == "or"
    if None in args:
        return None
    return name == "and" if name in ("and", "or") else OPERATORS[name](*args)


def units_of(numeral, places):
    whole, _, fraction = numeral.partition(".")
    return int(whole + fraction[:places].ljust(places, "0"))


def scaled(value, places, inwards):
    """A bound in a number's last place, rounded inwards."""
    if type(value) is int:
        return value * 10**places
    if type(value) is not float or not abs(value) < 1e21:
        return None
    near = format(Decimal(value).quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP, Context(prec=60)), "f")
    return units_of(near, places) + (inwards if compare(float(near), value) * inwards < 0 else 0)


def bounds_of(field, frame):
    places = field.get("places", (0, 0))[1]
    low = scaled(evaluate(field["range"]["low"], frame), places, 1)
    high = scaled(evaluate(field["range"]["high"], frame), places, -1)
    return None if low is None or high is None else (low, high)


def fits(field, text, frame):
    kind = field["kind"]
    if text in field["excluded"]:
        return False
    if kind == "choice":
        return text in field["words"]
    if kind == "pattern":
        return re.fullmatch(field["pattern"], text) is not None
    if kind == "number":
        least, most = field["places"]
        if len(text) > MAX_DIGITS or not NUMERAL.fullmatch(text):
            return False
        if not least <= len(text.partition(".")[2]) <= most:
            return False
        if any("." in each + text and decimal(each) == decimal(text) for each in field["excluded"]):
            return False
        size = units_of(text, most)
    elif set(text) <= set(field["characters"]):
        size = len(text)
    else:
        return False
    bounds = bounds_of(field, frame)
    return bounds is None or bounds[0] <= size <= bounds[1]


class Reader:
    """Reads the values whatever their spacing, and holds each line against the one way to write them."""

    def __init__(self, text):
        self.lines = text.split("\n")
        self.filled = max((at + 1 for at, line in enumerate(self.lines) if line.strip(SPACES)), default=0)
        self.line = self.column = self.invalid = 0
        self.written = []

    @property
    def text(self):
        return self.lines[self.line] if self.line < len(self.lines) else ""

    def fail(self, cause):
        raise Invalid(f"line {self.line + 1}: {cause}")

    def skip_spaces(self):
        text = self.text
        while self.column < len(text) and text[self.column] in SPACES:
            self.column += 1

    def take(self, field, stops):
        text, takes_line = self.text, field["kind"] == "line" or field.get("takesLine")
        if field.get("takesLine") and self.column == 0 and re.fullmatch(field["pattern"], text):
            self.column = len(text)
            return text
        self.skip_spaces()
        start = self.column

        def is_end(at):
            return at >= len(text) or text[at] in SPACES or (at > start and text[at] in stops)

        phrases = (word for word in field.get("words", ()) if text.startswith(word, start))
        self.column += max((len(word) for word in phrases if is_end(start + len(word))), default=0)
        if takes_line:
            self.column = len(text)
        while not is_end(self.column):
            self.column += 1
        return text[start : self.column].rstrip(SPACES)

    def value(self, slot, frame):
        name, field, loop = slot["name"], FIELDS[slot["name"]], frame.loop
        starts_round = frame.index > 1 and "separator" in loop and loop["body"][0] is slot
        before = loop["separator"] if starts_round else slot["before"]
        sign = before.strip(SPACES)
        if self.column > 0 and sign:
            self.skip_spaces()
            if not self.text.startswith(sign, self.column):
                self.fail(f"expected {sign!r}")
            self.column += len(sign)
        text = written = self.take(field, slot["stops"])
        if any(text == str(value) for value in (evaluate(each, frame) for each in field["invalid"]) if value is not None):
            text, self.invalid = InvalidText(text), self.invalid + 1
        else:
            text = unpadded(field, text)
            written = text.rjust(field.get("width", 0), "0")
        if not (self.invalid == 1 and isinstance(text, InvalidText) or fits(field, text, frame)):
            self.fail(f"{'the next word' if name[0] == '#' else name} cannot be {text[:40]!r}")
        frame.texts[name] = text
        if text:
            self.written.append(before + written if self.written else written)

    def ends(self, loop, following):
        if loop.get("whileFits"):
            slot = loop["body"][0]
            text, self.column = self.take(FIELDS[slot["name"]], slot["stops"]), 0
            return self.line >= self.filled or not fits(FIELDS[slot["name"]], unpadded(FIELDS[slot["name"]], text), following)
        if "separator" not in loop:
            words = re.split(f"[{SPACES}]+", self.text.strip(SPACES))
            return self.line >= self.filled or " ".join(words) == loop.get("until")
        rest = self.text[self.column : self.column + 200].strip(SPACES)
        return not rest or rest.replace(loop["separator"].strip(SPACES), "", 1).strip(SPACES) == loop.get("until")

    def repeat(self, loop, frame):
        low, high = (max(0, scaled(evaluate(loop["count"][end], frame, True), 0, -1) or 0) for end in ("low", "high"))
        rounds = frame.rounds[loop["id"]] = []
        while not self.ends(loop, Frame(frame, loop, len(rounds) + 1)) if loop["isOpen"] else len(rounds) < low:
            if len(rounds) >= high:
                self.fail(f"expected at most {high} here")
            rounds.append(Frame(frame, loop, len(rounds) + 1))
            self.read(loop["body"], rounds[-1])
        if len(rounds) < low:
            self.fail(f"expected at least {low} here")

    def newline(self):
        if self.line >= len(self.lines):
            self.fail("the input ends too early")
        if self.text != "".join(self.written):
            self.fail("the line has other spacing, or goes on too long")
        self.line, self.column, self.written = self.line + 1, 0, []
        if FORMAT["invalid"] == "several":
            self.invalid = 0

    def read(self, parts, frame):
        for part in parts:
            kind = part["kind"]
            if kind == "value":
                self.value(part, frame)
            elif kind == "repeat":
                self.repeat(part, frame)
            elif kind == "branch":
                self.read(part["yes" if evaluate(part["test"], frame, True) else "no"], frame)
            elif kind == "newline":
                self.newline()
            elif any(evaluate(part["formula"], each) is False for each in frame.under(part["over"])):
                self.fail(f"{part['text']} does not hold")

    def finish(self):
        ending = FORMAT["ending"]
        ends_line = ending == "newline" or (ending == "either" and self.lines[-1] == "" and len(self.lines) > 1)
        if self.lines[self.line :] != ([""] if ends_line or self.line == 0 else []):
            self.fail("the input has to end here, " + ("after" if ends_line else "without") + " a line break")


def main():
    given = sys.stdin.buffer.read()
    # The assignment's own tests need not fit its description.
    if hashlib.sha256(given).hexdigest() in FORMAT["exempt"]:
        return 42
    try:
        text = given.decode("utf-8")
        if "\r" in text or text.startswith("\ufeff"):
            raise Invalid("the input has a carriage return or a byte-order mark")
        reader = Reader(text)
        reader.read(FORMAT["parts"], Frame())
        reader.finish()
    except (Invalid, UnicodeDecodeError) as error:
        print(error, file=sys.stderr)
        return 43
    return 42


sys.exit(main())
