"""A sentence's id, such as `s1-3fa9c2d41b07`: the kind of sheet, its format's version, and a hash of the text.

The id is in every row because nothing else survives a save as CSV. The hash shows whether the text was changed.
"""

import hashlib
import re
import unicodedata

from unslant.lang.zh.script import simplify
from unslant.results import InputError

FORMAT = 1

_ID = re.compile(r"(?P<kind>[rs])(?P<format>\d{1,4})-(?P<hash>\w+)")
_OTHER_COMMAND = {"r": "a rating sheet, for `annotate rate score`", "s": "a labelling sheet, for `annotate merge`"}


def make_id(kind: str, text: str) -> str:
    # Spreadsheets change line ends and spaces, and cannot hold control characters.
    visible = "".join(c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c)[0] not in "CZ")
    return f"{kind}{FORMAT}-{hashlib.sha256(visible.encode()).hexdigest()[:12]}"


def read_id(kind: str, cell: str, place: str) -> str | None:
    """The id in a cell, or None if it holds something else."""
    if not (found := _ID.fullmatch(cell.strip().lower())):
        return None
    if int(found["format"]) > FORMAT:
        raise InputError(f"{place}: sheet format {found['format']} is newer than {FORMAT}; upgrade unslant to read it")
    if found["kind"] != kind:
        raise InputError(f"{place}: this is {_OTHER_COMMAND[found['kind']]}")
    return found[0]


def identity(text: str) -> str:
    """What copies of a sentence share, whatever their punctuation, spacing, case, width or script."""
    return re.sub(r"[\W_]", "", simplify(unicodedata.normalize("NFKC", text))).casefold() or text.strip()
