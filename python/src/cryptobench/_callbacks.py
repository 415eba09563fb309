"""The engine's calls of a user's functions, during one call to the toolbox.

callBack.m sends "!", a letter for the action, a letter for the form, a count as one byte, and so
many doubles: two numbers for the action, a seed, and the shape of the data. In the form "r", the
data follows as raw bytes. In the form "v", a cell of the data and further values follows.

The answer is "r", a count, the shape and raw bytes; or a struct of the value or of an error.
"""

from __future__ import annotations

import copy
import pickle
import random
import struct
import time
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ._forms import Messages, engine_shape
from ._own import Own, accepts, same_key
from ._wire import Array, Made, pack, unpack

ROLES = {"e": "encrypt", "u": "decrypt", "d": "digest", "s": "setup", "k": "keygen"}
BEGIN_RECORDING, FINISH_RECORDING, TIME = "b", "f", "t"
ALWAYS_SEEDED = ("analyze", "attack", "benchmark", "reproduce")
KEPT_EXCEPTIONS = 16
MOST_OUTPUTS = 12


class Request(NamedTuple):
    cipher: Own
    role: str
    state: int
    shape: tuple[int, ...]
    is_raw: bool
    content: bytes


class Callbacks:
    """A context that answers callbacks, and leaves Python's random generators as they were."""

    def __init__(self, name: str, inputs: Sequence[object]) -> None:
        self.ciphers: dict[int, Own] = {}
        self._plaintexts = Messages()
        for part in _parts(inputs):
            if isinstance(part, Own):
                self.ciphers[part.number] = part
            elif part.original is not None:
                self._plaintexts.note(part.values, part.original)
        has_seed = any(isinstance(word, str) and word.lower() == "seed" for word in inputs)
        self._is_seeded = bool(self.ciphers) and (name in ALWAYS_SEEDED or has_seed)
        self._states: list[object] = [None]
        self._arities: dict[tuple[int, str, int], tuple[int, int]] = {}
        self._recording: list[Request] | None = None
        self._recordings: list[list[Request]] = [[]]
        self._contents: dict[bytes, bytes] = {}
        self._exceptions: dict[str, Exception] = {}

    def __enter__(self) -> Callbacks:
        if self._is_seeded:
            self._random = random.getstate(), np.random.get_state()
        return self

    def __exit__(self, *_: object) -> None:
        if self._is_seeded:
            random.setstate(self._random[0])
            np.random.set_state(self._random[1])

    def answer(self, message: bytes) -> bytes:
        action, count = chr(message[1]), message[3]
        first, second, seed, *shape = map(int, struct.unpack_from(f"<{count}d", message, 4))
        if self._is_seeded:
            # The seed comes from the engine's rand, which follows the option Seed.
            random.seed(seed)
            np.random.seed(seed)
        try:
            if action == TIME:
                return _packed(self._time(self._recordings[first], second))
            if action in (BEGIN_RECORDING, FINISH_RECORDING):
                return _packed(self._switch_recording(action))
            is_raw, content = message[2:3] == b"r", message[4 + 8 * count :]
            cipher, role = self.ciphers[first], ROLES[action]
            return _packed(self._run(Request(cipher, role, second, tuple(shape), is_raw, content)))
        except Exception as cause:
            self._recording = None
            return pack({"identifier": "cryptobench:pythonError", "message": self._keep(cause)})

    def cause_of(self, message: str) -> Exception | None:
        """The exception that an error message of the toolbox quotes."""
        return next((cause for text, cause in self._exceptions.items() if text in message), None)

    def _keep(self, cause: Exception) -> str:
        # On one line, because that is how the toolbox stores and shows a failure.
        frames = traceback.extract_tb(cause.__traceback__)
        places = [
            f"{Path(frame.filename).name}, line {frame.lineno}, in {frame.name}"
            for frame in frames
            if Path(frame.filename).parent != Path(__file__).parent
        ]
        text = f"{type(cause).__name__}: {cause}"
        if places:
            text += f" ({' > '.join(places if len(places) < 7 else places[:3] + places[-3:])})"
        text = " ".join("".join(c if c.isprintable() else " " for c in text).split())
        self._exceptions[text] = cause
        if len(self._exceptions) > KEPT_EXCEPTIONS:
            del self._exceptions[next(iter(self._exceptions))]
        return text

    def _run(self, request: Request) -> object:
        if self._recording is not None:
            # Each set of rounds records the same message again.
            content = self._contents.setdefault(request.content, request.content)
            self._recording.append(request._replace(content=content))
        function, arguments = self._prepare(request)
        output, cipher = function(*arguments), request.cipher
        if request.role == "setup":
            self._states.append(output)
            return len(self._states) - 1
        if request.role == "keygen":
            return cipher.keys.send(output)
        if output is None:
            raise TypeError(f"{request.role} returned None. It must return its result.")
        if request.role == "digest" and isinstance(output, int):
            raise TypeError(
                'digest returned an int, which has no length. Use n.to_bytes(4, "big").'
            )
        if request.role != "encrypt":
            return Messages().send(output)
        if isinstance(output, tuple) and len(output) > MOST_OUTPUTS:
            raise TypeError(
                "A tuple is read as several outputs of encrypt. Return bytes or a list."
            )
        if isinstance(output, tuple) and output:
            ciphertext = cipher.ciphertexts.send(output[0])
            return Made("extras", [ciphertext, *cipher.send_extras(output[1:])])
        return cipher.ciphertexts.send(output)

    def _prepare(self, request: Request) -> tuple[Callable[..., Any], list[Any]]:
        cipher, role, shape = request.cipher, request.role, request.shape
        function = cipher.functions[role]
        data, *further = [request.content] if request.is_raw else unpack(request.content)
        if role in ("keygen", "setup"):
            return function, [cipher.keys.restore(key) for key in further]
        wants_bytes = cipher.takes != "array"
        if role == "decrypt":
            data = cipher.ciphertexts.restore(data, shape, wants_bytes)
        elif not (wants_bytes and request.is_raw and shape in ((1, len(data)), (0, 0))):
            data = self._plaintexts.restore(data, shape, False)
        if role == "digest":
            return function, [data]
        extras = [values.restore(extra) for values, extra in zip(cipher.extras, further)]
        case = cipher.number, role, len(extras)
        if case not in self._arities:
            self._arities[case] = _arity(cipher, role, len(extras))
        keys, count = self._arities[case]
        state = self._states[request.state]
        if cipher.functions["setup"] is same_key:
            # As in M, a function that changes its key changes only its own copy.
            state = copy.deepcopy(state)
        return function, [data, *[state] * keys, *extras[:count]]

    def _switch_recording(self, action: str) -> int:
        """The number of the finished recording, or 0 if it has no calls."""
        recording, self._recording = self._recording, [] if action == BEGIN_RECORDING else None
        if not recording:
            return 0
        self._recordings.append(recording)
        return len(self._recordings) - 1

    def _time(self, recording: list[Request], count: int) -> Made:
        """The wall-clock and processor seconds of so many repeats, and the last key they made."""
        calls = [self._prepare(request) for request in recording]
        seconds, output = _clock(calls, 1)
        if any(map(_has_changed, calls, map(self._prepare, recording))):
            # A function that works in place needs its data afresh, off the clock.
            for _ in range(count - 1):
                seconds += _clock([self._prepare(request) for request in recording], 1)[0]
        elif count > 1:
            seconds, output = _clock(calls, count)
        last = recording[-1]
        key = last.cipher.keys.send(output) if last.role == "keygen" else None
        return Made("cell", [seconds, key])


