from functools import reduce
from math import gcd


def who_wins(numbers: list[int]) -> str:
    turns = max(numbers) // reduce(gcd, numbers) - len(numbers)
    return "Bob" if turns % 2 == 0 else "Alice"


print(who_wins([4, 10]))
