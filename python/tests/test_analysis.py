"""analyze and attack, with NumPy and PyCryptodome as oracles."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from Crypto.Cipher import AES
from Crypto.Util.Padding import pad

from cryptobench import analyze, attack, cascade, compare, load_results, report, reproduce

KEY = bytes(range(16))
COLOUR = np.random.default_rng(1).integers(0, 12, (12, 20, 3)).cumsum(1).astype("u1")
BRIEF = {"trials": 1, "bit_error_rate": 0, "repetitions": 0, "seed": 1, "quiet": True}


@pytest.fixture(scope="module")
def rows():
    ciphers = ["mxor", {"name": "aes", "mode": "ctr", "label": "é 🔑"}]
    return analyze(ciphers, [COLOUR[::-1], COLOUR[:, :, 0].T * np.uint16(257)], queries=30, **BRIEF)


def test_images_keep_their_orientation_and_channels(rows):
    found = rows.query("cipher == 'mxor' and metric == 'horizontalCorrelation'")
    found = found.set_index(["input", "channel"])["plaintext"]
    planes = {("array 1", k + 1): COLOUR[:, :, k] for k in range(3)}
    for place, plane in {**planes, ("array 2", 0): COLOUR[:, :, 0].T}.items():
        expected = np.corrcoef(plane[:, :-1].ravel(), plane[:, 1:].ravel())[0, 1]
        assert found[place] == pytest.approx(expected)


def test_verdicts(rows):
    assert [each["cipher"] for each in rows.attrs["verdicts"]] == ["mxor", "é 🔑"]
    assert rows.attrs["attacks"][0]["verdict"] == "broken"
    assert "The remedy: " in rows.attrs["verdicts"][0]["reason"]
    assert len(pd.concat([rows[:2], rows[2:]])) == len(rows)


def test_a_given_key_and_a_report():
    data = COLOUR.tobytes()[:256]
    rows = analyze("aes", data, key=KEY, mode="ecb", padding="none", queries=0, **BRIEF)
    counts = np.bincount(list(AES.new(KEY, AES.MODE_ECB).encrypt(data)), minlength=256)
    found = rows.set_index("metric").loc["chiSquare", "ciphertext"]
    assert found == pytest.approx(np.sum((counts - 1) ** 2))
    report(rows, "analysis")
    assert Path("analysis/report.html").is_file()
    assert load_results("analysis").equals(rows)


@pytest.mark.parametrize(
    "secret",
    [
        COLOUR,
        COLOUR[::-1, ::2, 0],
        COLOUR[:, :, :1],
        COLOUR[:, :, 0].T * np.uint16(251),
        COLOUR[0, :, 0].astype(int),
        COLOUR[:, :, 0] > 50,
    ],
    ids=["colour", "strided", "one channel", "uint16", "int row", "bool"],
)
def test_an_array_is_recovered_as_it_was(secret):
    outcome = attack("mxor", secret, seed=1, quiet=True)
    assert (outcome.verdict, outcome.recovered.dtype) == ("broken", secret.dtype)
    assert outcome.recovered.tolist() == outcome.plaintext.tolist() == secret.tolist()
    assert 0 < outcome.findings[0]["queries"] <= outcome.queries


def test_an_image_file_is_recovered_as_an_array():
    Path("secret.ppm").write_bytes(b"P6 20 12 255\n" + COLOUR.tobytes())
    outcome = attack(
        cascade(["mxor", "rc4"]), Path("secret.ppm"), key=[KEY, KEY], seed=1, quiet=True
    )
    assert outcome.recovered.tolist() == COLOUR.tolist()


def test_a_leak_and_a_limit():
    outcome = attack("aes", bytes(64), mode="ecb", key=KEY, seed=1, quiet=True)
    assert outcome.ciphertext == AES.new(KEY, AES.MODE_ECB).encrypt(pad(bytes(64), 16))
    assert (outcome.verdict, outcome.recovered) == ("leaks", None)
    assert "equalBlocks" in [finding["name"] for finding in outcome.findings]

    outcome = attack("aes", COLOUR, mode="gcm", associated_data=b"a", queries=3, seed=1, quiet=True)
    assert (outcome.verdict, outcome.recovered, outcome.findings) == ("not broken", None, [])
    assert outcome.queries <= 3
    assert "option Queries" in outcome.untried[-1]["reason"]


def test_an_analysis_is_not_a_timed_run(rows):
    with pytest.raises(TypeError, match="reproduce cannot take an analysis"):
        reproduce(rows)
    with pytest.raises(TypeError, match="compare cannot take an analysis"):
        compare(rows, rows)


def test_an_outcome_has_the_plaintext_and_the_cipher_image():
    options = {"key": KEY, "mode": "ecb", "padding": "none", "queries": 1, "quiet": True}
    outcome = attack("aes", COLOUR, **options)
    assert outcome.plaintext.tolist() == COLOUR.tolist()
    assert outcome.cipher_image.shape == COLOUR.shape
    assert outcome.cipher_image.tobytes("F") == AES.new(KEY, AES.MODE_ECB).encrypt(
        COLOUR.tobytes("F")
    )
    outcome = attack("aes", KEY, **options)
    assert (outcome.plaintext, outcome.cipher_image) == (KEY, None)
