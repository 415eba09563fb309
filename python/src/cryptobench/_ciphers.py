"""Key generation, encryption and decryption."""

from __future__ import annotations

from typing import Any, overload

from numpy.typing import NDArray

from ._calls import call
from ._data import Bytes, as_array, as_message, is_array, shaped_like
from ._keys import Key, as_big_integers, as_key, from_key
from ._options import pairs
from ._recipes import Cipher, as_cipher


def keygen(cipher: Cipher, **options: object) -> Any:
    """A random key. The options are key_bits, block_bits, seed and backend.

    RSA also takes primes and exponent, and ElGamal takes prime and generator.

    The key is bytes, except for:
        rsa, rsa-pkcs1, rsa-pss
                            a dict of big-endian bytes n, e, d, p and q
        hpke, mlkem, ecdsa, ed25519
                            a dict of the bytes private and public
        elgamal             the same, with prime and generator if you gave those
        mxorrsa             a dict of the keys mxor and rsa
        mod37, firstorder   a tuple of two ints
        atbash              None
        a hybrid            a key of its first cipher
        a cascade           a list with a key for each cipher

    >>> len(keygen("aes", key_bits=256))
    32
    """
    numbers = dict.fromkeys(["primes", "exponent", "prime", "generator"], as_big_integers)
    given = pairs(options, **numbers)
    return from_key(call("keygen", [as_cipher(cipher), *given]))


def encrypt(cipher: Cipher, data: Bytes | str | NDArray[Any], key: Key, **options: object) -> bytes:
    """Encrypt bytes, text as UTF-8, or an array column by column, under a key like keygen's.

    The options are mode, padding, iv, associated_data, block_bits, counter, effective_bits,
    alphabet, seed and backend.
    Given an iv, the result is the bare ciphertext; otherwise it starts with CBv1 and a fresh IV.

    >>> encrypt("aes", b"A\\0\\0", bytes(range(16)), iv=bytes(range(16, 32))).hex()
    '382be0cdb1b460d15d96644d36033bcb'
    """
    ciphertext: bytes = _transform("encrypt", cipher, data, key, pairs(options))
    return ciphertext


@overload
def decrypt(
    cipher: Cipher,
    ciphertext: Bytes | NDArray[Any],
    key: Key,
    *,
    like: None = None,
    **options: object,
) -> bytes: ...
@overload
def decrypt(
    cipher: Cipher,
    ciphertext: Bytes | NDArray[Any],
    key: Key,
    *,
    like: NDArray[Any],
    **options: object,
) -> NDArray[Any]: ...
def decrypt(cipher: Cipher, ciphertext: Bytes | NDArray[Any], key: Key, **options: object) -> Any:
    """Undo encrypt. The options are those that it was given, less seed.

    The result is bytes. With like=array, it is an array of that shape and dtype.

    >>> key = keygen("mxor")
    >>> decrypt("mxor", encrypt("mxor", "Attack at dawn", key), key)
    b'Attack at dawn'
    """
    if isinstance(ciphertext, str):
        raise TypeError("Cannot decrypt a value of type str. Give bytes or an array.")
    like: Any = next((value for name, value in options.items() if name.lower() == "like"), None)
    if like is not None and not is_array(like):
        raise TypeError("like must be an array. For text, use decrypt(...).decode().")
    data = _transform("decrypt", cipher, ciphertext, key, pairs(options, like=as_array))
    return data if like is None else shaped_like(data, like)


def _transform(operation: str, cipher: Cipher, data: Any, key: Key, given: list[object]) -> Any:
    message = as_message(data, operation)
    return call(operation, [as_cipher(cipher), message, as_key(key, cipher), *given])
