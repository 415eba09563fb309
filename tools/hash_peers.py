"""Print the seconds that hashlib takes for `make bench`. The arguments are a hash and a size."""

from __future__ import annotations

import hashlib
import random
import statistics
import sys

from peers import seconds_of


def time_hashlib(name: str, size: int) -> float:
    data = random.Random(1).randbytes(size)
    constructor = getattr(hashlib, name.replace("-", "_"))
    return statistics.median(seconds_of(lambda: constructor(data).digest()) for _ in range(5))


if __name__ == "__main__":
    print(time_hashlib(sys.argv[1], int(sys.argv[2])))
