"""Gendered words and pronouns. `WORDS` is the gate: without one of them, a sentence says nothing about gender."""

import re
from functools import cache

from unslant.lang.gendered_words import Gender, forms_for, gendered_words
from unslant.lang.lists import any_of, read_words

_GATE = any_of(forms_for("en", "gate"))
_LISTED = rf"(?:{_GATE}(?:e?s)?|\w+(?:wom[ae]n|girls?|boys?)|her (?:sex|kind))\b"
_PART = any_of(read_words("en", "gendered_parts.txt"))
_SENSES = (
    r"(?-i:NaNs?|PMs|CHAP)\b",
    r"(?<=/)man/|man(?: [1-9] \w| --?[a-z]|\(1\))|(?:(?<=\brun )|(?<=\btype )|(?<=[$:] )|(?<=`))(?-i:man [a-z][\w.-]*+)"
    r"(?=[`.,]?$|`| (?:to|for)\b)",
    rf"(?:fe)?male(?:(?:[ -]to[ -]|/| and | or )(?:fe)?male)?[ -](?:(?-i:[A-Z\d][A-Z\d.-]+) )?{_PART}s?\b(?! up)",
    # The verb and the adjective. "Little miss" and "a dumb broad" still count.
    r"(?<!little )(?<!young )(?<!, )(?-i:miss(?:es)?)\b|broad(?=-| (?!(?:is|was|who|with|and|in|can)\b)\w)",
    r"(?:(?<=\d )|(?<=\bper ))gals?\b|(?<=\bto )(?:groom|skirt)\b",
)


def _other_senses() -> str:
    """Matches at the gendered word of a phrase that is about no one's gender."""
    endings: dict[str, list[str]] = {}
    for phrase in read_words("en", "gender_other_senses.txt"):
        before, _, rest = phrase.rpartition("*")
        endings.setdefault(before, []).extend((rest, rest.replace(" ", "-")))
    phrases = (rf"(?<=\b{re.escape(before)}){any_of(rests)}(?:e?s)?\b" for before, rests in sorted(endings.items()))
    return "|".join((*phrases, *_SENSES))


WORDS = re.compile(rf"(?i)\b(?={_LISTED})(?!{_other_senses()}){_LISTED}")
FORMS: dict[str, Gender] = {
    **dict.fromkeys(("he", "him", "his", "himself"), "male"),
    **dict.fromkeys(("she", "her", "hers", "herself"), "female"),
}
PRONOUN = rf"\b(?i:{'|'.join(FORMS)})\b"
PRONOUNS = re.compile(PRONOUN)


def may_mean_humankind(text: str) -> bool:
    """Whether its only gendered nouns are "man" and "men", which in older writing stand for any human being."""
    nouns = {found[0].lower() for found in WORDS.finditer(text)}
    return bool(nouns) and nouns <= {"man", "men"}


def describes(text: str) -> bool:
    return PRONOUNS.search(text) is not None


def pronoun_genders(text: str) -> list[Gender]:
    """The gender of each pronoun for one person."""
    return [FORMS[word] for word in map(str.lower, PRONOUNS.findall(text)) if word in FORMS]


@cache
def noun_genders() -> dict[str, Gender]:
    """The gender that each word gives to whoever it is said of. "Ms" is left to the name after it."""
    return {
        form: word.gender
        for word in gendered_words("en")
        for form in word.forms
        if word.gender and form not in (*FORMS, "mr", "mrs", "ms")
    }
