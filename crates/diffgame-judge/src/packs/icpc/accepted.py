"""Every game ends with all multiples of the gcd up to the maximum, so it lasts max / gcd - n moves."""

import sys
from array import array
from collections.abc import Iterator
from functools import reduce
from itertools import islice
from math import gcd

COUNTS_CASES = False
FIRST, SECOND = b"Alice", b"Bob"


def read_numbers() -> "Iterator[int]":
    """Reads a block at a time, as the largest input would not fit in memory as a list of words."""
    unfinished = b""
    for block in iter(lambda: sys.stdin.buffer.read(1 << 16), b""):
        *words, unfinished = (unfinished + block).replace(b"\n", b" ").split(b" ")
        yield from map(int, words)


numbers = read_numbers()
for _ in range(next(numbers) if COUNTS_CASES else 1):
    values = array("q", islice(numbers, next(numbers)))
    divisor = reduce(gcd, values)
    moves = max(values) // divisor - len(values)
    sys.stdout.buffer.write((FIRST if moves % 2 else SECOND) + b"\n")
