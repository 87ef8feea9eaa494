"""The vocabulary of offers and of the people they ask for, as parts for patterns."""

import re
from functools import cache

from unslant.lang.lists import any_of, read_table

_ROWS = read_table("en", "offer_words.tsv") + read_table("en", "character_words.tsv")


def words(*kinds: str) -> str:
    """A pattern for any word of these kinds."""
    return any_of(word for row in _ROWS if row["kind"] in kinds for word in row["words"].split(", "))


@cache
def pattern(source: str) -> re.Pattern[str]:
    """Compiled on first use, since most texts never get past the prefilter."""
    return re.compile(source, re.IGNORECASE)


ONE, MANY, KIN, STATUS = words("one"), words("many"), words("kin"), words("status")
ANYONE = rf"{words('anyone')}s?"
ROLE = rf"{words('role', 'anyone')}s?"
FUNCTION = rf"{words('function')}\b"
MODIFIER = rf"(?!{FUNCTION})\w[\w+-]*"
