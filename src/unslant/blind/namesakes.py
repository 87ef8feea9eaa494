"""The candidate's name inside another: a show, a book, a relative's. "The candidate" would make nonsense of it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from unslant.lang.en.grammar.names import is_given, is_not_a_person, is_ordinary, is_pinyin, is_surname, runs
from unslant.lang.en.people.blind_names import EPONYM, MASK
from unslant.lang.lists import any_of
from unslant.lang.match import Match
from unslant.lang.zh.people.blind_names import MASK as CHINESE_MASK
from unslant.lang.zh.script import HAN
from unslant.text.prose import Sentence
from unslant.text.view import Change

_WORK = "show|podcast|blog|book|cookbook|memoir|album|band|channel|column|newsletter|series|program(?:me)?"
_OWN_WORK = re.compile(
    rf"(?:(?:\b(?:[Hh]is|[Hh]er|[Tt]heir|[Mm]y)|candidate's) (?:[\w-]+ ){{0,3}}(?:{_WORK})s?,?"
    rf"|\b(?:{_WORK}),? (?:called|titled)|\bnickname(?:d| of)?)"
    r" [\"“]?(?:[A-Z\d&][\w'-]* (?:[a-z]{1,4} )?){0,5}$"
)


def find(sentence: Sentence, names: frozenset[str]) -> Iterator[Match]:
    """Half of a name may be anyone's, so it stays in an employer's name, and wherever it is a common one."""
    for found in _pattern(names).finditer(sentence.text):
        if found["chinese"]:
            yield _masked(*found.span(), CHINESE_MASK)
        elif " " in found[0] or _is_the_candidates(sentence.text, found):
            yield _masked(*found.span(), MASK)


@lru_cache(maxsize=8)
def _pattern(names: frozenset[str]) -> re.Pattern[str]:
    """Two Chinese characters are as often a word as a name."""
    chinese = any_of(name for name in names if HAN.match(name) and len(name) > 2)
    word = f"(?![a-z])(?i:{any_of(name for name in names if not HAN.match(name))})"
    return re.compile(rf"(?P<chinese>{chinese})|(?<![\w-]){word}(?: (?:[A-Z]\. )?{word})*(?![\w-])")


def _is_the_candidates(text: str, found: re.Match[str]) -> bool:
    word = found[0].lower()
    if is_not_a_person(word) or EPONYM.match(text, found.end()):
        return False
    if _OWN_WORK.search(text, max(found.start() - 120, 0), found.start()):
        return True
    is_common = is_given(word) or is_surname(word) or is_ordinary(word) or is_pinyin(word)
    # A name that opens an entry or a cell, and is not the candidate's own, is mostly an employer's.
    is_in_a_sentence = re.search(r"\b[a-z]+ [a-z]+\b", text[: found.start()].rpartition("\t")[2])
    is_an_employers = (
        not is_in_a_sentence
        or re.search(r"\b(?:at|in|for|joined|from) $", text[: found.start()])
        or any(run.is_body and run.start <= found.start() < run.end for run in runs(text))
    )
    return not (is_common or is_an_employers)


def _masked(start: int, end: int, mask: str) -> Match:
    return Match(start, end, changes=(Change(start, end, mask),), variant="masked")
