"""Check that each package of the toolbox refers only to itself and to the packages before it.

The top-level functions come after all packages, so no package may refer to one of them.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from check_portable import STRING_OR_COMMENT

LAYERS = (
    "internal",
    "folders",
    "pixels",
    "arith",
    "hashes",
    "bigint",
    "nist",
    "metrics",
    "maps",
    "attacks",
    "schemes",
    "ciphers",
    "corpus",
    "analysis",
    "results",
    "published",
    "measure",
    "studies",
    "output",
)
PUBLIC_PACKAGES = ("bigint", "metrics")

# The group is the package or top-level function. It is empty in ['cryptobench.', name].
NAME = re.compile(r"(?<![\w.])cryptobench\.(\w*)[\w.]*")
RUNS_TEXT = re.compile(r"\b(eval|evalc|evalin|str2func)\(")


def references(line: str) -> Iterator[re.Match[str]]:
    """The toolbox's names that a line calls, directly or through text.

    Text can be a call: recipes and worker processes pass a function's name to feval. A name in
    text is left out only where a message may be advising the user: a public name among other
    words, on a line that evaluates no text.
    """
    code = STRING_OR_COMMENT.sub("''", line)
    yield from NAME.finditer(code)
    for text in STRING_OR_COMMENT.findall(line):
        if not text.startswith("'"):
            continue
        for name in NAME.finditer(text):
            is_private = name[1] in LAYERS and name[1] not in PUBLIC_PACKAGES
            if is_private or text == f"'{name[0]}'" or RUNS_TEXT.search(code):
                yield name


def faults(toolbox: Path) -> Iterator[str]:
    """A message for each package that is not listed, and each reference against the order."""
    present = {folder.name[1:] for folder in toolbox.glob("+*")}
    for package in sorted(present - set(LAYERS)):
        yield f"{toolbox}/+{package}: this package is not in LAYERS in {Path(__file__).name}"
    for position, package in enumerate(LAYERS):
        if package not in present:
            yield f"{toolbox}/+{package}: this package is in LAYERS, but does not exist"
        allowed = LAYERS[: position + 1]
        for path in sorted((toolbox / f"+{package}").rglob("*.m")):
            for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
                for name in references(line):
                    if name[1] not in allowed:
                        yield f"{path}:{number}: {name[0]} is not in +{package} or an earlier layer"


def main(root: Path) -> int:
    """Print every fault in the toolbox under a folder, and give the exit status."""
    found = list(faults(root / "+cryptobench"))
    print("\n".join(found) or "Every package refers only to earlier ones.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
