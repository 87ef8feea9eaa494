"""Content that gives a person's gender away: facts that must stay, and what blinding missed."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal

from unslant.lang.lists import read_table
from unslant.lang.match import Match


@cache
def _pattern(code: str, table: str) -> re.Pattern[str]:
    rows = read_table(code, f"blind/{table}.tsv")
    kinds = "|".join(f"(?P<{row['kind']}_{index}>{row['pattern']})" for index, row in enumerate(rows))
    return re.compile(rf"(?<![A-Za-z])(?:{kinds})(?![A-Za-z])", re.IGNORECASE)


def find(text: str, code: str, table: Literal["clues", "leftovers"] = "clues") -> Iterator[Match]:
    for found in _pattern(code, table).finditer(text):
        yield Match(*found.span(), variant=(found.lastgroup or "").rpartition("_")[0])
