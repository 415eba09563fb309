"""Ciphers and hashes whose functions are written in Python."""

import hashlib
import os
import random
import signal
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from Crypto.Cipher import AES

import cryptobench
from cryptobench import ToolboxError, _calls, cipher, decrypt, encrypt, keygen

BRIEF = {"repetitions": 2, "quiet": True, "avalanche": False}


def flip(data, key):
    return bytes(byte ^ 32 for byte in data)


@pytest.mark.parametrize(
    "key",
    [
        5,
        -(2**200) - 1,
        (0.3, 3.99),
        [0.5, 7, True, None, b"", "clé", [], (2,)],
        {"x": np.float32(0.1), "box": np.arange(6).reshape(2, 3), "n": [2**64, 1], "z": 1j},
        {1: bytearray(b"ab"), "no name": np.array([[1], [2]], "uint8"), 2: np.array([3], "int16")},
    ],
    ids=lambda key: type(key).__name__,
)
def test_a_key_keeps_its_types(key):
    mine = cipher("Mine", encrypt=lambda data, key: repr(key), decrypt=flip, keygen=lambda: key)
    assert repr(keygen(mine)) == repr(key)
    assert encrypt(mine, b"abc", key) == repr(key)


@pytest.mark.parametrize("dtype", ["uint8", "uint16", "int64", "float32"])
@pytest.mark.parametrize("shape", [(6,), (1, 6), (2, 3, 1), (1, 2, 3)])
def test_an_array_keeps_its_shape_and_dtype(shape, dtype):
    data = np.arange(6, dtype=dtype).reshape(shape)
    mine = cipher("Mine", encrypt=lambda x: x + 1, decrypt=lambda x: x - 1, takes="array")
    ciphertext = encrypt(mine, data, None)
    assert repr(ciphertext) == repr(data + 1)
    assert repr(decrypt(mine, ciphertext, None, like=data)) == repr(data)


def test_further_outputs_reach_decrypt():
    def seal(data, key):
        box = AES.new(key, AES.MODE_GCM)
        return (*box.encrypt_and_digest(data), box.nonce)

    def unseal(ciphertext, key, tag, nonce):
        return AES.new(key, AES.MODE_GCM, nonce=nonce).decrypt_and_verify(ciphertext, tag)

    mine = cipher("GCM", encrypt=seal, decrypt=unseal)
    key = keygen(mine)
    assert decrypt(mine, encrypt(mine, b"abc", key), key) == b"abc"
    for whole in (cryptobench.hybrid("hpke", mine), cryptobench.cascade([mine, "aes"])):
        key = keygen(whole)
        assert decrypt(whole, encrypt(whole, b"abc", key), key) == b"abc"


def test_a_block_function_gets_the_modes():
    mine = cipher(
        "Mine",
        setup=lambda key: AES.new(key, AES.MODE_ECB),
        encrypt=lambda block, aes: aes.encrypt(block),
        decrypt=lambda block, aes: aes.decrypt(block),
        block_bytes=16,
    )
    given = (bytes(40), bytes(range(16)))
    assert encrypt(mine, *given, iv=bytes(16)) == encrypt("aes", *given, iv=bytes(16))
    assert len(cryptobench.benchmark(mine, sizes=[64], **BRIEF)) == 2


def test_a_hash():
    mine = cipher("Mine", digest=lambda data: hashlib.sha256(data).hexdigest())
    assert cryptobench.digest(mine, b"abc") == hashlib.sha256(b"abc").digest()
    assert cryptobench.benchmark(mine, sizes=[64], **BRIEF)["backend"].tolist() == ["Python"]


