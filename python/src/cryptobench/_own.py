"""A cipher or a hash whose functions are written in Python."""

from __future__ import annotations

import inspect
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ._forms import Messages, Values
from ._options import named, pairs
from ._wire import Made

ROLES = ("encrypt", "decrypt", "digest", "keygen", "setup")


@dataclass(frozen=True, eq=False, repr=False)
class Own(Made):
    """What pythonCipher.m makes the cipher from, and what stays in Python."""

    number: int
    functions: dict[str, Callable[..., Any]]
    takes: str
    has_blocks: bool
    keys: Values
    extras: list[Values]
    ciphertexts: Messages

    def __repr__(self) -> str:
        return f"<cryptobench.cipher {self.inputs[1]!r}>"

    def send_extras(self, extras: tuple[object, ...]) -> list[object]:
        self.extras.extend(Values() for _ in extras[len(self.extras) :])
        return [values.send(extra) for values, extra in zip(self.extras, extras)]


def is_own(options: Mapping[str, object]) -> bool:
    return any(name.lower() in ROLES for name in named(options))


def define(name: object, options: Mapping[str, object]) -> Own:
    given: dict[str, Any] = {option.lower(): value for option, value in named(options).items()}
    functions = {role: given.pop(role) for role in ROLES if role in given}
    for role, function in functions.items():
        if not callable(function):
            raise TypeError(f"{role} must be a function, but is of type {type(function).__name__}.")
    takes_key = "digest" not in functions
    if takes_key:
        if not {"encrypt", "decrypt"} <= functions.keys():
            raise TypeError("A cipher of your own needs encrypt and decrypt. A hash needs digest.")
        takes_key = "setup" in functions or accepts(functions["encrypt"], 2)
        functions.setdefault("setup", same_key)
    keys = Values()
    if "keyrange" in given:
        ends = given["keyrange"]
        if not (isinstance(ends, (list, tuple)) and len(ends) == 2):
            raise TypeError("key_range must be a pair of keys, the lowest and the highest.")
        keys = Values(ends[1])
        given["keyrange"] = keys.ends(ends[0])
    if "key" in given:
        given["key"] = keys.send(given["key"])
    number = secrets.randbits(48)
    inputs = [number, name, list(functions), takes_key, *pairs(given)]
    takes, has_blocks = str(given.get("takes", "auto")).lower(), "blockbytes" in given
    return Own("python", inputs, number, functions, takes, has_blocks, keys, [], Messages())


def accepts(function: Callable[..., Any], count: int) -> bool:
    """Whether a function can be called with so many arguments."""
    try:
        inspect.signature(function).bind(*range(count))
    except ValueError:
        return True  # A compiled function need not say what it takes.
    except TypeError:
        return False
    return True


def same_key(key: object) -> object:
    return key
