"""Whether gender is part of what a sentence says, so that a word which marks it is needed."""

from functools import cache
from itertools import pairwise

from unslant.lang.en.terms.phrase import Phrase, pattern
from unslant.lang.lists import read_words

WOMEN = r"(?i)\b(?:wom[ae]n|females?|lad(?:y|ies)|girls?)\b"
MEN = r"(?i)\b(?:m[ae]n|males?|gentlem[ae]n|boys?|guys?)\b"

_NUMBER = (
    r"\d[\d,.]*|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six)ty|dozens?"
    r"|hundreds?|thousands?|half|(?<!\bthe )one"
)
_SUPERLATIVE = r"best|most|\w{3,}est(?<!interest)(?<!request)(?<!suggest)"
_RANK = rf"first|second|third|\d+(?:st|nd|rd|th)|only|sole|lone|last|top|leading|{_SUPERLATIVE}"
_AMOUNT = r"few|fewer|more|many|no|any|enough|several|all|numbers? of|lack of|share of"
# The first policewoman was not the first police officer.
_SINGLED_OUT = rf"(?i:\b(?:{_RANK})[ -](?:(?!an? |the |to )[\w-]+ ){{0,3}})"
_COUNTED = rf"(?i:\b(?:{_NUMBER}|{_AMOUNT})[ -](?:of (?:the|our|its|their) )?(?:(?!an? |the |to )[\w-]+ ){{0,2}})"
_ASKED_FOR = (
    r"(?i:\b(?:want\w*|wish\w*|(?:can|could|may) (?:I|we)|(?:should|must) have|option|choice|right)(?: \w+){0,4} an?) "
)
_COMPARED = (
    r"(?i)%|\b(?:than|compared|versus|vs|unlike|whereas|as likely|(?:more|less) (?:likely|often)|twice as|on average"
    r"|(?:earn\w*|paid|make|made) (?:\w+ )?(?:less|more)|one in \w+|(?:makes?|made) up|accounts? for)\b"
)


@cache
def _topics(plural: bool) -> tuple[frozenset[str], tuple[str, ...]]:
    entries = read_words("en", "gender_topics.txt")
    if plural:
        entries |= read_words("en", "gender_group_topics.txt")
    return entries, tuple(entry[:-1] for entry in entries if entry.endswith("*"))


def is_on_topic(text: str, *, plural: bool) -> bool:
    """Whether the text touches a subject in which gender matters."""
    whole, stems = _topics(plural)
    words = pattern("[a-z]+").findall(text.lower())
    words += [f"{first} {second}" for first, second in pairwise(words)]
    return any(word in whole or word.removesuffix("s") in whole or word.startswith(stems) for word in words)


def gender_matters(phrase: Phrase, *, plural: bool) -> bool:
    if phrase.follows(_SINGLED_OUT) or phrase.follows(_COUNTED) or phrase.follows(_ASKED_FOR) or phrase.near(_COMPARED):
        return True
    return is_on_topic(phrase.rest, plural=plural)
