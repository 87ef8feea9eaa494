"""The gate: words without which a sentence says nothing about gender."""

import re

from unslant.lang.lists import any_of, read_words

_LISTED = rf"(?:{any_of(read_words('en', 'gender_words.txt'))}(?:e?s)?|\w+(?:wom[ae]n|girls?|boys?)|her (?:sex|kind))\b"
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
PRONOUNS = re.compile(r"(?i)\b(?:s?he|hi[ms]|hers?|himself|herself)\b")


def describes(text: str) -> bool:
    return PRONOUNS.search(text) is not None
