"""What is built in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._calls import call
from ._frames import frame

if TYPE_CHECKING:
    from pandas import DataFrame


def list() -> DataFrame:
    """A row for each built-in cipher, hash and signature scheme.

    The columns are those of "help cryptobench.list". In keyBits, modes and operations, each cell
    is a list.
    """
    table = frame(call("list", []))
    table["keyBits"] = [[int(bits) for bits in sizes] for sizes in table["keyBits"]]
    return table