def _arity(cipher: Own, role: str, extras: int) -> tuple[int, int]:
    """How many keys, 1 or 0, and how many of the further outputs a function gets."""
    choices = [(1, count) for count in range(extras, -1, -1)] + [(0, 0)]
    if not accepts(cipher.functions["encrypt"], 2):
        choices.insert(1, (0, extras))
    fitting = (each for each in choices if accepts(cipher.functions[role], 1 + sum(each)))
    return next(fitting, choices[0])


def _clock(calls: list[tuple[Callable[..., Any], list[Any]]], count: int) -> tuple[Any, object]:
    repeats, output = range(count), None
    cpu_start, start = time.process_time(), time.perf_counter()
    for _ in repeats:
        for function, arguments in calls:
            output = function(*arguments)
    return np.array([time.perf_counter() - start, time.process_time() - cpu_start]), output


def _has_changed(used: tuple[object, list[Any]], fresh: tuple[object, list[Any]]) -> bool:
    # What setup made is one shared object, and may be anything. The other arguments are plain data.
    return any(a is not b and pickle.dumps(a) != pickle.dumps(b) for a, b in zip(used[1], fresh[1]))


def _packed(value: object) -> bytes:
    if isinstance(value, Array) and value.values.dtype == "uint8":
        shape = engine_shape(value.values.shape)
        return struct.pack(f"<cB{len(shape)}d", b"r", len(shape), *shape) + value.values.tobytes(
            "F"
        )
    return pack({"value": value})


def _parts(value: object) -> Iterator[Own | Array]:
    if isinstance(value, (Own, Array)):
        yield value
    elif isinstance(value, Made):
        yield from _parts(value.inputs)
    elif isinstance(value, (Mapping, list, tuple)):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _parts(item)
