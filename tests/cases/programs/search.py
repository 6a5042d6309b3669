"""A student's search for all solutions, for `river check`. Its argument names a fault to make."""

import sys

FAULT = sys.argv[1]
D = [(0, 1), (1, 1), (0, 2), (2, 0), (1, 0)] + [(1, 1)] * (FAULT == "twice")
marked = set()


def solutions(path):
    (r, g), sign = path[-1], (-1) ** len(path)
    if (r, g) == (0, 0):
        yield path
        return
    for u, v in D:
        state = (r + sign * u, g + sign * v)
        banks = [state, (3 - state[0], 3 - state[1])]
        is_safe = all(min(bank) >= 0 and not 0 < bank[0] < bank[1] for bank in banks)
        if is_safe and state not in path[-2::-2] and (state, sign) not in marked:
            if FAULT == "marks_stay":
                marked.add((state, sign))
            yield from solutions([*path, state])


for number, path in enumerate(solutions([(3, 3)]), 1):
    print(f"Solution {number}: {path}")
