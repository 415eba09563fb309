"""ElGamal with Padding numbered, on Python's integers, from the description in docs/ciphers.md.

It reads the files prime, private, public, message and ours in the current folder. It fails unless
ours is an encryption of message, and writes an encryption of its own to theirs.
"""

import random
from pathlib import Path


def number(data):
    return int.from_bytes(data, "big")


def main():
    p, x, y = (number(Path(name).read_bytes()) for name in ("prime", "private", "public"))
    message, ours = Path("message").read_bytes(), Path("ours").read_bytes()
    assert y == pow(2, x, p)
    width = (p.bit_length() + 7) // 8
    room = width - 10
    pieces = [message[start : start + room] for start in range(0, len(message) + 1, room)]
    numbers = [number(ours[start : start + width]) for start in range(0, len(ours), width)]
    assert len(set(numbers)) == 2 * len(pieces)

    generator = random.Random(1)
    theirs = b""
    for index, piece in enumerate(pieces):
        header = (index + 1).to_bytes(8, "big") + len(piece).to_bytes(2, "big")
        m = number(header + piece.ljust(room, b"\0"))
        a, b = numbers[2 * index : 2 * index + 2]
        product = m * pow(a, x, p) % p
        assert b == min(product, p - product)

        k = generator.randrange(1, p - 1)
        product = m * pow(y, k, p) % p
        theirs += pow(2, k, p).to_bytes(width, "big")
        theirs += min(product, p - product).to_bytes(width, "big")
    Path("theirs").write_bytes(theirs)


main()
