"""Time other implementations for `make bench`. It prints seconds, or else the versions."""

from __future__ import annotations

import math
import platform
import random
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import Crypto
from Crypto.Cipher import AES, ARC2, ARC4, DES, DES3, Blowfish, ChaCha20, ChaCha20_Poly1305, Salsa20
from Crypto.Hash import SHA256
from Crypto.Protocol import HPKE
from Crypto.Protocol.DH import import_x25519_private_key
from Crypto.PublicKey import ECC, RSA
from Crypto.Signature import DSS, eddsa, pkcs1_15, pss

PUBLIC_EXPONENT = 65537


def seconds_of(call: Callable[[], object]) -> float:
    started = time.perf_counter()
    call()
    return time.perf_counter() - started


def time_pow(operation: str, count: int, p: int, q: int) -> float:
    """RSA's bare exponentiations on `count` blocks: no padding, and no key set-up."""
    n = p * q
    generator = random.Random(1)
    blocks = [generator.randrange(n) for _ in range(count)]
    if operation == "encrypt":
        return seconds_of(lambda: [pow(block, PUBLIC_EXPONENT, n) for block in blocks])

    d = pow(PUBLIC_EXPONENT, -1, math.lcm(p - 1, q - 1))
    d_p, d_q, q_inverse = d % (p - 1), d % (q - 1), pow(q, -1, p)

    def decrypt(block: int) -> int:
        modulo_q = pow(block, d_q, q)
        return modulo_q + q * ((pow(block, d_p, p) - modulo_q) * q_inverse % p)

    return seconds_of(lambda: [decrypt(block) for block in blocks])


def prepare(operation: str, name: str, mode: str, key: bytes, data: bytes) -> Callable[[], object]:
    """Key set-up and one call on whole blocks, with any tag, but no padding or header."""
    if name == "hpke":
        public = import_x25519_private_key(key).public_key()
        return lambda: HPKE.new(receiver_key=public, aead_id=HPKE.AEAD.AES128_GCM).seal(data)
    modules: dict[str, Any] = {"aes": AES, "des": DES, "3des": DES3, "rc2": ARC2, "rc4": ARC4}
    modules |= {"blowfish": Blowfish, "salsa20": Salsa20, "chacha20": ChaCha20}
    modules |= {"chacha20-poly1305": ChaCha20_Poly1305}
    module = modules[name]
    options = {} if mode == "stream" else {"mode": getattr(module, f"MODE_{mode.upper()}")}
    if mode == "gcm" or module is ChaCha20_Poly1305:
        operation += "_and_digest"
    return lambda: getattr(module.new(key=key, **options), operation)(data)


def time_pycryptodome(operation: str, name: str, mode: str, key_bytes: int, size: int) -> float:
    generator = random.Random(1)
    call = prepare(operation, name, mode, generator.randbytes(key_bytes), generator.randbytes(size))
    first = seconds_of(call)
    # A fast call is repeated, so that the peer too runs on memory that it has used before.
    return first if first > 0.1 else statistics.median(seconds_of(call) for _ in range(5))


def signature_scheme(name: str, secrets: tuple[str, ...]) -> Any:
    """The scheme under a key that is given in hex: RSA's p and q, or else the private key."""
    if name == "ed25519":
        return eddsa.new(eddsa.import_private_key(bytes.fromhex(secrets[0])), "rfc8032")
    if name == "ecdsa":
        curve = {64: "p256", 96: "p384", 132: "p521"}[len(secrets[0])]
        point = ECC.construct(curve=curve, d=int(secrets[0], 16))
        return DSS.new(point, "deterministic-rfc6979", "der")
    p, q = (int(prime, 16) for prime in secrets)
    d = pow(PUBLIC_EXPONENT, -1, math.lcm(p - 1, q - 1))
    key = RSA.construct((p * q, PUBLIC_EXPONENT, d, p, q))
    return pss.new(key) if name == "rsa-pss" else pkcs1_15.new(key)


def time_signing(operation: str, name: str, size: int, count: int, scheme: Any) -> float:
    """The mean of `count` calls, each with the hashing of the message but no key set-up."""
    data = random.Random(1).randbytes(size)
    message = (lambda: data) if name == "ed25519" else (lambda: SHA256.new(data))
    signature = scheme.sign(message())
    scheme.verify(message(), signature)
    if operation == "sign":
        return seconds_of(lambda: [scheme.sign(message()) for _ in range(count)]) / count
    return seconds_of(lambda: [scheme.verify(message(), signature) for _ in range(count)]) / count


def main(task: str, operation: str, *arguments: str) -> float:
    if task == "pow":
        count, p, q = arguments
        return time_pow(operation, int(count), int(p, 16), int(q, 16))
    if task == "signing":
        name, size, count = arguments[:3]
        scheme = signature_scheme(name, arguments[3:])
        return time_signing(operation, name, int(size), int(count), scheme)
    name, mode, key_bytes, size = arguments
    return time_pycryptodome(operation, name, mode, int(key_bytes), int(size))


if __name__ == "__main__":
    versions = f"CPython {platform.python_version()}, PyCryptodome {Crypto.__version__}"
    print(main(*sys.argv[1:]) if sys.argv[1:] else versions)
