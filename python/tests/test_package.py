"""What the wheel installs, and how its engine starts and stops."""

import doctest
import os
import re
import signal
import subprocess
import sys
import sysconfig
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

import cryptobench
from cryptobench import _analysis, _calls, _ciphers, _measuring, _recipes, _signing, metrics

PACKAGE = Path(cryptobench.__file__).resolve().parent
CHECKOUT = Path(__file__).resolve().parents[2]
BLOCKS = re.findall(r"```python\n(.*?)```", (CHECKOUT / "docs/python.md").read_text("utf-8"), re.S)


def run_python(code, **environment):
    command = [sys.executable, "-c", f"import cryptobench; {code}"]
    return subprocess.run(
        command, env={**os.environ, **environment}, capture_output=True, text=True, timeout=60
    )


def test_the_wheel_is_whole():
    assert PACKAGE.parent == Path(sysconfig.get_path("purelib")).resolve()
    for part in ("py.typed", "toolbox/src/gateway.c", "toolbox/+cryptobench/+output/page.css"):
        assert (PACKAGE / part).is_file()
    assert f"% Version {cryptobench.__version__} " in (CHECKOUT / "Contents.m").read_text()


@pytest.mark.parametrize("module", [_analysis, _ciphers, _measuring, _recipes, _signing, metrics])
def test_examples(module):
    assert doctest.testmod(module).failed == 0


@pytest.mark.parametrize("code", BLOCKS, ids=range(len(BLOCKS)))
def test_each_block_in_the_docs_runs_alone(code, monkeypatch):
    brief = {"repetitions": 1, "processes": 1, "memory": False, "avalanche": False}
    for name in ("benchmark", "reproduce"):
        monkeypatch.setattr(cryptobench, name, partial(getattr(cryptobench, name), **brief))
    exec(code, {})


def test_a_whole_run_is_quiet_and_leaves_nothing(tmp_path_factory):
    run = run_python("cryptobench.keygen('aes')", HOME=str(tmp_path_factory.mktemp("new home")))
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")
    assert list(Path().iterdir()) == []


def test_an_unknown_engine():
    run = run_python("cryptobench.keygen('aes')", CRYPTOBENCH_ENGINE="abacus")
    assert "cryptobench:engineUnavailable" in run.stderr


def test_threads_get_their_own_answers():
    def key(seed):
        return cryptobench.keygen("aes", seed=seed)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(key, range(4))) == [key(seed) for seed in range(4)]


def test_a_lost_engine_is_replaced():
    key = cryptobench.keygen("aes", seed=1)
    _calls._running[os.getpid()].close()
    with pytest.raises(cryptobench.ToolboxError) as caught:
        cryptobench.keygen("aes")
    assert caught.value.identifier == "cryptobench:engineFailed"
    assert cryptobench.keygen("aes", seed=1) == key


def test_an_interrupted_call_never_gives_the_previous_answer():
    cryptobench.keygen("aes", seed=1)
    timer = threading.Timer(0.5, signal.pthread_kill, [threading.get_ident(), signal.SIGINT])
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        cryptobench.benchmark("aes", sizes=10_000, repetitions=500, memory=False, quiet=True)
    timer.join()
    assert len(cryptobench.keygen("aes", key_bits=256, seed=1)) == 32
