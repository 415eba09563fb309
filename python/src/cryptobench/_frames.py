"""The toolbox's tables as DataFrames, and a run's frame back as the toolbox's value."""

from __future__ import annotations

from base64 import b64decode, b64encode
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from ._notebook import Summary
from ._wire import Made

if TYPE_CHECKING:
    from pandas import DataFrame

COUNTS = {"bytes", "rounds", "channel", "checks", "failed", "queries", "sequences"}


def records(table: Mapping[str, Any]) -> list[dict[str, Any]]:
    """A dict for each row of a table from the dispatcher."""
    return [_record(dict(zip(table["columns"], row))) for row in table["rows"]]


def frame(table: Mapping[str, Any], others: Mapping[str, Any] | None = None) -> DataFrame:
    """A table as a frame, with other tables, lists of sentences and numbers as its attrs."""
    # Imported late, as it is slow and encrypting does not need it.
    from pandas import DataFrame

    result = DataFrame(records(table), columns=table["columns"])
    if result.empty:
        result = result.astype({name: "int64" for name in COUNTS & set(result.columns)})
    # Lists, because pandas compares attrs when it joins frames, which frames in them would break.
    result.attrs = {title: _attribute(value) for title, value in (others or {}).items()}
    return result


def from_runs(runs: list[dict[str, Any]]) -> DataFrame:
    """The frame of results or of an analysis. Several studies get the further column "study"."""
    if len(runs) > 1:
        return _with_summaries(_main_table(_joined(runs)), runs)
    run = dict(runs[0])
    stored = run.pop("stored")
    run.pop("study", None)
    result = _main_table(run)
    # As text, because pandas writes attrs to some files as JSON.
    result.attrs["_stored"] = f"{len(result)} {b64encode(stored).decode()}"
    return _with_summaries(result, runs)


def as_run(results: Any, name: str) -> Made:
    """The value from which from_runs made a frame. The name is the argument's, for errors."""
    if "_stored" not in getattr(results, "attrs", {}):
        raise TypeError(
            f"{name} must be the frame of one run, as benchmark, reproduce, analyze or "
            "load_results gave it. Frames that were joined or built again no longer hold the run."
        )
    rows, stored = results.attrs["_stored"].split()
    if len(results) != int(rows):
        raise ValueError(
            f"{name} has {len(results)} rows, but its run has {rows}. Give the whole frame: "
            "the toolbox works from the run, not from the rows."
        )
    return Made("stored", [b64decode(stored)])


def refuse_analysis(results: object, function: str) -> None:
    if "attacks" in getattr(results, "attrs", {}):
        raise TypeError(
            f"{function} cannot take an analysis. Give a frame from benchmark or reproduce."
        )


def _with_summaries(result: DataFrame, runs: list[dict[str, Any]]) -> DataFrame:
    # On this one object and not in a subclass or in attrs, so that no slice, join or pickle has it.
    summaries = [Summary(_conclusions(run), run["stored"]) for run in runs]
    vars(result)["_repr_html_"] = partial(_html, result, result.copy(), summaries)
    return result


def _conclusions(run: Mapping[str, Any]) -> list[str]:
    if "conclusion" in run:
        return [run["conclusion"]]
    return ["{cipher}: {verdict}. {reason}".format(**each) for each in records(run["verdicts"])]


def _html(result: Any, original: DataFrame, summaries: list[Summary]) -> str | None:
    table: str | None = type(result)._repr_html_(result)
    # After a change in place, the conclusion may no longer be true of the rows.
    if table is None or not original.equals(result):
        return table
    return "".join(summary.html() for summary in summaries) + table


def _main_table(run: dict[str, Any]) -> DataFrame:
    return frame(run.pop("summary" if "summary" in run else "rows"), run)


def _joined(runs: list[dict[str, Any]]) -> dict[str, Any]:
    tables: dict[str, Any] = {}
    for run in runs:
        for title, table in run.items():
            if isinstance(table, dict):
                whole = tables.setdefault(
                    title, {"columns": [*table["columns"], "study"], "rows": []}
                )
                whole["rows"] += [[*row, run["study"]] for row in table["rows"]]
    return tables


def _attribute(value: Any) -> object:
    if isinstance(value, dict):
        return records(value)
    return value if isinstance(value, (str, list)) else int(value)


def _record(record: dict[str, Any]) -> dict[str, Any]:
    for column, value in record.items():
        if column in COUNTS and isinstance(value, float) and value.is_integer():
            record[column] = int(value)
    return record
