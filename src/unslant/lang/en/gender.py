"""The gate: words without which a sentence says nothing about gender."""

import re

from unslant.lang.lists import any_of, read_words

WORDS = re.compile(
    rf"(?i)\b(?:{any_of(read_words('en', 'gender_words.txt'))}(?:e?s)?|\w+(?:wom[ae]n|girls?|boys?)|her (?:sex|kind))\b"
)
PRONOUNS = re.compile(r"(?i)\b(?:s?he|hi[ms]|hers?|himself|herself)\b")


def describes(text: str) -> bool:
    return PRONOUNS.search(text) is not None
