"""How good a cipher's ciphertexts are: the checks and the attacks."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ._calls import call
from ._data import Input, as_inputs, is_array, shaped_like
from ._frames import as_run, from_runs, records
from ._keys import as_key
from ._notebook import Summary
from ._options import pairs
from ._recipes import Cipher, as_cipher, as_ciphers

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True, eq=False)
class Outcome:
    """What attack found. "help cryptobench.attack" describes the fields."""

    cipher: str
    input: str
    verdict: str
    """One of "broken", "leaks" and "not broken"."""
    queries: int
    recovered: bytes | NDArray[Any] | None = field(repr=False)
    """An array for an array or an image file, and otherwise bytes. None if nothing was."""
    findings: list[dict[str, Any]] = field(repr=False)
    untried: list[dict[str, Any]] = field(repr=False)
    notes: list[str] = field(repr=False)
    ciphertext: bytes = field(repr=False)
    smaller: Outcome | None = field(repr=False)
    seed: int
    plaintext: bytes | NDArray[Any] = field(default=b"", repr=False)
    """What was encrypted, in the same form as recovered."""
    cipher_image: NDArray[Any] | None = field(default=None, repr=False)
    """The ciphertext as an image, or None if it has no such form."""
    conclusion: str = field(default="", repr=False)
    """The outcome in a few sentences."""
    _summary: Summary | None = field(default=None, repr=False)

    def _repr_html_(self) -> str:
        return (self._summary or Summary([self.conclusion])).html()


def analyze(
    ciphers: Cipher | Iterable[Cipher] | None = None,
    inputs: Input | Iterable[Input] | None = None,
    *,
    plain: Input | Iterable[Input] | None = None,
    encrypted: Input | Iterable[Input] | None = None,
    **options: object,
) -> DataFrame:
    """Entropy, NPCR, key sensitivity and more: a row for each cipher, input, channel and metric.

    Ciphers and inputs are as for benchmark; without inputs, four images are generated. Options
    and columns are those of "help cryptobench.analyze". Channels count from 1, and 0 is all.
    The frame's attrs hold "verdicts" and "attacks" (one of each for a cipher), "failures",
    "notes" and the "seed".

    For a cipher that ran elsewhere, give plain and encrypted in place of ciphers and inputs: each
    an array, an image file or a list of those, or two folders. The option label names the cipher.
    The key, attacks, decryption and speed are then not judged, so the verdict is never "passes".
    """
    if ciphers is None and inputs is None and plain is not None and encrypted is not None:
        sides = ["Plain", as_inputs(plain), "Encrypted", as_inputs(encrypted)]
        return from_runs(call("analyze", [*sides, *pairs(options)], Path.cwd()))
    if ciphers is None or plain is not None or encrypted is not None:
        raise TypeError("Give either ciphers and perhaps inputs, or both plain and encrypted.")
    sources = [] if inputs is None else [as_inputs(inputs)]
    chosen = as_ciphers(ciphers)
    given = pairs(options, key=lambda key: as_key(key, *chosen[:1]))
    return from_runs(call("analyze", [chosen, *sources, *given], Path.cwd()))


def images(analysis: DataFrame) -> list[dict[str, Any]]:
    """The images of a frame from analyze or load_results: a dict for each cipher and image.

    It has the names "cipher" and "input", the arrays "plaintext" and "ciphertext", and what was
    decrypted with a "wrongKey", from a "cropped" ciphertext and from a "noisy" one, or else None.
    """
    run = as_run(analysis, "analysis")
    if "attacks" not in analysis.attrs:
        raise TypeError("Only an analysis has images. Give a frame from analyze.")
    return [
        {name: each if isinstance(each, str) else _as_image(each) for name, each in row.items()}
        for row in records(call("images", [run]))
    ]


def attack(cipher: Cipher, input: Input, **options: object) -> Outcome:
    """Try to decrypt one input without the key, by the textbook chosen-plaintext methods.

    The options are output, key, queries, time_limit, seed, quiet, and the cipher's own.
    A cipher that is not broken here may still be weak.

    >>> attack("mxor", b"Attack at dawn", seed=1, quiet=True).recovered
    b'Attack at dawn'
    """
    chosen = as_cipher(cipher)
    given = pairs(options, key=lambda key: as_key(key, chosen))
    found = call("attack", [chosen, as_inputs(input), *given], Path.cwd())
    for name in ("plaintext", "recovered"):
        if is_array(input) and _count(found[name]) == np.asarray(input).size:
            found[name] = shaped_like(found[name], input)
    return _outcome(found, int(found["seed"]))


def _count(values: Any) -> int:
    if values is None:
        return 0
    return len(values) if isinstance(values, bytes) else int(np.size(values))


def _as_image(values: Any) -> NDArray[Any] | None:
    if not _count(values):
        return None
    # The wire gives an image of one row or column as bytes.
    return np.atleast_2d(bytearray(values) if isinstance(values, bytes) else values)


def _outcome(found: Mapping[str, Any], seed: int) -> Outcome:
    recovered = found["recovered"]
    return Outcome(
        cipher=found["cipher"],
        input=found["input"],
        verdict=found["verdict"],
        queries=int(found["queries"]),
        recovered=recovered if _count(recovered) else None,
        findings=records(found["findings"]),
        untried=records(found["untried"]),
        notes=list(found["notes"]),
        ciphertext=found["ciphertext"],
        smaller=_outcome(found["smaller"], seed) if found.get("smaller") else None,
        seed=seed,
        plaintext=found["plaintext"],
        cipher_image=_as_image(found["cipherImage"]),
        conclusion=found["conclusion"],
        _summary=Summary([found["conclusion"]], found.get("stored")),
    )
