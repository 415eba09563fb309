"""Pairs of images, the images of an analysis, and what a notebook shows."""

import copy
import pickle
import re
from base64 import b64decode

import numpy as np
import pandas as pd
import pytest

from cryptobench import (
    ToolboxError,
    _notebook,
    analyze,
    attack,
    benchmark,
    images,
    load_results,
    report,
)

PLAIN = np.tile(np.arange(0, 240, 10, dtype="u1"), (16, 1))
TWIN = PLAIN.copy()
TWIN[2, 3] += 1
NOISE = np.random.default_rng(1).integers(0, 256, (2, 16, 24), dtype="u1")
QUIET = {"seed": 1, "quiet": True}


@pytest.fixture(scope="module")
def rows():
    return analyze(plain=[PLAIN, TWIN], encrypted=list(NOISE), label="<b>Mine", **QUIET)


def has_figure(html):
    found = re.search('base64,(.*?)"', html)
    return bool(found) and b64decode(found[1]).startswith(b"\x89PNG")


def test_pairs(rows):
    assert rows.attrs["verdicts"][0]["verdict"] == "inconclusive"
    npcr = rows.query("metric == 'npcr'")["ciphertext"].item()
    assert npcr == pytest.approx(100 * np.mean(NOISE[0] != NOISE[1]))
    for wrong in ({}, {"plain": PLAIN}, {"ciphers": "aes", "plain": PLAIN, "encrypted": TWIN}):
        with pytest.raises(TypeError, match="both plain and encrypted"):
            analyze(**wrong)


def test_images_survive_a_report(rows):
    report(rows, "out")
    second = images(load_results("out"))[1]
    assert second["plaintext"].tolist() == TWIN.tolist()
    assert second["ciphertext"].tolist() == NOISE[1].tolist()
    assert (second["input"], second["wrongKey"]) == ("array 2", None)


def test_images_of_a_cipher():
    brief = {"trials": 1, "queries": 0, "repetitions": 0, "bit_error_rate": 0}
    (found,) = images(analyze("mxor", PLAIN, **brief, **QUIET))
    for name in ("ciphertext", "wrongKey", "cropped", "noisy"):
        assert (found[name].shape, found[name].dtype) == (PLAIN.shape, PLAIN.dtype)
    assert np.array_equal(found["cropped"][:, 13:], PLAIN[:, 13:])
    assert not np.array_equal(found["cropped"], PLAIN)


def test_only_the_whole_frame_shows_its_conclusion(rows):
    html = rows._repr_html_()
    assert "&lt;b&gt;Mine: inconclusive." in html
    assert "<b>" not in html
    assert has_figure(html)
    assert type(rows) is pd.DataFrame
    for same in (pickle.loads(pickle.dumps(rows)), copy.deepcopy(rows), rows.copy()):
        assert same.equals(rows)
        assert same.attrs == rows.attrs
    for part in (rows[:3], rows[["metric"]], pd.concat([rows, rows])):
        assert "not judged" not in part._repr_html_()


def test_a_machine_that_cannot_draw_and_a_changed_frame(monkeypatch):
    def refuse(*_):
        raise ToolboxError("Octave:some-id", "no graphics")

    monkeypatch.setattr(_notebook, "call", refuse)
    rows = analyze(plain=PLAIN, encrypted=NOISE[0], **QUIET)
    assert re.search("not judged.*no graphics.*<table", rows._repr_html_(), re.S)
    rows.loc[0, "ciphertext"] = 0
    assert "not judged" not in rows._repr_html_()


def test_an_attack_and_a_benchmark():
    html = attack("mxor", PLAIN, **QUIET)._repr_html_()
    assert "is broken" in html
    assert has_figure(html)
    assert "figure" not in attack("mxor", b"Attack at dawn", **QUIET)._repr_html_()
    brief = {"repetitions": 1, "processes": 1, "memory": False, "avalanche": False}
    assert has_figure(benchmark("mxor", sizes=[100, 200], **brief, **QUIET)._repr_html_())
