"""Values of a user's cipher as the toolbox holds them, and back in their own Python types.

The toolbox changes the numbers in a key or a message, but never its form. So an example of each
form that went to the engine is enough to restore the types of whatever comes back.
"""

from __future__ import annotations

import copy
import re
from collections.abc import Hashable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._data import BYTES, is_array
from ._wire import FLINTMAX, Array, Made, pack, refuse_masked, unpack

AS_DOUBLES = {np.dtype(name) for name in ("int32", "int64", "float16")}


class Values:
    """Keys and further outputs: numbers, bytes, text, arrays, and lists, tuples and dicts."""

    def __init__(self, highest: object = None) -> None:
        """The highest key, if it is known, gives each big integer its width."""
        self._highest = highest
        self._examples: dict[Hashable, object] = {}

    def send(self, value: object) -> object:
        sent = _as_value(value, self._highest)
        self._examples[_form_of_sent(sent)] = copy.deepcopy(value)
        return sent

    def knows(self, received: Any) -> bool:
        return bool(self._examples) and _form(received) in self._examples

    def restore(self, received: Any) -> Any:
        if not self.knows(received):
            return received
        return _like(self._examples[_form(received)], received)

    def ends(self, lowest: object) -> Made:
        """The option KeyRange."""
        ends = {"low": lowest, "high": self._highest}
        return Made("cell", [_as_value(key, self._highest, end) for end, key in ends.items()])


class Messages:
    """Plaintexts or ciphertexts, whose form may come back in any size."""

    def __init__(self) -> None:
        self._examples: dict[Hashable, tuple[type, np.dtype[Any], tuple[int, ...]]] = {}
        self._others = Values()

    def send(self, message: Any) -> object:
        if isinstance(message, BYTES):
            values = np.frombuffer(bytes(message), "uint8")
        elif is_array(message) or _is_grid(message):
            refuse_masked(message)
            values = np.asarray(message)
        else:
            return message if isinstance(message, str) else self._others.send(message)
        sent = values
        # As for inputs, NumPy's plain whole numbers are M's doubles.
        if values.dtype in AS_DOUBLES and _fits_doubles(values):
            sent = values.astype("float64")
        self.note(sent, values, type(message))
        return Array(sent)

    def note(self, sent: NDArray[Any], values: NDArray[Any], kind: type = np.ndarray) -> None:
        example = kind, values.dtype, values.shape
        self._examples[sent.dtype.str] = example
        self._examples[sent.dtype.str, engine_shape(sent.shape)] = example

    def restore(self, received: Any, shape: tuple[int, ...], row_as_bytes: bool) -> Any:
        """Without an example, a row has one dimension, or is bytes if it can be and should."""
        if isinstance(received, (str, dict)) or self._others.knows(received):
            return self._others.restore(received)
        values = _numbers(received).reshape(shape, order="F")
        is_row = len(shape) == 2 and shape[0] == 1
        is_bytes = is_row and values.dtype == "uint8"
        usual = bytes if is_bytes and row_as_bytes else np.ndarray, values.dtype, (0,)
        code = values.dtype.str
        kind, dtype, own = self._examples.get((code, shape), self._examples.get(code, usual))
        if is_bytes and issubclass(kind, BYTES):
            return bytearray(values.tobytes()) if kind is bytearray else values.tobytes()
        if engine_shape(own) != shape:
            own = (values.size,) if is_row else shape
        values = values.reshape(own).astype(dtype, order="C")
        return values.tolist() if kind is list else values


def engine_shape(shape: tuple[int, ...]) -> tuple[int, ...]:
    """An array in M has two dimensions or more, and no further ones of length 1 at the end."""
    while len(shape) > 2 and shape[-1] == 1:
        shape = shape[:-1]
    return (1,) * (2 - len(shape)) + shape


def _fits_doubles(values: NDArray[Any]) -> bool:
    return not values.size or -FLINTMAX < values.min().item() <= values.max().item() < FLINTMAX


def _is_big(value: object) -> bool:
    return isinstance(value, int) and abs(value) >= FLINTMAX


def _is_grid(value: Any) -> bool:
    """Whether a value is a list of numbers, or a list of such grids of one shape and type."""
    if _is_row(value):
        return True
    is_nested = isinstance(value, list) and all(map(_is_grid, value))
    return is_nested and len({(row.shape, row.dtype) for row in map(np.asarray, value)}) == 1


