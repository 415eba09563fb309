"""The main job, after pip install from a git URL into a new environment."""

import json
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from cryptobench._octave import _program

CHECKOUT = Path(__file__).resolve().parents[2]
MAIN_JOB = """
import json, cryptobench
study = cryptobench.reproduce("paper2017", quick=True, key_bits=512, sizes=[100, 200],
                              repetitions=1, processes=1, memory=False, avalanche=False, quiet=True)
print(json.dumps([cryptobench.__file__, study["bytes"].tolist(), study.attrs["claims"]]))
"""
OWN_CIPHER = """
import json, numpy as np, cryptobench

def parts(size, key):
    places = np.arange(1, size + 1)
    steps = places**2 * key
    return np.argsort(steps % 1009, kind="stable"), (steps % 251).astype("uint8")

def encrypt(image, key):
    order, mask = parts(image.size, key)
    return (image.ravel("F")[order] ^ mask).reshape(image.shape, order="F")

def decrypt(image, key):
    order, mask = parts(image.size, key)
    return (image.ravel("F") ^ mask)[np.argsort(order)].reshape(image.shape, order="F")

mine = cryptobench.cipher("Mine", encrypt=encrypt, decrypt=decrypt, key=5, takes="array")
image = np.add.outer(np.arange(32), 3 * np.arange(48)).astype("uint8")
outcome = cryptobench.attack(mine, image, quiet=True)
rows = cryptobench.analyze(mine, image, seed=1, repetitions=1, quiet=True)
twin = cryptobench.load_results("twin")
assert len(rows) > 10 and rows.equals(twin), rows.compare(twin)
assert rows.attrs["verdicts"] == twin.attrs["verdicts"]
assert rows.attrs["attacks"] == twin.attrs["attacks"]
print(json.dumps([outcome.verdict, bool(np.array_equal(outcome.recovered, image))]))
"""
TWIN = """
function out = scramble(image, key, isForward)
    steps = (1:numel(image))' .^ 2 * key;
    [~, order] = sort(mod(steps, 1009));
    mask = uint8(mod(steps, 251));
    out = image;
    if isForward
        out(:) = bitxor(image(order), mask);
    else
        out(order) = bitxor(image(:), mask);
    end
end
twin = cryptobench.cipher('Mine', 'Encrypt', @(x, key) scramble(x, key, true), 'Key', 5, ...
                          'Decrypt', @(x, key) scramble(x, key, false), 'Takes', 'array');
image = uint8((0:31)' + 3 * (0:47));
cryptobench.analyze(twin, image, 'Seed', 1, 'Repetitions', 1, 'Quiet', true, 'Output', 'twin');
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    if not (CHECKOUT / ".git").exists():
        pytest.skip("needs a git repository")
    home = tmp_path_factory.mktemp("venv")
    venv.create(home, symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths(vars={"base": home, "platbase": home})
    python = Path(paths["scripts"], Path(sys.executable).name)
    # Borrowing NumPy and pandas saves the time to install them. The new environment comes first.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    url = f"git+{CHECKOUT.as_uri()}#subdirectory=python"
    options = ["--quiet", "--no-deps", "--ignore-installed", "--disable-pip-version-check"]
    subprocess.run([python, "-m", "pip", "install", *options, url], check=True)
    return python


def test_the_last_commit_reproduces_the_2017_study(python):
    package, sizes, claims = json.loads(subprocess.check_output([python, "-c", MAIN_JOB]))
    assert python.parents[1] in Path(package).parents
    assert set(sizes) >= {100, 200}
    assert claims[1]["publishedVerdict"] == "holds"
    assert Path("results/paper2017/report.html").is_file()


def test_a_numpy_cipher_is_broken_and_judged_as_its_twin_in_m_code(python):
    subprocess.run([*_program(), "--quiet", "--path", CHECKOUT, "--eval", TWIN], check=True)
    assert json.loads(subprocess.check_output([python, "-c", OWN_CIPHER])) == ["broken", True]
