"""Benchmarks and studies, as DataFrames."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from ._calls import call
from ._data import Input, as_inputs
from ._frames import as_run, from_runs, refuse_analysis
from ._options import pairs
from ._recipes import Cipher, as_ciphers
from ._studies import as_settings, as_study

if TYPE_CHECKING:
    from pandas import DataFrame


def benchmark(
    ciphers: Cipher | Iterable[Cipher],
    inputs: Input | Iterable[Input] | None = None,
    **options: object,
) -> DataFrame:
    """Time ciphers, hashes or signatures, and give a row for each cipher, input and operation.

    A cipher is a name, or a dict of its name and options: {"name": "aes", "mode": "ctr"}.
    An input is a file, a folder, bytes or an array; the option sizes generates text instead.
    Options and columns are those of "help cryptobench.benchmark". The frame's attrs hold the
    "conclusion", the "seed", and lists of dicts: "failures", "comparisons", "crossovers",
    "rankings", "costs", "claims" (empty here), and with key_generation=True "keyGeneration". A
    failure's "input" is empty if the cipher failed as a whole.

    >>> times = benchmark("mxor", sizes=[100], repetitions=2, memory=False, quiet=True)
    >>> times["operation"].tolist()
    ['encrypt', 'decrypt']
    """
    sources = None if inputs is None else as_inputs(inputs)
    return from_runs(call("benchmark", [as_ciphers(ciphers), sources, *pairs(options)], Path.cwd()))


def reproduce(
    study: str | os.PathLike[str] | Mapping[str, object] | DataFrame, **options: object
) -> DataFrame:
    """Run a study, write its results folder, and give a frame as benchmark does.

    The study is a name such as "paper2017", a results folder or frame to repeat, or a dict of
    the fields in "help cryptobench.reproduce". That help also has the options, such as output,
    quick and key_bits. The frame's attrs["claims"] has the verdicts.

    In a dict, each of the "claims" is a list or a dict:
        ["mxor", "faster", "aes"]               also "slower" and "same"
        ["mxor", "fastest", "decrypt"]          also "slowest"; any list may end with the operation
        [["mxor", "aes", "des"], "order"]       from fastest to slowest
        ["aes", "less", "des", "memory"]        also "more", and any other metric
        ["aes", "least", "memory"]              also "most"
        {"cipher": "mxor", "relation": "faster", "other": "aes", "by": 2, "on": "largest"}

    The operation may also be "digest", "sign" or "verify". A dict gives the metric as "metric".

    "all" and "paper2017_readings" run several studies. Every row then names its "study".
    """
    subject: object = study
    if isinstance(study, Mapping):
        subject = as_study(study)
    elif not isinstance(study, (str, os.PathLike)):
        refuse_analysis(study, "reproduce")
        subject = as_run(study, "study, if not a name, a folder or a dict,")
    given = [part for pair in as_settings(options).items() for part in pair]
    return from_runs(call("reproduce", [subject, *given], Path.cwd()))
