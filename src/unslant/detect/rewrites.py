"""The learnt editor's rewrites of a stereotype, and the guard on them. A poor rewrite costs more than none."""

from collections.abc import Iterator
from typing import NamedTuple

from unslant.detect.page import Page
from unslant.lang import LANGUAGES, main_language
from unslant.lang.facts import changed_facts
from unslant.lang.language import Language
from unslant.models.editor import Labelling, labellings
from unslant.models.heads import PHRASE_HEAD
from unslant.models.phrases import DELETE, INSERT, PLURAL_VERB
from unslant.text.diff import differences
from unslant.text.prose import Sentence
from unslant.text.view import OPAQUE, Change

_MOST_TRIED, _MOST_ROUNDS = 3, 2
_MOST_UNMENDABLE = 0.5
_LEAST_PROBABILITY = 0.1
_LEAST_SHARE_OF_BEST = 0.3
_MOST_LEFT = 0.25
"""The highest that the `stereotype` head may score a rewrite."""


class Candidate(NamedTuple):
    text: str
    probability: float


def rewrites(page: Page, sentence: Sentence) -> list[tuple[Change, ...]]:
    """Up to three, best first, each as changes to `sentence.text`."""
    old = sentence.text
    if page.predict("mend", [old])[0]["none"] > _MOST_UNMENDABLE:
        return []
    passing = sorted(_mended(page, old, Candidate(old, 1.0), _MOST_ROUNDS), key=lambda each: -each.probability)
    texts = (each.text for each in passing if each.probability >= passing[0].probability * _LEAST_SHARE_OF_BEST)
    return [tuple(differences(old, new)) for new in dict.fromkeys(texts)]


def _mended(page: Page, old: str, start: Candidate, rounds: int) -> Iterator[Candidate]:
    """The best candidate gets another round if some of the stereotype is left in it."""
    language = LANGUAGES[main_language(old)]
    edited = (
        Candidate(_applied(start.text, labelling, language), start.probability * labelling.probability)
        for labelling in labellings(page.stage_for(PHRASE_HEAD), start.text)
    )
    likely = [each for each in edited if each.probability >= _LEAST_PROBABILITY and _is_sound(old, each.text, language)]
    for rank, candidate in enumerate(likely[:_MOST_TRIED]):
        if page.predict("stereotype", [candidate.text])[0]["stereotype"] <= _MOST_LEFT:
            yield candidate
        elif rank == 0 and rounds > 1:
            yield from _mended(page, old, candidate, rounds - 1)


def _applied(text: str, labelling: Labelling, language: Language) -> str:
    changes = []
    for (start, end, _), label in labelling.changed:
        if label == PLURAL_VERB:
            changes.append(Change(start, end, language.mending.plural(text[start:end])))
        elif label.startswith(INSERT):
            changes.append(Change(start, start, label[1:]))
        else:
            changes.append(Change(start, end, "" if label == DELETE else label[1:]))
    return language.mending.edited(text, changes)


def _is_sound(old: str, new: str, language: Language) -> bool:
    """Whether it is grammatical as far as patterns tell, keeps the facts, and takes a gender out."""
    gendered = language.gender.WORDS
    return (
        language.mending.slips(new) <= language.mending.slips(old)
        and len(gendered.findall(new)) < len(gendered.findall(old))
        and new.count(OPAQUE) == old.count(OPAQUE)
        and not changed_facts(old, new)
    )
