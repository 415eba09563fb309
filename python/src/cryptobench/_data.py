"""Bytes, arrays and files as the data that the toolbox takes."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import Any, Union

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._wire import Array, refuse_masked

BYTES = (bytes, bytearray, memoryview)
Bytes = Union[bytes, bytearray, memoryview]
Input = Union[str, os.PathLike[str], Bytes, NDArray[Any]]


def is_array(value: object) -> bool:
    """Whether a value is an array of numbers, such as NumPy's or an image from Pillow."""
    if isinstance(value, np.generic):
        return False
    offers_array = hasattr(value, "__array__") or hasattr(value, "__array_interface__")
    return offers_array and np.asarray(value).dtype.kind in "biufc"


def as_array(value: ArrayLike) -> Array:
    refuse_masked(value)
    values = np.asarray(value)
    if values.dtype.kind not in "biuf":
        raise TypeError(
            f"Give bytes or an array of real numbers, not {type(value).__name__}"
            f" with the dtype {values.dtype}."
        )
    # NumPy gives plain whole numbers these types, as M gives them double. So [0, 7] is two bytes.
    if values.dtype.kind == "f" or values.dtype.name in ("int32", "int64"):
        return Array(values.astype("float64"), values)
    return Array(values, values)


def as_data(value: Bytes | ArrayLike) -> object:
    """Bytes, text (as UTF-8), an array or a list of numbers."""
    if isinstance(value, str):
        return value.encode("utf-8")
    return value if isinstance(value, BYTES) else as_array(value)


def as_message(data: Any, verb: str) -> object:
    """Bytes, text or an array. A Path would pass for its name, and a number for one byte."""
    if not (isinstance(data, (str, *BYTES)) or is_array(data)):
        raise TypeError(
            f"Cannot {verb} a value of type {type(data).__name__}. Give bytes or an array."
        )
    return as_data(data)


def as_inputs(inputs: Any) -> list[object]:
    """The inputs as a list: in a cell, a file's name cannot be taken for an option's."""
    is_one = isinstance(inputs, (str, *BYTES)) or is_array(inputs)
    sources = list(inputs) if isinstance(inputs, Iterable) and not is_one else [inputs]
    return [_as_input(source) for source in sources]


def _as_input(source: Any) -> object:
    if isinstance(source, (str, os.PathLike, *BYTES)):
        return source
    if is_array(source):
        return as_array(source)
    # Otherwise a list of numbers would be many inputs of one byte, or an image many rows.
    raise TypeError(
        f"Each input must be a path, bytes or an array of numbers, not {type(source).__name__}. "
        "For a list of numbers, give numpy.array(numbers). "
        "For sizes to measure in benchmark, give sizes=[...]."
    )


def shaped_like(values: Any, original: Any) -> NDArray[Any]:
    """What the toolbox gave back for an array, with that array's shape and dtype."""
    template = np.asarray(original)
    found = np.frombuffer(values, "uint8") if isinstance(values, bytes) else np.asarray(values)
    return found.reshape(template.shape, order="F").astype(template.dtype, order="C")
