"""The vocabulary of offers and of the people they ask for, as parts for patterns."""

import re
from functools import cache

from unslant.lang.gendered_words import forms_for, words_for
from unslant.lang.lists import any_of, read_table

_ROWS = read_table("en", "offer_words.tsv") + read_table("en", "character_words.tsv")


def words(*kinds: str) -> str:
    """A pattern for any word of these kinds."""
    return any_of(word for row in _ROWS if row["kind"] in kinds for word in row["words"].split(", "))


@cache
def pattern(source: str) -> re.Pattern[str]:
    """Compiled on first use, since most texts never get past the prefilter."""
    return re.compile(source, re.IGNORECASE)


ONE = any_of(word.word for word in words_for("en", "offer-person"))
MANY = any_of(word.plural for word in words_for("en", "offer-person"))
KIN = any_of(forms_for("en", "offer-kin"))
_PEOPLE = ("offer-person", "offer-kin", "blind-kin")
MALE = any_of(forms_for("en", *_PEOPLE, gender="male"))
FEMALE = any_of(forms_for("en", *_PEOPLE, gender="female"))
STATUS = words("status")
ANYONE = rf"{words('anyone')}s?"
ROLE = rf"{words('role', 'anyone')}s?"
FUNCTION = rf"{words('function')}\b"
MODIFIER = rf"(?!{FUNCTION})\w[\w+-]*"
