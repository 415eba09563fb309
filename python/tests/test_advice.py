"""Common mistakes get advice that can be followed in Python."""

import re

import numpy as np
import pytest

import cryptobench
from cryptobench import ToolboxError, cascade, encrypt, keygen, metrics

KEY = bytes(16)


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda: keygen("aes", key_bitz=1), "The options are: Seed, KeyBits"),
        (lambda: keygen("rsa", primes=[61]), "two primes, as in [61, 53]"),
        (lambda: encrypt("aes", b"", KEY, associated_data=b"a"), "Use Mode gcm."),
        (lambda: encrypt("aes", np.array([0.5]), KEY), "give its stored bytes."),
        (lambda: encrypt(cascade(["aes", "des"]), b"", KEY), "must be a list of 2 keys"),
    ],
)
def test_advice(mistake, advice):
    with pytest.raises(ToolboxError, match=re.escape(advice)):
        mistake()


def test_options_can_be_spelt_as_messages_spell_them():
    assert len(keygen("aes", KeyBits=256)) == 32
    assert len(keygen(cascade(["aes", "des"], Label="both"))) == 2
    assert len(encrypt("aes", b"a", KEY, Mode="gcm", IV=bytes(12), AssociatedData=b"b")) == 17
    with pytest.raises(ToolboxError, match="SequenceBits must"):
        metrics.randomness(KEY, SequenceBits=-1)


def test_numbers_as_inputs_may_be_meant_as_sizes():
    with pytest.raises(TypeError, match=re.escape("sizes=[...]")):
        cryptobench.benchmark("mxor", [100, 200])


@pytest.mark.parametrize(
    "cipher", [lambda data, key: data, {"name": "mine", "encrypt": "f"}, {"Decrypt": bytes}]
)
def test_own_ciphers_need_a_name_and_functions(cipher):
    for use in (cryptobench.keygen, cryptobench.benchmark, cryptobench.cascade):
        with pytest.raises(TypeError, match=r"not a cipher yet|must be a function|needs a .name"):
            use(cipher)
