"""Named patterns for the ways in which people are written about, from each language's `phrase_slots.tsv`.

Remarks use them as `<name>`, and cases as `[Name]`.
"""

import re
from functools import cache

from unslant.lang.lists import any_of, read_table, read_words

NAME_MARK = "\ue000"
"""Stands for each letter of a person's name in the text that a case is matched against."""

_REFERENCE = re.compile(r"(?<!\?P)<([A-Za-z_/]+)>")
_WORD_LIST = re.compile(r"[a-z_]+\.txt")
_COLUMN = re.compile(r"([a-z_/]+\.tsv):([a-z]+)")


@cache
def slots(code: str) -> dict[str, str]:
    return {row["name"]: row["pattern"] for row in read_table(code, "phrase_slots.tsv")}


@cache
def slot_pattern(code: str, name: str) -> str:
    written = slots(code)[name]
    if column := _COLUMN.fullmatch(written):
        return any_of(word for row in read_table(code, column[1]) for word in row[column[2]].split(", "))
    return any_of(read_words(code, written)) if _WORD_LIST.fullmatch(written) else f"(?:{expand(code, written)})"


def expand(code: str, pattern: str) -> str:
    return _REFERENCE.sub(lambda found: slot_pattern(code, found[1]), pattern)


@cache
def compiled(code: str, pattern: str) -> re.Pattern[str]:
    """Compiled on first use, so that only the profiles about people pay for them."""
    return re.compile(expand(code, pattern))
