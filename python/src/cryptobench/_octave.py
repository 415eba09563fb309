"""GNU Octave as a child process. Calls cross through its own pipes, and never through a file."""

from __future__ import annotations

import os
import secrets
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, cast

from ._wire import CALLBACK

# exchange.m describes the form of requests and replies.
HEX, LETTERS = b"0123456789abcdef", b"abcdefghijklmnop"
SECONDS_TO_CLEAN_UP = 10


class Octave:
    def __init__(self, folders: Sequence[str]) -> None:
        # Random, so that no printed text can be mistaken for a reply.
        marker = secrets.token_hex(16)
        self._marker = marker.encode()
        command = [*_program(), "--quiet", "--no-history", "--no-window-system"]
        command += ["--path", os.pathsep.join(folders), "--eval", f"cryptobenchServe('{marker}')"]
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            # Octave runs the M files of its current folder, so it starts in one of ours.
            cwd=folders[-1],
            env=_environment(),
            # Ctrl-C must reach only Python, or one between calls would end Octave.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)
        self._busy = True
        self._scratch_prefix: str | None = None
        # What Octave prints while it starts is shown only if it fails.
        printed: list[str] = []
        try:
            self._scratch_prefix = os.fsdecode(self._receive(printed.append))
        except BaseException as cause:
            self._kill()
            self.close()
            if isinstance(cause, EOFError):
                raise EOFError(f"{cause} {''.join(printed)}".strip()) from None
            raise

    def exchange(self, request: bytes) -> bytes:
        letters = request.hex().encode().translate(bytes.maketrans(HEX, LETTERS))
        self._busy = True
        self._requests.write(b"%016d" % len(letters))
        self._requests.write(letters)
        self._requests.flush()
        return self._receive(_show)

    def close(self) -> None:
        """End Octave. A call that is under way first gets time to clean up and to say so."""
        deadline = threading.Timer(SECONDS_TO_CLEAN_UP, self._kill)
        try:
            if self._busy:
                deadline.start()
                self._interrupt()
                self._close_requests()
                with suppress(EOFError):
                    self._receive(_show)
        finally:
            deadline.cancel()
            self._kill()
            self._process.wait()
            self._close_requests()
            self._replies.close()
            self._remove_scratch()

    def _remove_scratch(self) -> None:
        # Nothing in the killed group can clean up, and its folders may hold keys and inputs.
        if self._scratch_prefix:
            prefix = Path(self._scratch_prefix)
            for folder in prefix.parent.glob(prefix.name + "*"):
                shutil.rmtree(folder, ignore_errors=True)

    def _receive(self, show: Callable[[str], None]) -> bytes:
        for line in self._replies:
            printed, marker, letters = line.partition(self._marker)
            if printed:
                show(printed.decode("utf-8", "replace").replace("\r\n", "\n"))
            # Without its line end, the reply was cut short.
            if marker and letters.endswith(b"\n"):
                reply = bytes.fromhex(letters.translate(bytes.maketrans(LETTERS, HEX)).decode())
                self._busy = reply.startswith(CALLBACK)
                return reply
        raise EOFError("Octave ended before it answered.")

    def _close_requests(self) -> None:
        with suppress(OSError):
            self._requests.close()

    def _interrupt(self) -> None:
        if sys.platform == "win32":
            self._process.kill()
        else:
            self._signal(signal.SIGINT)

    def _kill(self) -> None:
        if sys.platform == "win32":
            self._process.kill()
        else:
            self._signal(signal.SIGKILL)

    if sys.platform != "win32":

        def _signal(self, number: int) -> None:
            # To the whole group, which holds the processes that measure memory. After wait(),
            # the number of the group may belong to another program.
            if self._process.returncode is None:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._process.pid, number)


def _program() -> list[str]:
    """The command that starts Octave: a program, or a program and its arguments."""
    name = os.environ.get("OCTAVE_EXECUTABLE") or os.environ.get("OCTAVE")
    name = name or shutil.which("octave-cli") or "octave"
    words = [name] if shutil.which(name) else shlex.split(name, posix=os.name == "posix")
    found = shutil.which(words[0].strip('"')) if words else None
    if found is None:
        raise FileNotFoundError(f"There is no program {name!r}.")
    return [str(Path(found).absolute()), *words[1:]]


def _environment() -> dict[str, str]:
    environment = dict(os.environ)
    # A relative path starts at Python's current folder, which is not Octave's.
    for name in ("CRYPTOBENCH_CACHE", "TMPDIR"):
        if folder := environment.get(name):
            environment[name] = str(Path(folder).expanduser().absolute())
    return environment


def _show(text: str) -> None:
    print(text, end="", flush=True)
