"""Keys, between their forms in Python and in the toolbox."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral
from typing import Any, Union

import numpy as np
from numpy.typing import NDArray

from ._data import BYTES, Bytes
from ._own import Own
from ._wire import FLINTMAX, Made, plain

Key = Union[Bytes, NDArray[Any], Mapping[str, object], Sequence[object], float, None]


def as_key(key: object, cipher: object = None) -> object:
    """A key with RSA's numbers as bytes, since other Python libraries hold them as int."""
    cipher, parts = _key_holders(cipher)
    if isinstance(cipher, Own):
        return cipher.keys.send(key)
    if parts and isinstance(key, np.ndarray) and key.ndim > 1:
        key = list(key)
    if parts and isinstance(key, (list, tuple)) and len(key) == len(parts):
        return [as_key(*pair) for pair in zip(key, parts)]
    if isinstance(key, (list, tuple)):
        return [as_key(part) for part in key]
    if isinstance(key, Mapping):
        return {name: _as_field(plain(part)) for name, part in key.items()}
    return key


def from_key(key: Any, cipher: object = None) -> Any:
    """A key from the toolbox. A list is two whole numbers, or else the keys of a cascade."""
    cipher, parts = _key_holders(cipher)
    if isinstance(cipher, Own):
        return cipher.keys.restore(key)
    if not isinstance(key, list):
        return key
    if len(parts) == len(key):
        return [from_key(*pair) for pair in zip(key, parts)]
    if all(isinstance(part, float) for part in key):
        return tuple(map(int, key))
    return [from_key(part) for part in key]


def as_big_integers(numbers: object) -> object:
    """A whole number or a list of them, with decimal text for those that a double cannot hold."""
    numbers = plain(numbers)
    if isinstance(numbers, Iterable) and not isinstance(numbers, (str, *BYTES)):
        return [as_big_integers(number) for number in numbers]
    return str(numbers) if isinstance(numbers, Integral) and int(numbers) > FLINTMAX else numbers


def _key_holders(cipher: Any) -> tuple[object, list[object]]:
    """The cipher whose key a cipher has, and the parts of that one if it is a cascade."""
    while isinstance(cipher, Made) and cipher.maker in ("hybrid", "cipher"):
        cipher = cipher.inputs[0]
    parts: Any = cipher.inputs[0] if isinstance(cipher, Made) and cipher.maker == "cascade" else []
    return cipher, parts


def _as_field(part: object) -> object:
    if not isinstance(part, Integral):
        return as_key(part)
    return int(part).to_bytes((int(part).bit_length() + 7) // 8, "big")
