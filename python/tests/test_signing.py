"""Hashes beside hashlib, signatures and key files beside PyCryptodome, and their benchmarks."""

import hashlib
import hmac
from pathlib import Path

import pytest
from Crypto.Hash import SHA384
from Crypto.PublicKey import ECC
from Crypto.Signature import DSS, eddsa

import cryptobench

DATA = bytes(range(200))
BRIEF = {"repetitions": 1, "processes": 1, "memory": False, "quiet": True}


@pytest.mark.parametrize("name", ["md5", "sha256", "sha3-512"])
def test_digests(name):
    theirs = name.replace("-", "_")
    assert cryptobench.digest(name, "é") == hashlib.new(theirs, "é".encode()).digest()
    assert cryptobench.digest(name, b"", key=b"") == hmac.digest(b"", b"", theirs)
    Path("data").write_bytes(DATA)
    assert cryptobench.digest_file(name, "data", key="k") == hmac.digest(b"k", DATA, theirs)


def test_a_path_is_not_taken_for_data():
    with pytest.raises(TypeError, match="Cannot hash"):
        cryptobench.digest("md5", Path("data"))


def test_ecdsa_with_their_key_file():
    theirs = ECC.construct(curve="P-256", d=2**200 + 1)
    Path("key.pem").write_text(theirs.export_key(format="PEM"))
    key = cryptobench.read_key("key.pem")
    signature = DSS.new(theirs, "deterministic-rfc6979", "der").sign(SHA384.new(DATA))
    assert cryptobench.sign_message("ecdsa", DATA, key, hash="sha384") == signature
    assert cryptobench.verify_message("ecdsa", DATA, signature, key, hash="sha384") is True
    assert cryptobench.verify_message("ecdsa", DATA, b"", key) is False


def test_ed25519_with_our_key_file():
    key = cryptobench.keygen("ed25519", seed=1)
    cryptobench.write_key(Path("key.pem"), key)
    theirs = eddsa.new(ECC.import_key(Path("key.pem").read_text()), "rfc8032")
    assert cryptobench.sign_message("ed25519", DATA, key) == theirs.sign(DATA)


@pytest.mark.parametrize("name", ["elgamal", "mlkem"])
def test_the_rivals_of_rsa(name):
    key = cryptobench.keygen(name, seed=1)
    assert cryptobench.decrypt(name, cryptobench.encrypt(name, b"Hi", key), key) == b"Hi"


def test_an_elgamal_key_in_a_group_of_ones_own():
    key = cryptobench.keygen("elgamal", prime=2**127 - 1, generator=43, seed=1)
    numbers = {name: int.from_bytes(part, "big") for name, part in key.items()}
    assert numbers["public"] == pow(43, numbers["private"], 2**127 - 1)


def test_list():
    rows = cryptobench.list().set_index("name")
    assert rows.loc["md5", ["operations", "keyBits"]].tolist() == [["digest"], []]
    assert rows.loc["ed25519", ["operations", "keyBits"]].tolist() == [["sign", "verify"], [256]]


@pytest.mark.parametrize("name, operations", [("md5", ["digest"]), ("ed25519", ["sign", "verify"])])
def test_benchmarks(name, operations):
    assert cryptobench.benchmark(name, sizes=[10], **BRIEF)["operation"].tolist() == operations


def test_the_analysis_of_a_hash():
    rows = cryptobench.analyze("md5", time_limit=0.1, quiet=True)
    assert "avalancheMean" in set(rows["metric"])
    assert rows.attrs["verdicts"][0]["verdict"] == "fails"


def test_claims_on_a_metric():
    claims = [["mxor", "less", "hpke", "expansion"], ["mxor", "least", "expansion"]]
    claims += [{"cipher": "mxor", "relation": "more", "other": "hpke", "metric": "expansion"}]
    study = {"name": "mine", "ciphers": ["mxor", "hpke"], "sizes": [100], "claims": claims}
    judged = cryptobench.reproduce(study, **BRIEF).attrs["claims"]
    assert judged[0]["verdict"] == judged[1]["verdict"] != judged[2]["verdict"]
