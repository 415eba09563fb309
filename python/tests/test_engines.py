"""The engine beside other processes, under Ctrl-C, and where MATLAB is broken."""

import os
import signal
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import pytest

import cryptobench

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, names or fork")
LONG_CALL = "benchmark('aes', sizes=100_000, repetitions=5000, time_limit=600, memory=False)"


def start(code, **environment):
    """A Python in a process group of its own, so that Ctrl-C can be sent as a terminal does."""
    return subprocess.Popen(
        [sys.executable, "-u", "-c", "from cryptobench import *\n" + textwrap.dedent(code)],
        env={**os.environ, **environment},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def finish(process):
    try:
        printed, complaints = process.communicate("\n", timeout=60)
    finally:
        process.kill()
    assert process.returncode == 0, complaints
    return printed, complaints


def run(code, **environment):
    return finish(start(code, **environment))[0]


def stand_in_matlab(code):
    """The environment in which matlab.engine is this code. No real MATLAB takes part."""
    package = Path("stand-in/matlab")
    package.mkdir(parents=True)
    (package / "__init__.py").write_text("uint8 = bytes")
    (package / "engine.py").write_text(textwrap.dedent(code))
    return {"PYTHONPATH": str(package.parent.resolve()), "CRYPTOBENCH_ENGINE": ""}


def test_processes_get_their_own_answers(tmp_path):
    code = """
        for _ in range(40):
            print(encrypt("aes", b"abc", bytes([{}] * 16), mode="ecb").hex())
    """
    processes = [start(code.format(n), OCT2PY_TEMP_DIR=str(tmp_path)) for n in range(2)]
    for n, printed in enumerate([finish(process)[0] for process in processes]):
        right = cryptobench.encrypt("aes", b"abc", bytes([n] * 16), mode="ecb").hex()
        assert printed.split() == [right] * 40


def test_a_saved_workspace_is_kept():
    Path("octave-workspace").write_text("mine")
    run("keygen('aes')")
    assert Path("octave-workspace").read_text() == "mine"


def test_settings_of_oct2py_have_no_effect():
    assert run("print(len(keygen('rsa', key_bits=512)))", OCT2PY_TIMEOUT="0.001") == "5\n"


@posix
@pytest.mark.parametrize("name", ['a"b', "a'b", "a\\nb", "a\nb", "a $b %s", "2020 ~ 2021"])
def test_any_name_of_the_current_folder(name, monkeypatch):
    Path(name).mkdir()
    monkeypatch.chdir(name)
    Path("input").write_bytes(b"abc")
    code = """
        times = benchmark("mxor", "input", repetitions=2, processes=2, memory=False)
        print(times["bytes"][0])
    """
    printed = run(code)
    assert printed.endswith("\n3\n") and "No new process" not in printed


@posix
def test_a_worker_leaves_no_key_and_spares_the_engine_of_its_parent(tmp_path):
    code = """
        import multiprocessing
        key = keygen("aes", seed=1)
        worker = multiprocessing.get_context("fork").Process(
            target=encrypt, args=("aes", b"abc", b"a very secret ke")
        )
        worker.start()
        worker.join()
        print(worker.exitcode, keygen("aes", seed=1) == key)
    """
    assert run(code, TMPDIR=str(tmp_path)) == "0 True\n"
    assert list(tmp_path.rglob("*")) == []


@posix
def test_a_fork_while_another_thread_has_the_engine():
    code = """
        import multiprocessing
        from cryptobench import _calls
        worker = multiprocessing.get_context("fork").Process(
            target=keygen, args=("aes",), daemon=True
        )
        with _calls._lock:
            worker.start()
        worker.join(20)
        print(worker.exitcode)
    """
    assert run(code) == "0\n"


@posix
@pytest.mark.parametrize("delay", [0.02, 1.5], ids=["starting", "measuring"])
def test_ctrl_c_in_a_call(delay):
    process = start(f"""
        import pandas
        try:
            print("ready")
            {LONG_CALL}
        except KeyboardInterrupt:
            print("interrupted", len(keygen("aes", key_bits=256)))
    """)
    process.stdout.readline()
    time.sleep(delay)
    os.killpg(process.pid, signal.SIGINT)
    assert finish(process)[0].endswith("interrupted 32\n")


@posix
def test_ctrl_c_lets_octave_clean_up():
    # M files in the current folder come first, so this one stands for the toolbox's.
    Path("+cryptobench").mkdir()
    Path("+cryptobench/benchmark.m").write_text("""
        function results = benchmark(varargin)
            leave = onCleanup(@() disp('cleaned up'));
            disp('ready');
            fflush(stdout);
            pause(50);
        end
    """)
    process = start("""
        try:
            benchmark("aes")
        except KeyboardInterrupt:
            print("interrupted")
    """)
    assert process.stdout.readline() == "ready\n"
    os.killpg(process.pid, signal.SIGINT)
    assert finish(process)[0].split() == ["cleaned", "up", "interrupted"]


@posix
def test_an_engine_that_has_to_be_killed_leaves_no_scratch_folder():
    Path("temporary").mkdir()
    Path("+cryptobench").mkdir()
    Path("+cryptobench/benchmark.m").write_text("""
        function results = benchmark(varargin)
            [folder, remover] = cryptobench.internal.scratchFolder();
            disp(folder);
            fflush(stdout);
            pause(0.3);  % The shell that cleans up has then left the group.
            kill(0, 9);
        end
    """)
    code = """
        try:
            benchmark("aes")
        except ToolboxError:
            pass
    """
    folder = Path(run(code, TMPDIR="temporary").strip())
    assert folder.parent == Path("temporary").resolve() and not folder.exists()


@posix
def test_ctrl_c_between_calls():
    process = start("""
        import time
        keygen("aes")
        try:
            print("ready")
            time.sleep(30)
        except KeyboardInterrupt:
            print(len(keygen("aes", key_bits=256)))
    """)
    process.stdout.readline()
    os.killpg(process.pid, signal.SIGINT)
    assert finish(process)[0] == "32\n"


@posix
def test_a_failed_start_gives_the_words_of_the_program(tmp_path):
    program = tmp_path / "my octave"
    program.write_text("#!/bin/sh\necho a library is missing >&2\nexit 1\n")
    program.chmod(0o755)
    code = """
        try:
            keygen("aes")
        except ToolboxError as error:
            print(error)
    """
    printed = run(code, OCTAVE_EXECUTABLE="./my octave")
    assert "a library is missing" in printed
    assert "cryptobench:engineUnavailable" in printed


@pytest.mark.parametrize(
    "engine",
    [
        "raise OSError('broken install')",
        "raise RuntimeError('broken install')",
        "def start_matlab(): raise Exception('broken install')",
    ],
)
def test_a_broken_matlab_gives_way_to_octave(engine):
    process = start("print(len(keygen('aes', key_bits=256)))", **stand_in_matlab(engine))
    printed, complaints = finish(process)
    assert printed == "32\n"
    assert "broken install" in complaints


def test_a_broken_matlab_is_an_error_when_it_is_asked_for():
    environment = stand_in_matlab("raise OSError('broken install')")
    code = """
        try:
            keygen("aes")
        except ToolboxError as error:
            print(error)
    """
    printed = run(code, **{**environment, "CRYPTOBENCH_ENGINE": "matlab"})
    assert "broken install (cryptobench:engineUnavailable)" in printed


@pytest.mark.parametrize("session", ["None", "Session()"], ids=["starting", "calling"])
def test_ctrl_c_that_matlab_turns_into_none(session):
    engine = f"""
        class Session:
            def addpath(self, *folders, nargout): pass
            def feval(self, name, row, nargout): pass
            def quit(self): pass

        def start_matlab(): return {session}
    """
    code = """
        try:
            keygen("aes")
        except KeyboardInterrupt:
            print("interrupted")
    """
    assert run(code, **stand_in_matlab(engine)) == "interrupted\n"
