"""A judge's input validator: exit 42 for a valid case on standard input, and 43 for any other."""

import re
import sys

text = sys.stdin.buffer.read().decode("latin-1")
size = re.match(r"([1-8]) ([1-8])\n(?=\.)", text)
valid = size and re.fullmatch(r"([.#o]{%s}\n){%s}[NESW]{1,30}\n" % (size[2], size[1]), text[size.end() :])
sys.exit(42 if valid else 43)
