"""Keys in PEM files, as OpenSSL reads and writes them."""

from __future__ import annotations

import os
from pathlib import Path

from ._calls import call
from ._keys import Key, as_key
from ._options import pairs


def read_key(file: str | os.PathLike[str]) -> dict[str, bytes]:
    """The key of RSA, ECDSA or Ed25519 in a PEM file, in the form that keygen gives."""
    key: dict[str, bytes] = call("readKey", [file], Path.cwd())
    return key


def write_key(file: str | os.PathLike[str], key: Key, **options: object) -> None:
    """Write a key of RSA, ECDSA or Ed25519 to a PEM file without a password.

    The options are format, public, scheme and overwrite, as in "help cryptobench.writeKey".
    """
    call("writeKey", [file, as_key(key), *pairs(options)], Path.cwd())
