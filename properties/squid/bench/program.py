"""A contestant's solution, for the benchmark of warm starts."""

import sys

water = [int(word) for word in sys.stdin.read().split()]
pours: list[str] = []
while all(water):
    low, mid, high = sorted(range(3), key=water.__getitem__)
    quotient = (2 * water[mid] + water[low] - 1) // (2 * water[low])
    while quotient:
        giver, taker = (mid if quotient % 2 else high), low
        if water[giver] < water[taker]:
            giver, taker = taker, giver
        water[giver] -= water[taker]
        water[taker] *= 2
        pours.append(f"{giver + 1} {taker + 1}")
        quotient //= 2
print("\n".join([str(len(pours)), *pours]))
