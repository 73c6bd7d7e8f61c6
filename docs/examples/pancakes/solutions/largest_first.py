"""Flips the largest pancake to the top, then down to its place."""


def flips_for(stack: list[int]) -> list[int]:
    flips = []
    for size in range(len(stack), 1, -1):
        while stack[size - 1] != size:
            flip = size if stack[0] == size else stack.index(size) + 1
            stack[:flip] = reversed(stack[:flip])
            flips.append(flip)
    return flips


input()
plan = flips_for([int(word) for word in input().split()])
print(len(plan), *plan, sep="\n")
