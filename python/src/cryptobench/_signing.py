"""Hashes and signatures."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from ._calls import call
from ._data import Bytes, as_data, as_message
from ._keys import Key, as_key
from ._options import pairs
from ._recipes import Cipher, as_cipher


def digest(algorithm: Cipher, data: Bytes | str | NDArray[Any], **options: object) -> bytes:
    """The hash of bytes, of text as UTF-8, or of an array column by column.

    The algorithm is "md5", "sha1", "sha256", "sha384", "sha512", "sha3-256" or "sha3-512".
    The options are backend, and key for an HMAC.

    >>> digest("md5", "abc").hex()
    '900150983cd24fb0d6963f7d28e17f72'
    """
    given = pairs(options, key=as_data)
    result: bytes = call("digest", [as_cipher(algorithm), as_message(data, "hash"), *given])
    return result


def digest_file(algorithm: Cipher, file: str | os.PathLike[str], **options: object) -> bytes:
    """What digest gives for the bytes of a file of any size. The further option is quiet."""
    given = pairs(options, key=as_data)
    result: bytes = call("digestFile", [as_cipher(algorithm), file, *given], Path.cwd())
    return result


def sign_message(
    scheme: Cipher, data: Bytes | str | NDArray[Any], key: Key, **options: object
) -> bytes:
    """The signature of data under a private key like keygen's.

    The scheme is "rsa-pkcs1", "rsa-pss", "ecdsa" or "ed25519". The options are hash, seed and
    backend.
    """
    inputs = [as_cipher(scheme), as_message(data, "sign"), as_key(key), *pairs(options)]
    signature: bytes = call("signMessage", inputs)
    return signature


def verify_message(
    scheme: Cipher, data: Bytes | str | NDArray[Any], signature: Bytes, key: Key, **options: object
) -> bool:
    """Whether a signature of data is valid. The options are hash and backend.

    A malformed signature gives False, but a malformed key raises ToolboxError.

    >>> from cryptobench import keygen
    >>> key = keygen("ed25519")
    >>> signature = sign_message("ed25519", "Pay 10", key)
    >>> verify_message("ed25519", "Pay 90", signature, {"public": key["public"]})
    False
    """
    if isinstance(signature, str):
        raise TypeError("signature must be bytes. For hex digits, use bytes.fromhex(signature).")
    given = [as_message(data, "verify"), as_message(signature, "verify"), as_key(key)]
    return bool(call("verifyMessage", [as_cipher(scheme), *given, *pairs(options)]))
