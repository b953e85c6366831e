"""The usual Python solution. Checks nothing."""

import math
import sys

words = iter(sys.stdin.buffer.read().split())
for _ in range(int(next(words))):
    values = [int(next(words)) for _ in range(int(next(words)))]
    moves = max(values) // math.gcd(*values) - len(values)
    sys.stdout.write("Alice\n" if moves % 2 else "Bob\n")
