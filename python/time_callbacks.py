"""The Python side of bench.callbacks. It prints the seconds that the table needs."""

import sys
import time
from pathlib import Path

import cryptobench
from cryptobench._calls import call


def same(data: object, key: bytes) -> object:
    return data


def sleep(data: bytes, key: bytes) -> bytes:
    time.sleep(0.002)
    return data


idle = cryptobench.cipher("Idle", encrypt=same, decrypt=same, takes="array")
sleeper = cryptobench.cipher("Sleeper", encrypt=sleep, decrypt=sleep)
times = cryptobench.benchmark(sleeper, sizes=[500_000], avalanche=False, quiet=True)
# With a seed, as in an analysis, each callback also seeds Python's generators.
seconds = call("timeCallback", [idle, Path.cwd(), "Seed"], Path(sys.argv[1]))
print("seconds:", *seconds, times["seconds"][0])
