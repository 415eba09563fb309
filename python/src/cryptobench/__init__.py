"""What does this cipher cost? The cryptobench toolbox, run in Octave or MATLAB.

Keyword arguments are the toolbox's options, in any letter case and with underscores ignored:
key_bits=256 is 'KeyBits', 256. Nothing here is fit to guard secrets.
"""

from importlib import metadata as _metadata

from . import metrics
from ._analysis import Outcome, analyze, attack, images
from ._catalog import list as list  # Not in __all__, where it would hide Python's own.
from ._ciphers import decrypt, encrypt, keygen
from ._errors import ToolboxError
from ._key_files import read_key, write_key
from ._measuring import benchmark, reproduce
from ._recipes import cascade, cipher, hybrid
from ._results import compare, load_results, report
from ._signing import digest, digest_file, sign_message, verify_message

__all__ = [
    "Outcome",
    "ToolboxError",
    "analyze",
    "attack",
    "benchmark",
    "cascade",
    "cipher",
    "compare",
    "decrypt",
    "digest",
    "digest_file",
    "encrypt",
    "hybrid",
    "images",
    "keygen",
    "load_results",
    "metrics",
    "read_key",
    "report",
    "reproduce",
    "sign_message",
    "verify_message",
    "write_key",
]
__version__ = _metadata.version(__name__)
