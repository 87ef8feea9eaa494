"""Names, numbers and dates in English."""

import re
from collections.abc import Iterator

from unslant.lang.en.grammar.gender import WORDS
from unslant.lang.en.grammar.names import is_surely_given, is_title
from unslant.lang.lists import any_of, read_table, read_words

_VALUES = {row["word"]: int(row["value"]) for row in read_table("en", "fact_numbers.tsv")}
_OPENERS = read_words("en", "fact_openers.txt")

UNITS = r"(?:minute|hour|day|week|month|year|decade|dollar|euro|pound|kg|cm|km|mile|am|pm|k|m|bn)(?=s?\b)"
DATES = re.compile(
    r"\b(?:January|February|March|April|(?<=\w )May|June|July|August|September|October|November|December"
    r"|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day(?=s?\b)|(?i:yesterday|tomorrow|(?:last|next) (?:week|month|year)))"
)

_NUMBER_WORD = any_of(_VALUES)
_SCALE = "(?:hundred|thousand|million|billion)"
_SPELT = re.compile(
    rf"\b(?:\d+(?:\.\d+)? (?={_SCALE}))?{_NUMBER_WORD}(?:(?:[ -]|(?<=hundred) and ){_NUMBER_WORD})*\b", re.IGNORECASE
)
# "One" is mostly a pronoun, and "first" an adverb.
_COUNTED = re.compile(rf"[ -](?:{UNITS}|per ?cent|in (?:\d|{_NUMBER_WORD})|place|prize)")
_BOUNDS = {
    "≥": "at least|(?:a )?minimum(?: of)?|no (?:less|fewer) than",
    "≤": "at most|up to|(?:a )?maximum(?: of)?|no more than",
    ">": "over|above|(?:more|older|taller) than",
    "<": "under|below|(?:less|fewer|younger) than",
}

_WORD = re.compile(r"[^\W\d_\u2e80-\U0002ffff]+(?:'[a-z]{1,2}\b)?")
_OPENS_SENTENCE = re.compile(r"""(?:^|[.!?:;。"“‘(—•]|\s')[\W\d]*$""")
_ACRONYM_PLURAL = re.compile("(?<=[A-Z]{2})s$")
_NEVER_NAMES = re.compile(r"[A-Z]|Mrs?|M[sx]|Miss|OK|S?[Hh]e|Hi[ms]|Hers?|They|Them|Their")
_COMMON_ENDING = re.compile(
    r".{3,}(?:ing|ed|ness|ship|hood|[st]ions?|ment|it(?:y|ies)|ful|ous|ive|able|[^l]ly|[au]lly|ists|[eo]rs|[ae]nts)"
)
_ACTS_AS_PERSON = re.compile(r" [A-Z][a-z]|,? (?:said|says|told|thinks)\b")


def in_digits(text: str) -> str:
    """With number words as digits, "per cent" as %, and "at least" and the like as signs."""
    text = re.sub(r"(?<=\d) ?per ?cent\b", "%", _SPELT.sub(_digits, text))
    for sign, words in _BOUNDS.items():
        text = re.sub(rf"(?i)\b(?:{words}) (?=[$€£]?\d)", sign, text)
    return text


def _digits(found: re.Match[str]) -> str:
    words = re.split(" and |[ -]", found[0].lower())
    if words in (["one"], ["first"]) and not _COUNTED.match(found.string, found.end()):
        return found[0]
    total = group = 0.0
    for word in words:
        value = _VALUES[word] if word in _VALUES else float(word)
        if word == "hundred":
            group = (group or 1) * value
        elif re.fullmatch(_SCALE, word):
            total, group = total + (group or 1) * value, 0
        elif group % 10:
            # "Two thirds" and "nine five" are two numbers, not a sum.
            return " ".join(str(_VALUES.get(word, word)) for word in words)
        else:
            group += value
    return f"{total + group:.0f}"


def names(text: str) -> Iterator[tuple[str, bool]]:
    """Each word that is or may be a name, and whether that is certain. A sentence's first capital proves nothing."""
    words = list(_WORD.finditer(text))
    is_heading = len(words) > 2 and all(word[0][0].isupper() for word in words if len(word[0]) > 3)
    for found in words:
        word = _ACRONYM_PLURAL.sub("", found[0].partition("'")[0])
        if word.islower() or _NEVER_NAMES.fullmatch(word) or DATES.match(text, found.start()):
            continue
        before = text[max(found.start() - 12, 0) : found.start()]
        acts_as_person = not is_heading and _ACTS_AS_PERSON.match(text, found.end()) is not None
        if is_title(before.lower().rstrip(". ").rpartition(" ")[2]) or is_surely_given(word.lower()):
            yield word, True
        elif is_heading or _OPENS_SENTENCE.search(before) or (word.isupper() and word.lower() in _OPENERS):
            if not _is_common(word.lower(), text):
                yield word, acts_as_person or (not is_heading and not word.istitle())
        elif acts_as_person or not WORDS.fullmatch(word):
            yield word, True


def _is_common(word: str, text: str) -> bool:
    listed = not _OPENERS.isdisjoint((word, word.removesuffix("s"), word.removesuffix("n"))) or word in _VALUES
    return listed or bool(WORDS.fullmatch(word) or _COMMON_ENDING.fullmatch(word) or re.search(rf"\b{word}\b", text))
