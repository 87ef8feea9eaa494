"""The word classes that pronouns and their verbs are read with. The lists load on first use."""

import re
from functools import cache

from unslant.lang.en.grammar.gender import noun_genders
from unslant.lang.gendered_words import Gender
from unslant.lang.lists import read_lines

_IRREGULAR = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go"}
_NEGATED = re.compile(r"(is|was|has|does)(n'?t)")
_NOT_THIRD_PERSON = re.compile(r"(?:ss|us|is|'s)$|^(?:as|its|yes|hers|ours|yours|theirs|news|series)$")
_ENDS_IN_ES = re.compile(r"(?:ss|x|zz|tz|ch|sh|[^o]o)es$")
# How a form must end to lose so many letters: "sales" is no form of "say", nor "sites" of "sit".
_STEMS = (
    (("es",), 1, ""),
    (("ses", "xes", "zes", "ches", "shes", "oes"), 2, ""),
    (("ies",), 3, "y"),
    (("zzes", "sses"), 3, ""),
)
_PERSON_SUFFIX = re.compile(r"\w{2,}(?:ist|ician|person|keeper|holder|worker|maker|owner|grapher|goer)$")


@cache
def _classes() -> dict[str, frozenset[str]]:
    found: dict[str, set[str]] = {}
    for name in ("grammar", "verbs", "people"):
        for line in read_lines("en", f"pronouns/{name}.txt"):
            label, _, listed = line.partition(":")
            for word in listed.split():
                found.setdefault(word, set()).add(label)
    return {word: frozenset(labels) for word, labels in found.items()}


def is_a(word: str, *classes: str) -> bool:
    """Whether a lower-case word is in any of these classes of `data/pronouns`."""
    labels = _classes().get(word)
    return labels is not None and not labels.isdisjoint(classes)


def is_function_word(word: str) -> bool:
    return is_a(word, "determiner", "pronoun", "preposition", "coordinator", "subordinator", "wh", "modal", "auxiliary")


def is_adverb(word: str) -> bool:
    return is_a(word, "adverb") or (word.endswith("ly") and not is_a(word, "not-adverb"))


def is_verb(word: str) -> bool:
    return is_a(word, "verb", "mostly-verb", "mostly-noun") or (len(word) > 6 and word.endswith(("ize", "ify")))


def is_past(word: str) -> bool:
    """A past tense, though it may be a participle too."""
    return is_a(word, "past", "past-or-participle") or _ends_in_ed(word)


def is_participle(word: str) -> bool:
    return is_a(word, "participle", "past-or-participle") or _ends_in_ed(word)


def _ends_in_ed(word: str) -> bool:
    return len(word) > 3 and word.endswith("ed") and not is_verb(word) and word not in ("indeed", "hundred", "speed")


def plural_verb(word: str) -> str | None:
    """The form that agrees with "they", if the word has the shape of a verb that agrees with "he"."""
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if negated := _NEGATED.fullmatch(word):
        return _IRREGULAR[negated[1]] + negated[2]
    if len(word) < 3 or not word.endswith("s") or _NOT_THIRD_PERSON.search(word) or is_a(word, "adverb", "preposition"):
        return None
    if word.endswith("es"):
        last = word.rpartition("-")[2]
        for spelling, cut, ending in _STEMS:
            if last.endswith(spelling) and is_verb(last[:-cut] + ending):
                return word[:-cut] + ending
        if word.endswith("ies") and len(last) > 4:
            return word[:-3] + "y"
        if _ENDS_IN_ES.search(word):
            return word[:-2]
    return None if is_a(word, "after-object", "subordinator") else word[:-1]


def is_singular_auxiliary(word: str) -> bool:
    return is_a(word, "auxiliary") and plural_verb(word) is not None


def is_present(word: str) -> bool:
    """The -s form of a known verb, though it may be a plural noun too."""
    base = plural_verb(word)
    return base is not None and word not in ("was", "wasn't") and (is_verb(base) or is_a(word, "auxiliary"))


def is_person(word: str) -> bool:
    """A noun for one person of any gender."""
    return is_a(word, "stock", "role", "person", "marked") or (
        _PERSON_SUFFIX.match(word) is not None and not is_a(word, "not-person")
    )


def gender_of(word: str) -> Gender | None:
    """The gender that a word gives to whoever it is said of. "Chairman" and the like stand for anyone."""
    return None if is_a(word, "marked") else noun_genders().get(word)
