"""The people that a sentence mentions: names, particular people, and people who could be anyone."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from unslant.lang.en.lexicon import (
    gender_of,
    is_a,
    is_adverb,
    is_function_word,
    is_past,
    is_person,
    is_present,
    is_verb,
)
from unslant.lang.en.tokens import FORMS, Tokens


class Kind(Enum):
    NAME = auto()
    CAPITAL = auto()
    """A capitalised word that may be a person's name, or a product's."""
    GENDERED = auto()
    PARTICULAR = auto()
    EVERY = auto()
    A = auto()
    THE = auto()
    YOUR = auto()
    IDEAL = auto()
    """The ideal candidate, the average voter."""


class Mention(NamedTuple):
    """`first` and `last` are places among the tokens. `last` holds the noun."""

    kind: Kind
    first: int
    last: int
    noun: str = ""


ANYONE = frozenset({"anyone", "anybody", "everyone", "everybody", "nobody", "no-one", "whoever", "whosoever"})
SOMEONE = frozenset({"someone", "somebody"})

_DETERMINERS = {
    **dict.fromkeys(("each", "every", "any", "no", "either", "neither", "whichever"), Kind.EVERY),
    **dict.fromkeys(("a", "an", "another"), Kind.A),
    **dict.fromkeys(("my", "our", "this", "that"), Kind.PARTICULAR),
    "the": Kind.THE,
    "your": Kind.YOUR,
}
_TYPICAL = frozenset({"ideal", "typical", "average", "successful", "right", "prospective", "selected", "reasonable"})
_ONE_IN_PARTICULAR = re.compile(r"former|late|then|ex|certain|famous|local|[\w-]*year-old|[\w-]+-born|\d+")
_COMMON_ENDING = re.compile(r"\w{3,}(?:ing|ed|ly|tions?|sions?|ments?|ness|ity|ance|ence|ship|ful|ous|ive|able|ers)$")


def mentions_in(tokens: Tokens) -> Iterator[Mention]:
    place = 0
    while place < len(tokens):
        word = tokens[place].word
        found = None
        if word in _DETERMINERS or (word == "'s" and tokens[place - 1].is_capitalised):
            found = _noun_phrase(tokens, place)
        elif word in ANYONE or word in SOMEONE:
            found = Mention(Kind.EVERY if word in ANYONE else Kind.A, place, place, word)
        elif is_a(word, "stock") and (place == 0 or is_a(tokens[place - 1].word, "subordinator", "wh")):
            # Notes and code comments drop the article: "if user cancels".
            found = Mention(Kind.THE, place, place, word)
        if found:
            yield from filter(None, (_one_word(tokens, index) for index in range(place + 1, found.last)))
        if found := found or _one_word(tokens, place):
            yield found
            place = found.last
        place += 1


def _noun_phrase(tokens: Tokens, first: int) -> Mention | None:
    kind = _DETERMINERS.get(tokens[first].word, Kind.PARTICULAR)
    if (tokens[first].word, tokens[first + 1].word) in (("no", "one"), ("each", "one")):
        return Mention(Kind.EVERY, first, first + 1, "nobody")
    last = None
    for place in range(first + 1, first + 6):
        token = tokens[place]
        if last is None and place > first + 1 and token.word in (",", "and"):
            if not is_a(tokens[place - 1].word, "adjective") and not _COMMON_ENDING.match(tokens[place - 1].word):
                break
        elif not token.is_word or is_function_word(token.word):
            break
        elif is_person(token.word) or is_person(token.word.rpartition("-")[2]):
            last = place
        elif last is not None or (place > first + 1 and is_present(token.word)):
            break
    if last is None or _modifies_a_noun(tokens, last):
        return None
    between, after = tokens.words(first + 1, last), tokens[last + 1].word
    if any(map(_ONE_IN_PARTICULAR.fullmatch, between)) or after in ("named", "called"):
        kind = Kind.PARTICULAR
    elif (
        after == "of" and tokens[last + 2].word in ("mine", "ours") or after == "from" and _is_proper(tokens, last + 2)
    ):
        kind = Kind.PARTICULAR
    elif kind is not Kind.EVERY and not _TYPICAL.isdisjoint(between) and tokens[first].word in ("the", "our", "your"):
        kind = Kind.IDEAL
    return Mention(kind, first, last, tokens[last].word)


def _modifies_a_noun(tokens: Tokens, place: int) -> bool:
    return is_a(tokens[place + 1].word, "thing")


def _is_proper(tokens: Tokens, place: int) -> bool:
    return tokens[place].is_capitalised and not is_function_word(tokens[place].word)


def _one_word(tokens: Tokens, place: int) -> Mention | None:
    token, before, after = tokens[place], tokens[place - 1], tokens[place + 1]
    word = token.word
    if gender_of(word) and not (word == "birth" and before.word in ("of", "a", "the", "his", "her")):
        return Mention(Kind.GENDERED, place, place, word)
    if word.startswith("@") or (is_a(word, "given") and (token.text[0].isupper() or tokens.text.islower())):
        return Mention(Kind.NAME, place, place)
    if not token.is_capitalised or word in FORMS or "'" in word[:5] and is_function_word(word.partition("'")[0]):
        return None
    if is_a(word, "honorific") and _is_proper(tokens, place + 1 + (after.word == ".")):
        return Mention(Kind.NAME, place, place)
    if is_a(word, "not-name") or is_person(word.removesuffix("s")) or is_person(word):
        return None
    opens = not before.is_word and before.word != ","
    if is_function_word(word) or is_adverb(word) and is_a(word, "adverb"):
        return None
    acts = after.word in ("who", "says") or (is_past(after.word) and not is_a(before.word, "determiner"))
    if opens and (is_verb(word) or is_present(word) or _COMMON_ENDING.match(word) or is_a(word, "adjective")):
        is_subject = acts or after.word in ("is", "has", "'s") or _is_proper(tokens, place + 1)
        return Mention(Kind.CAPITAL, place, place) if is_subject and not _COMMON_ENDING.match(word) else None
    if (acts and not is_a(before.word, "preposition")) or before.word in ("named", "called") or is_person(before.word):
        return Mention(Kind.NAME, place, place)
    return None if is_a(before.word, "determiner") else Mention(Kind.CAPITAL, place, place)