def _is_row(value: Any) -> bool:
    """Whether it lists numbers of one type. In a row of floats, an int would not stay whole."""
    if not isinstance(value, (list, tuple)) or len(set(map(type, value))) != 1:
        return False
    return isinstance(value[0], (int, float, np.number)) and not any(map(_is_big, value))


def _as_value(value: Any, highest: Any = None, end: str = "") -> object:
    if value is None or isinstance(value, (str, bool, *BYTES)):
        return value
    if isinstance(value, int) and (_is_big(value) or _is_big(highest)):
        return _as_bytes(abs(value), abs(highest) - 1 if _is_big(highest) else 0, end)
    if isinstance(value, Mapping):
        tops = highest if isinstance(highest, Mapping) else {}
        fields = {name: _as_value(part, tops.get(name), end) for name, part in value.items()}
        are_names = all(isinstance(n, str) and re.fullmatch(r"[A-Za-z]\w*", n, re.A) for n in value)
        return fields if fields and are_names else Made("cell", list(fields.values()))
    if isinstance(value, (list, tuple)):
        is_alike = isinstance(highest, (list, tuple)) and len(highest) == len(value)
        limits = highest if is_alike else [None] * len(value)
        # The ends of a range follow the form of the highest key, in case 0 is written for 0.0.
        if not _is_row(highest if end and is_alike else value) or any(map(_is_big, limits)):
            return Made("cell", [_as_value(*pair, end) for pair in zip(value, limits)])
    elif not (is_array(value) or isinstance(value, (int, float, complex, np.number, np.bool_))):
        raise TypeError(
            f"The toolbox cannot hold a value of type {type(value).__name__}. Use numbers, bytes, "
            "text, arrays, lists, tuples and dicts, and let setup make any other object."
        )
    refuse_masked(value)
    values = np.asarray(value)
    is_plain = values.dtype.name in ("int64", "float16") and _fits_doubles(values)
    return Array(values.astype("float64") if is_plain else values)


def _as_bytes(number: int, top: int, end: str) -> bytes:
    """A big integer with its highest byte first. The toolbox takes a range for each byte."""
    if end:
        number = 0 if end == "low" else 2 ** top.bit_length() - 1
    return number.to_bytes((max(number, top).bit_length() + 7) // 8, "big")


def _form_of_sent(sent: object) -> Hashable:
    """The form in which packValue.m will give a value back."""
    if isinstance(sent, dict):
        return tuple((name, _form_of_sent(part)) for name, part in sent.items())
    if isinstance(sent, Made):
        return tuple(map(_form_of_sent, sent.inputs))
    if not isinstance(sent, Array):
        return _form(unpack(pack(sent)))
    values = sent.values.reshape(engine_shape(sent.values.shape))
    is_flat = not values.size or (values.ndim == 2 and 1 in values.shape)
    if is_flat and values.dtype.name in ("uint8", "float64"):
        flat = values.tobytes() if values.dtype == "uint8" else values.ravel().tolist()
        return _form(unpack(pack(flat)))
    return "bool" if values.dtype == "bool" and values.size == 1 else _form(values)


def _form(received: Any) -> Hashable:
    if isinstance(received, dict):
        return tuple((name, _form(part)) for name, part in received.items())
    if isinstance(received, list):
        return tuple(map(_form, received))
    if isinstance(received, np.ndarray):
        return received.dtype.name, received.shape
    return len(received) if isinstance(received, bytes) else type(received).__name__


def _numbers(received: Any) -> NDArray[Any]:
    if isinstance(received, bytes):
        return np.frombuffer(received, "uint8")
    return np.asarray([] if received is None else received)


def _like(example: Any, received: Any) -> Any:
    if example is None or isinstance(example, str):
        return received
    if isinstance(example, BYTES):
        return bytearray(received) if isinstance(example, bytearray) else received
    if isinstance(example, Mapping):
        parts = received.values() if isinstance(received, dict) else _items(received)
        return {name: _like(example[name], part) for name, part in zip(example, parts)}
    if isinstance(example, (list, tuple)):
        items = [_like(*pair) for pair in zip(example, _items(received))]
        return getattr(example, "_make", type(example))(items)
    if isinstance(example, int) and isinstance(received, bytes):
        return int.from_bytes(received, "big") * (-1 if example < 0 else 1)
    if is_array(example):
        own = np.asarray(example)
        return _numbers(received).reshape(own.shape, order="F").astype(own.dtype, order="C")
    number = _numbers(received).item()
    return number if isinstance(example, int) and number % 1 else type(example)(number)


def _items(received: Any) -> Any:
    return received if isinstance(received, list) else _numbers(received).ravel().tolist()
