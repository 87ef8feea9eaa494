"""The user's own lists: terms to flag, and terms to allow."""

import re
from collections.abc import Iterator
from functools import lru_cache

from unslant.detect.page import Hit, Page
from unslant.lang.en.grammar.inflection import replace_words
from unslant.lang.en.script import match_case
from unslant.lang.lists import any_of
from unslant.lang.match import Match
from unslant.lang.zh.script import simplify


def own_terms(page: Page) -> Iterator[Hit]:
    terms = {_fold(term): better for term, better in page.settings.terms.items()}
    if not terms:
        return
    pattern = _pattern(tuple(terms))
    for sentence in page.sentences:
        for found in pattern.finditer(sentence.text):
            better = tuple(match_case(word, found[0]) for word in terms.get(_fold(found[0]), ()))
            changes = replace_words(sentence.text, *found.span(), better[0]) if better else ()
            yield Hit(sentence, Match(*found.span(), better, changes, "own"))


def is_allowed(hit: Hit, allowed: tuple[str, ...]) -> bool:
    """Whether the hit lies inside an allowed word or phrase."""
    if not allowed:
        return False
    start = hit.match.start
    end = start + len(hit.text.rstrip(".!?。！？"))
    return any(found.start() <= start and end <= found.end() for found in _pattern(allowed).finditer(hit.sentence.text))


def _fold(term: str) -> str:
    return " ".join(simplify(term).replace("’", "'").lower().split())


@lru_cache(maxsize=16)
def _pattern(terms: tuple[str, ...]) -> re.Pattern[str]:
    """Whole words in English. Chinese has no spaces, so there a term matches anywhere."""
    edge = "(?:(?<![A-Za-z0-9])|(?![A-Za-z0-9]))"
    return re.compile(edge + any_of(map(_fold, terms)) + edge, re.IGNORECASE)
