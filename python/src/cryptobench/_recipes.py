"""Ciphers with options, hybrids and cascades.

A cipher value holds function handles, so Python keeps only what to make it from.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Union

from ._options import named, pairs
from ._wire import Made

Cipher = Union[str, Mapping[str, object], Made]


def hybrid(first: Cipher, second: Cipher, **options: object) -> Cipher:
    """A cipher in which first wraps a fresh key of second. Its key is a key of first.

    The one option is label.
    """
    return Made("hybrid", [as_cipher(first), as_cipher(second), *pairs(options)])


def cascade(ciphers: Iterable[Cipher], **options: object) -> Cipher:
    """A cipher that applies several, one after another. Its key is a list of their keys.

    The one option is label.
    """
    return Made("cascade", [as_ciphers(ciphers), *pairs(options)])


def as_cipher(cipher: object) -> object:
    if _is_users_own(cipher):
        raise TypeError(
            "Your own ciphers need Octave or MATLAB itself. From Python, give a built-in "
            'cipher, such as "aes" or {"name": "aes", "mode": "ctr"}.'
        )
    if not isinstance(cipher, Mapping):
        return cipher
    options = dict(cipher)
    if "name" not in options:
        raise TypeError('A cipher given as a dict needs a "name".')
    return Made("cipher", [options.pop("name"), *pairs(options)])


def as_ciphers(ciphers: Cipher | Iterable[Cipher]) -> list[object]:
    if isinstance(ciphers, (str, Mapping)) or not isinstance(ciphers, Iterable):
        return [as_cipher(ciphers)]
    return [as_cipher(each) for each in ciphers]


def _is_users_own(cipher: object) -> bool:
    if not isinstance(cipher, Mapping):
        return callable(cipher)
    return any(name.lower() in ("encrypt", "decrypt", "digest") for name in named(cipher))
