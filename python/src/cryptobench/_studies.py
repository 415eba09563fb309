"""A study of one's own, from a dict, with its claims from lists or dicts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ._data import as_inputs
from ._options import named, pairs
from ._recipes import as_cipher, as_ciphers
from ._wire import Made

RELATIONS_OF_ONE = ("fastest", "slowest", "order", "least", "most")
RELATIONS_OF_A_METRIC = ("less", "more", "least", "most")


def as_study(study: Mapping[str, object]) -> dict[str, object]:
    return named(
        study,
        ciphers=as_ciphers,
        inputs=as_inputs,
        tables=_as_tables,
        claims=_as_claims,
        settings=as_settings,
    )


def as_settings(options: Mapping[str, object]) -> dict[str, object]:
    """The options of reproduce."""
    if not isinstance(options, Mapping):
        raise TypeError('settings must be a dict of options, such as {"repetitions": 11}.')
    return named(options, inputs=as_inputs, replace=_as_replacements)


def _as_replacements(replace: Any) -> object:
    if isinstance(replace, Mapping):
        replace = [part for pair in replace.items() for part in pair]
    return [as_cipher(part) for part in replace] if _is_list(replace) else replace


def _as_tables(tables: Any) -> Made:
    if not (_is_list(tables) and all(_is_list(row) and len(row) == 2 for row in tables)):
        raise TypeError('tables must be a list of pairs, such as [("encrypt_time", "ms")].')
    return Made("rows", list(tables))


def _as_claims(claims: Any) -> list[Made]:
    return [_as_claim(claim) for claim in (claims if _is_list(claims) else [claims])]


def _as_claim(claim: Any) -> Made:
    options = dict(claim) if isinstance(claim, Mapping) else _fields(claim)
    if not {"cipher", "relation"} <= options.keys():
        raise TypeError(
            'A claim must be a list such as ["mxor", "faster", "aes"], or a dict such as '
            f'{{"cipher": "mxor", "relation": "faster", "other": "aes"}}, but one is {claim!r}.'
        )
    cipher, relation = options.pop("cipher"), options.pop("relation")
    words = [as_ciphers(cipher) if _is_list(cipher) else as_cipher(cipher), relation]
    if "other" in options:
        if str(relation).lower() in RELATIONS_OF_ONE:
            raise TypeError(f'A claim with the relation {relation!r} takes no "other".')
        words.append(as_cipher(options.pop("other")))
    return Made("claim", [*words, *pairs(options)])


def _fields(claim: Any) -> dict[str, Any]:
    """The dict for a claim that is a list, or an empty one if it is no such list."""
    if not _is_list(claim) or len(claim) < 2:
        return {}
    names = ["cipher", "relation", "other", "operation"]
    if str(claim[1]).lower() in RELATIONS_OF_ONE:
        names.remove("other")
    if str(claim[1]).lower() in RELATIONS_OF_A_METRIC:
        names.insert(-1, "metric")
    return dict(zip(names, claim)) if len(claim) <= len(names) else {}


def _is_list(value: object) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, (str, bytes))
