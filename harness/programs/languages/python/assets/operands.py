"""Notes the operands of a traced program's comparisons. Only values of the built-in types are looked into."""
import builtins
import operator

LESS, EQUAL, GREATER = 1, 2, 4
# A place in the code has this many sites, for the members of a collection and the elements of a tuple.
WIDTH, ELEMENTS = 64, 4
MAX_MEMBERS, MAX_PAIRS, MAX_TEXT, MAX_NUMBER = 16, 4, 200, 1e300
# How often a place is looked at in one run: then its probe is closed, and costs next to nothing.
# One with a value written out gets more, since that value may turn up late.
LOOKS, FIXED_LOOKS = 100, 20000
NUMBERS, SEQUENCES = (int, float), (tuple, list)
COLLECTIONS = (tuple, list, set, frozenset, dict, type({}.keys()), type({}.values()))
TESTS = {"in": lambda left, right: left in right, "not in": lambda left, right: left not in right}
METHOD = type("".find)
GATES = vars(builtins)

numbers = {}  # By site: the orders, the smallest gap, and its two operands.
texts = {}  # By site: the order of each pair.


def note_numbers(site, left, right):
    """True when the site has no more to show."""
    if not (-MAX_NUMBER < left < MAX_NUMBER and -MAX_NUMBER < right < MAX_NUMBER):
        return False
    gap = abs(left - right) or MAX_NUMBER * 4
    order = LESS if left < right else GREATER if left > right else EQUAL
    known = numbers.get(site)
    if known is None:
        numbers[site] = [order, gap, left, right]
        return False
    known[0] |= order
    if gap < known[1]:
        known[1:] = gap, left, right
    return known[0] == 7 and known[1] <= 1


def note_texts(site, left, right, is_match):
    pairs = texts.setdefault(site, {})
    if len(pairs) < MAX_PAIRS and len(left) <= MAX_TEXT and len(right) <= MAX_TEXT:
        pairs[left, right] = EQUAL if is_match else LESS


class Place:
    """One comparison in the code."""

    def __init__(self, index, test, is_fixed):
        self.site, self.gate, self.is_fixed = index * WIDTH, "_antlion_open%d" % index, is_fixed
        self.test = TESTS.get(test) or getattr(operator, test)
        self.is_search, self.is_ordering = test in TESTS, test in ("lt", "le", "gt", "ge")
        self.looks = FIXED_LOOKS if is_fixed else LOOKS
        self.middle = None
        # Two whole numbers whose difference lies outside these bounds tell nothing new.
        self.below, self.above = -MAX_NUMBER, MAX_NUMBER
        GATES[self.gate] = True

    def compare(self, left, right):
        self.looks -= 1
        if self.looks < 0:
            GATES[self.gate] = False
        elif type(left) is int is type(right):
            if self.below < left - right < self.above:
                self.whole_numbers(left, right)
        elif self.is_search:
            self.members(left, right)
        else:
            self.pair(self.site, left, right)
        return self.test(left, right)

    def link(self, left, right):
        """A comparison in a chain, whose right operand the next one takes over."""
        result = self.compare(left, right)
        self.middle = right
        return result

    def search(self, method, *arguments):
        if type(method) is METHOD and arguments:
            owner, sought = method.__self__, arguments[0]
            if type(owner) is str and method.__name__.endswith("with"):
                for at, each in enumerate(sought[:WIDTH] if type(sought) is tuple else [sought]):
                    if type(each) is str:
                        self.text(self.site + at, owner, each, method(each))
            else:
                self.members(sought, owner)
        self.count()
        return method(*arguments)

    def among(self, key, collection):
        self.members(key, collection)
        self.count()
        return key

    def count(self):
        self.looks -= 1
        GATES[self.gate] = self.looks > 0

    def whole_numbers(self, left, right):
        if note_numbers(self.site, left, right):
            self.looks = 0
        orders, gap = numbers.get(self.site, (0, 0))[:2]
        if orders & LESS:
            self.below = -gap
        if orders & GREATER:
            self.above = gap

    def text(self, site, left, right, is_match):
        note_texts(site, left, right, is_match)
        self.looks = 0 if len(texts[site]) == MAX_PAIRS else min(self.looks, LOOKS)

    def pair(self, site, left, right):
        """Sequences are followed as far as they agree, as the comparison itself does."""
        if type(left) in SEQUENCES and type(right) in SEQUENCES:
            self.looks -= 3
            for at, (one, other) in enumerate(zip(left, right[:MAX_MEMBERS])):
                if other is not None and not self.scalars(self.site + (site + at) % WIDTH, one, other):
                    break
        else:
            self.scalars(site, left, right)

    def scalars(self, site, left, right):
        """Whether they are equal."""
        if type(left) in NUMBERS and type(right) in NUMBERS:
            note_numbers(site, left, right)
        elif type(left) is not str or type(right) is not str:
            self.looks -= 3
            return False
        elif self.is_ordering and len(left) == 1 == len(right):
            note_numbers(site, ord(left), ord(right))
        else:
            self.text(site, left, right, left == right)
        return left == right

    def members(self, sought, collection):
        kind = type(collection)
        if kind is str and type(sought) is str:
            self.text(self.site, sought, collection, sought in collection)
        elif kind is range:
            self.scalars(self.site, sought, collection.start)
            self.scalars(self.site + 1, sought, collection.stop - collection.step)
        elif kind not in COLLECTIONS or len(collection) > (WIDTH if self.is_fixed else MAX_MEMBERS):
            self.looks -= self.looks // 8
        elif self.is_fixed or type(sought) is str:
            step = ELEMENTS if type(sought) in SEQUENCES else 1
            self.looks -= len(collection) * (type(sought) is not str)
            for at, each in enumerate(collection):
                self.pair(self.site + at * step % WIDTH, sought, each)
        elif type(sought) in NUMBERS:
            # What a program has gathered is in no lasting order, so its members share a site.
            self.looks -= len(collection)
            for each in collection:
                self.scalars(self.site, sought, each)
        else:
            self.looks = 0
