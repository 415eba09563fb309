"""Python values to and from the one row of bytes that crosses to the dispatcher.

An engine's own conversion bends values: one byte becomes a number, empty arrays lose their
class, and text outside ASCII is cut. A row of bytes passes through unharmed.

A value is a tag, a count as a little-endian double, and that many items:

    b  bytes      t  bytes of UTF-8     l  one logical, as a byte
    d  doubles    u  uint64             c  values, as a cell row
    s  values, as the names and contents of a struct's fields in turn
    a  three values: an array's class, its shape, and its bytes column by column
    m  the values of a Made: the name of its maker, and then the inputs
"""

from __future__ import annotations

import os
import struct
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

HEAD = struct.Struct("<cd")
FLINTMAX = 2**53
CLASSES = {
    "float64": "double",
    "float32": "single",
    "complex128": "double complex",
    "complex64": "single complex",
    "bool": "logical",
}
# The first byte of a message from the engine that is no reply. _callbacks.py describes it.
CALLBACK = b"!"
DTYPES = {name: dtype for dtype, name in CLASSES.items()}


@dataclass(frozen=True)
class Made:
    """A value that only the engine can make, such as a cipher. makeValue.m has the makers."""

    maker: str
    inputs: list[object]


@dataclass(frozen=True)
class Array:
    """An array that keeps its class and shape. A bare one crosses as doubles in its shape."""

    values: NDArray[Any]
    original: NDArray[Any] | None = None
    """The user's array, if the values were made from one."""


def refuse_masked(value: object) -> None:
    if isinstance(value, np.ndarray) and np.ma.is_masked(value):
        raise TypeError("The toolbox cannot leave out masked values. Give array.filled(0).")


def plain(value: object) -> object:
    """The one item of an array without dimensions. Other values stay as they are."""
    refuse_masked(value)
    return value.item() if isinstance(value, np.ndarray) and value.ndim == 0 else value


def pack(value: object) -> bytes:
    """The wire form of a value. None is the empty matrix."""
    value = plain(value)
    if isinstance(value, os.PathLike):
        value = os.fsdecode(value)
    if value is None:
        return HEAD.pack(b"d", 0)
    if isinstance(value, str):
        return _counted(b"t", value.encode("utf-8", "surrogateescape"))
    if isinstance(value, (bytes, bytearray, memoryview)):
        return _counted(b"b", bytes(value))
    if isinstance(value, (bool, np.bool_)):
        return _counted(b"l", bytes([bool(value)]))
    if _is_double(value):
        return _doubles([value])
    if isinstance(value, Integral):
        if not 0 <= int(value) < 2**64:
            raise OverflowError("An integer must be from -2**53 to 2**64 - 1.")
        return HEAD.pack(b"u", 1) + int(value).to_bytes(8, "little")
    if isinstance(value, Made):
        return _nested(b"m", [value.maker, *value.inputs])
    if isinstance(value, Array):
        return _array(np.atleast_2d(value.values))
    if isinstance(value, np.ndarray) and _fits_doubles(value):
        return _array(np.atleast_2d(value.astype("float64"))) if value.size else pack(None)
    if isinstance(value, Mapping):
        return _nested(b"s", [part for field in value.items() for part in field])
    if isinstance(value, Iterable):
        items = [plain(item) for item in value]
        return _doubles(items) if all(map(_is_double, items)) else _nested(b"c", items)
    raise TypeError(f"The toolbox cannot take a value of type {type(value).__name__}.")


def unpack(wire: bytes) -> Any:
    """The value of a wire form. A row of doubles is None, a float or a list, by its length."""
    return _read(wire, 0)[0]


def _is_double(value: object) -> bool:
    if isinstance(value, Integral):
        return abs(int(value)) <= FLINTMAX
    return isinstance(value, Real)


def _fits_doubles(values: NDArray[Any]) -> bool:
    return values.dtype.kind in "biuf" and all(map(_is_double, values.ravel().tolist()))


def _counted(tag: bytes, content: bytes) -> bytes:
    return HEAD.pack(tag, len(content)) + content


def _doubles(numbers: list[Any]) -> bytes:
    return HEAD.pack(b"d", len(numbers)) + struct.pack(f"<{len(numbers)}d", *numbers)


def _nested(tag: bytes, items: list[Any]) -> bytes:
    return HEAD.pack(tag, len(items)) + b"".join(map(pack, items))


def _array(values: NDArray[Any]) -> bytes:
    content = values.astype(values.dtype.newbyteorder("<"), copy=False).tobytes("F")
    return _nested(b"a", [CLASSES.get(values.dtype.name, values.dtype.name), values.shape, content])


def _read_array(name: str, shape: list[float], content: bytes) -> NDArray[Any]:
    values = np.frombuffer(content, np.dtype(DTYPES.get(name, name)).newbyteorder("<"))
    return values.reshape([int(side) for side in shape], order="F").copy()


def _read(wire: bytes, at: int) -> tuple[Any, int]:
    tag, size = HEAD.unpack_from(wire, at)
    count = int(size)
    at += HEAD.size
    if tag in (b"b", b"t"):
        content = wire[at : at + count]
        # A message may quote bytes that are not text, and is still worth showing.
        return (content if tag == b"b" else content.decode("utf-8", "replace")), at + count
    if tag == b"d":
        numbers = list(struct.unpack_from(f"<{count}d", wire, at))
        return (numbers[0] if count == 1 else numbers or None), at + 8 * count
    if tag == b"l":
        return bool(wire[at]), at + 1
    items = []
    for _ in range(count):
        item, at = _read(wire, at)
        items.append(item)
    if tag == b"a":
        return _read_array(*items), at
    return (dict(zip(items[::2], items[1::2])) if tag == b"s" else items), at
