"""Calls to the toolbox, one at a time, on an engine that starts when it is first needed."""

from __future__ import annotations

import atexit
import os
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from . import _engines, _wire
from ._callbacks import Callbacks
from ._errors import ToolboxError
from ._octave import Octave

SECONDS_TO_WAIT_FOR_A_CALLBACK = 30

_lock = threading.Lock()
# By process, because a forked child must neither use its parent's engine nor close it.
_running: dict[int, _engines.Engine] = {}
# The thread that is in a user's function, and since when.
_in_callback: tuple[int, float] | None = None


def call(name: str, inputs: Sequence[object], folder: Path | None = None) -> Any:
    """The result of cryptobench.NAME(INPUTS...), with relative paths starting at a folder."""
    request = _wire.pack([name, folder, *inputs])
    with _turn(), Callbacks(name, inputs) as callbacks:
        reply = _wire.unpack(_exchange(request, callbacks))
    if "identifier" in reply:
        cause = callbacks.cause_of(reply["message"])
        raise ToolboxError(reply["identifier"], reply["message"]) from cause
    return reply["value"]


@contextmanager
def _turn() -> Iterator[None]:
    """Hold the engine. Waiting for it would never end if a user's function waits for this call."""
    lock = _lock
    while not lock.acquire(timeout=0.05):
        thread, since = _in_callback or (None, time.monotonic())
        is_stuck = time.monotonic() - since > SECONDS_TO_WAIT_FOR_A_CALLBACK
        if thread == threading.get_ident() or is_stuck:
            raise ToolboxError(
                "cryptobench:nestedCall",
                "The engine is waiting for a function of your cipher, which therefore cannot call "
                "cryptobench. To build on a built-in cipher, use cascade or hybrid.",
            )
    try:
        yield
    finally:
        lock.release()


def _exchange(request: bytes, callbacks: Callbacks) -> bytes:
    if os.getpid() not in _running:
        _start()
    engine = _running[os.getpid()]
    if callbacks.ciphers and not isinstance(engine, Octave):
        raise ToolboxError(
            "cryptobench:needsOctave",
            "MATLAB's engine cannot call a cipher that is written in Python. Install Octave, and "
            "start Python with CRYPTOBENCH_ENGINE=octave.",
        )
    try:
        reply = engine.exchange(request)
        while reply.startswith(_wire.CALLBACK):
            reply = engine.exchange(_answer(reply, callbacks))
        return reply
    except BaseException as cause:
        # After a crash or an interrupt its state is unknown, so the next call starts another.
        _stop()
        if not isinstance(cause, Exception):
            raise
        raise ToolboxError("cryptobench:engineFailed", f"The engine stopped: {cause}") from cause


def _answer(message: bytes, callbacks: Callbacks) -> bytes:
    global _in_callback
    try:
        _in_callback = threading.get_ident(), time.monotonic()
        return callbacks.answer(message)
    finally:
        _in_callback = None


def _start() -> None:
    try:
        _running[os.getpid()] = _engines.start()
    except Exception as cause:
        raise ToolboxError(
            "cryptobench:engineUnavailable",
            "The toolbox needs GNU Octave, on PATH or named by OCTAVE_EXECUTABLE, or MATLAB "
            f"with its Engine API. Starting failed: {cause}",
        ) from cause
    # Only now, so that it runs before the engine library's own clean-up.
    atexit.register(_stop)


def _stop() -> None:
    with suppress(Exception):
        _running.pop(os.getpid()).close()


def _renew_lock() -> None:
    # The thread that held the lock at a fork does not exist in the child to release it.
    global _lock, _in_callback
    _lock, _in_callback = threading.Lock(), None


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_renew_lock)
