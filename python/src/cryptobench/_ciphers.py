"""Key generation, encryption and decryption."""

from __future__ import annotations

from dataclasses import replace
from functools import wraps
from typing import Any, Union, overload

from numpy.typing import NDArray

from ._calls import call
from ._data import Bytes, as_array, as_message, is_array, shaped_like
from ._keys import Key, as_big_integers, as_key, from_key
from ._options import pairs
from ._own import Own
from ._recipes import Cipher, as_cipher
from ._wire import Made

Ciphertext = Union[Bytes, NDArray[Any], str, list[Any], tuple[Any, ...]]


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
        your own            what its key or keygen gives

    >>> len(keygen("aes", key_bits=256))
    32
    """
    numbers = dict.fromkeys(["primes", "exponent", "prime", "generator"], as_big_integers)
    given = pairs(options, **numbers)
    chosen = as_cipher(cipher)
    return from_key(call("keygen", [chosen, *given]), chosen)


def encrypt(cipher: Cipher, data: Bytes | str | NDArray[Any], key: Key, **options: object) -> Any:
    """Encrypt bytes, text as UTF-8, or an array column by column, under a key like keygen's.

    The options are mode, padding, iv, associated_data, block_bits, counter, effective_bits,
    alphabet, seed and backend.
    Given an iv, the result is the bare ciphertext; otherwise it starts with CBv1 and a fresh IV.
    It is bytes, except that a cipher of your own gives what its function returned.

    >>> encrypt("aes", b"A\\0\\0", bytes(range(16)), iv=bytes(range(16, 32))).hex()
    '382be0cdb1b460d15d96644d36033bcb'
    """
    chosen = as_cipher(cipher)
    if not isinstance(chosen, Own) or chosen.has_blocks:
        return _transform("encrypt", chosen, as_message(data, "encrypt"), key, pairs(options))
    # The toolbox chooses the shape and the seed. The last call that it makes is the real one.
    outputs = []

    @wraps(chosen.functions["encrypt"])
    def keeping(*arguments: object) -> object:
        outputs.append(chosen.functions["encrypt"](*arguments))
        return outputs[-1]

    watched = replace(chosen, functions={**chosen.functions, "encrypt": keeping})
    _transform("encrypt", watched, as_message(data, "encrypt"), key, pairs(options))
    return outputs[-1]


@overload
def decrypt(
    cipher: Cipher,
    ciphertext: Ciphertext,
    key: Key,
    *,
    like: None = None,
    **options: object,
) -> bytes: ...
@overload
def decrypt(
    cipher: Cipher,
    ciphertext: Ciphertext,
    key: Key,
    *,
    like: NDArray[Any],
    **options: object,
) -> NDArray[Any]: ...
def decrypt(cipher: Cipher, ciphertext: Ciphertext, key: Key, **options: object) -> Any:
    """Undo encrypt. The options are those that it was given, less seed.

    The result is bytes. With like=array, it is an array of that shape and dtype.

    >>> key = keygen("mxor")
    >>> decrypt("mxor", encrypt("mxor", "Attack at dawn", key), key)
    b'Attack at dawn'
    """
    chosen = as_cipher(cipher)
    given = pairs(options, like=as_array)
    if isinstance(chosen, Own) and not chosen.has_blocks:
        first, *extras = ciphertext if isinstance(ciphertext, tuple) else [ciphertext]
        message = chosen.ciphertexts.send(first)
        given += ["Extras", Made("cell", chosen.send_extras(tuple(extras)))]
    elif isinstance(ciphertext, str):
        raise TypeError("Cannot decrypt a value of type str. Give bytes or an array.")
    else:
        message = as_message(ciphertext, "decrypt")
    like: Any = next((value for name, value in options.items() if name.lower() == "like"), None)
    if like is not None and not is_array(like):
        raise TypeError("like must be an array. For text, use decrypt(...).decode().")
    data = _transform("decrypt", chosen, message, key, given)
    return data if like is None else shaped_like(data, like)


def _transform(operation: str, cipher: object, data: object, key: Key, given: list[object]) -> Any:
    return call(operation, [cipher, data, as_key(key, cipher), *given])
