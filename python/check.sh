#!/bin/sh
# Install the bridge into the repository's .venv, check its types, and test what was installed.
# Arguments go to pytest.
set -eu

project=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
python=$project/../.venv/bin/python
if [ ! -x "$python" ]; then
    echo 'There is no .venv in the repository root. Make it with: python3 -m venv .venv' >&2
    exit 1
fi

# Working elsewhere keeps caches out of the tree, and the checkout off Octave's path.
scratch=$(mktemp -d)
trap 'cd / && rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM
cd "$scratch"
export PYTHONDONTWRITEBYTECODE=1

# pip builds and installs a folder afresh even when its version has not changed.
"$python" -m pip install --quiet --disable-pip-version-check "${project}[test]"
"$python" -m mypy --strict "$project/src/cryptobench" "$project/time_callbacks.py"
"$python" -m pytest --quiet -p no:cacheprovider --basetemp "$scratch/tests" "$project/tests" "$@"
