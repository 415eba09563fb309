"""Ciphers with options, hybrids and cascades.

A cipher value holds function handles, so Python keeps only what to make it from.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Union

from ._options import pairs
from ._own import define, is_own
from ._wire import Made

Cipher = Union[str, Mapping[str, object], Made]


def cipher(name: str, **options: object) -> Cipher:
    """A cipher or a hash of your own, or a built-in cipher with chosen options.

    The options are those of "help cryptobench.cipher":
        encrypt     encrypt(data, key) gives the ciphertext, or a tuple of it and further outputs
        decrypt     decrypt(ciphertext, key, *further_outputs) gives the data
        digest      digest(data), for a hash, in place of those two
        key         numbers, bytes, text, arrays, and lists, tuples and dicts of them
        keygen      keygen() gives such a key. Without either, the key is 16 random bytes
        setup       setup(key) gives any object, which the functions get in place of the key
        takes       "bytes", "array" for a NumPy array in the input's shape and dtype, or "auto"
    and key_range, returns, alphabet, tolerance, block_bytes and label.

    >>> from cryptobench import encrypt
    >>> def flip(data, key):
    ...     return bytes(byte ^ key for byte in data)
    >>> encrypt(cipher("Flip", encrypt=flip, decrypt=flip), b"abc", 32)
    b'ABC'
    """
    return define(name, options) if is_own(options) else Made("cipher", [name, *pairs(options)])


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
    if callable(cipher):
        raise TypeError(
            'A function is not a cipher yet. Give cryptobench.cipher("Mine", encrypt=f, decrypt=g).'
        )
    if not isinstance(cipher, Mapping):
        return cipher
    options = dict(cipher)
    if "name" not in options:
        raise TypeError('A cipher given as a dict needs a "name".')
    name = options.pop("name")
    return define(name, options) if is_own(options) else Made("cipher", [name, *pairs(options)])


def as_ciphers(ciphers: Cipher | Iterable[Cipher]) -> list[object]:
    if isinstance(ciphers, (str, Mapping)) or not isinstance(ciphers, Iterable):
        return [as_cipher(ciphers)]
    return [as_cipher(each) for each in ciphers]