def test_times_come_from_the_clock_in_python(monkeypatch):
    # This clock moves only inside the functions, so any transfer would show in the times.
    now = [0.0]

    def taking(seconds, function):
        def slowed(*arguments):
            now[0] += seconds
            return function(*arguments)

        return slowed

    monkeypatch.setattr(time, "perf_counter", lambda: now[0])
    functions = {"encrypt": taking(0.002, flip), "decrypt": taking(0.003, flip)}
    mine = cipher("Mine", setup=taking(0.004, bytes), keygen=taking(0.005, bytes), **functions)
    times = cryptobench.benchmark([mine, "mxor"], sizes=[1000], key_generation=True, **BRIEF)
    assert times["seconds"][:2].tolist() == pytest.approx([0.002, 0.003])
    assert times.attrs["keyGeneration"][0]["seconds"] == pytest.approx(0.005)
    assert times["memoryBytes"][:2].isna().all()

    cryptobench.report(times, "run")
    page = Path("run/report.html").read_text("utf-8")
    assert "Mine (Python)" in page and "The languages differ" in page
    assert "cannot run in a new process" not in page
    assert cryptobench.load_results("run")["backend"][0] == "Python"


def test_an_exception_comes_back_with_its_traceback():
    def broken(data, key):
        raise ValueError("no\nluck")

    mine = cipher("Mine", encrypt=broken, decrypt=broken, key=1)
    with pytest.raises(ToolboxError, match="ValueError: no luck") as caught:
        cryptobench.attack(mine, b"abc", quiet=True)
    assert traceback.extract_tb(caught.value.__cause__.__traceback__)[-1].name == "broken"
    times = cryptobench.benchmark([mine, "mxor"], sizes=[64], memory=False, **BRIEF)
    assert "in broken)" in times.attrs["failures"][0]["message"]


def test_random_numbers_follow_the_seed():
    mine = cipher(
        "Mine", encrypt=flip, decrypt=flip, keygen=lambda: [random.random(), np.random.rand()]
    )
    before = random.getstate(), np.random.get_state()[1].tolist()
    assert keygen(mine, seed=1) == keygen(mine, seed=1) != keygen(mine, seed=2)
    assert before == (random.getstate(), np.random.get_state()[1].tolist())


def test_a_function_that_calls_the_bridge_gets_an_error(monkeypatch):
    monkeypatch.setattr(_calls, "SECONDS_TO_WAIT_FOR_A_CALLBACK", 0.2)
    with ThreadPoolExecutor(1) as pool:
        for nested in (lambda: keygen("aes"), lambda: pool.submit(keygen, "aes").result()):
            with pytest.raises(ToolboxError, match="cannot call cryptobench"):
                keygen(cipher("Mine", encrypt=flip, decrypt=flip, keygen=nested))


def test_matlab_gives_a_clear_error(monkeypatch):
    monkeypatch.setitem(_calls._running, os.getpid(), object())
    with pytest.raises(ToolboxError, match="CRYPTOBENCH_ENGINE=octave"):
        keygen(cipher("Mine", encrypt=flip, decrypt=flip))


def test_ctrl_c_during_a_callback():
    def interrupted(data, key):
        signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        cryptobench.benchmark(cipher("Mine", encrypt=interrupted, decrypt=flip), b"abc", **BRIEF)
    assert len(keygen("aes", key_bits=256)) == 32


def test_each_call_gets_its_own_list_and_key():
    seen = set()

    def forwards(data, key):
        key["shift"] += 1
        return [(byte + key["shift"]) % 256 for byte in data]

    def backwards(data, key):
        key["shift"] += 1
        seen.add((len(data) > 0, key["shift"]))
        return bytes((data.pop(0) - key["shift"]) % 256 for _ in range(len(data)))

    mine = cipher("Mine", encrypt=forwards, decrypt=backwards, key={"shift": 1})
    times = cryptobench.benchmark(mine, sizes=[50], **BRIEF)
    assert not times.attrs["failures"] and seen == {(True, 2)}


def test_nested_lists_are_arrays():
    def invert(image, key):
        return (255 - np.array(image)).tolist()

    mine = cipher("Mine", encrypt=invert, decrypt=invert, takes="array")
    image = np.arange(12, dtype="uint8").reshape(3, 4)
    assert encrypt(mine, image, b"k") == (255 - image).tolist()


def test_outputs_without_one_meaning_get_advice():
    with pytest.raises(ToolboxError, match="to_bytes"):
        cryptobench.digest(cipher("Mine", digest=len), b"abc")
    with pytest.raises(ToolboxError, match="several outputs"):
        encrypt(cipher("Mine", encrypt=lambda data, _: tuple(data), decrypt=flip), bytes(40), b"k")
