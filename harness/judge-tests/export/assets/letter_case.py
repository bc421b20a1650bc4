#!/usr/bin/env python3
"""Input validator: exit 43 for a word that the generated tests have only in another letter case, else 42.

An assignment seldom says what such a word means. To allow one, add it to the list.
"""

import re
import sys

KNOWN = set("""@WORDS@""".split())

folded = {word.lower() for word in KNOWN}
for word in re.findall("[A-Za-z]+", sys.stdin.buffer.read().decode("latin-1")):
    if word not in KNOWN and word.lower() in folded:
        print(f"{word}: no generated test has this word in this letter case", file=sys.stderr)
        sys.exit(43)
sys.exit(42)
