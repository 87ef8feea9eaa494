"""The gate: words without which a sentence says nothing about gender."""

import re

from unslant.lang.lists import any_of, read_words

_OTHER_SENSES = read_words("zh", "not_gender_words.txt")
_WORDS = read_words("zh", "gender_words.txt")


def _unless_within(word: str) -> str:
    """The word, where it is no part of a longer one with another sense."""
    longer = (other.partition(word) for other in sorted(_OTHER_SENSES) if word in other)
    return word + "".join(f"(?!(?<={before}{word}){after})" for before, _, after in longer)


_AMBIGUOUS = sorted(word for word in _WORDS if any(word in other for other in _OTHER_SENSES))
WORDS = re.compile("|".join([any_of(_WORDS.difference(_AMBIGUOUS)), *map(_unless_within, _AMBIGUOUS)]))
PRONOUNS = re.compile("(?<![其吉利排])他(?![们人乡国])|她")


def describes(text: str) -> bool:
    from unslant.lang.zh.terms.descriptions import TRIGGERS

    return bool(PRONOUNS.search(text) or TRIGGERS.search(text))
