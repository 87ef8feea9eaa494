"""The learnt editor's rewrites of a stereotype, and the guard on them. A poor rewrite costs more than none."""

import math
from collections import defaultdict
from collections.abc import Iterator
from re import Pattern
from typing import NamedTuple

from unslant.detect.page import Page
from unslant.lang import LANGUAGES, main_language
from unslant.lang.facts import changed_facts
from unslant.lang.language import Language
from unslant.models.editor import Labelling, labellings
from unslant.models.heads import FLUENT_HEAD, PHRASE_HEAD
from unslant.models.model import Model
from unslant.models.phrases import DELETE, INSERT, PLURAL_VERB
from unslant.text.diff import differences, joined
from unslant.text.prose import Sentence
from unslant.text.view import OPAQUE, Change

_MOST_TRIED, _MOST_ROUNDS = 3, 2
_MOST_UNMENDABLE = 0.6
_LEAST_PROBABILITY, _SURE = 0.05, 0.7


class Candidate(NamedTuple):
    text: str
    probability: float


def rewrites(page: Page, sentence: Sentence) -> list[tuple[Change, ...]]:
    """Up to three, best first, each as changes to `sentence.text`."""
    old, language = sentence.text, LANGUAGES[main_language(sentence.text)]
    (mends,) = page.predict("mend", [old])
    if mends["none"] > _MOST_UNMENDABLE:
        return []
    stage, is_a_general_claim = page.stage_for(PHRASE_HEAD), max(mends, key=mends.__getitem__) == "individualise"
    # Several ways to edit can come to one text, as where a stranded comma is cut anyway.
    edited: dict[str, float] = defaultdict(float)
    for text, probability in _ungendered(stage, Candidate(old, 1.0), language, _MOST_ROUNDS):
        edited[text] += probability
    if (cut := language.mending.ASIDE.sub("", old)) != old and not language.gender.WORDS.search(cut):
        edited[cut] = 1.0
    sound = [Candidate(*each) for each in edited.items() if _is_sound(old, each[0], language, is_a_general_claim)]
    least_chance = language.mending.LEAST_CHANCE
    hopeful = [each for each in sound if math.sqrt(each.probability) >= least_chance]
    tried = sorted(hopeful, key=lambda each: -each.probability)[:_MOST_TRIED]
    chances = {each.text: _chance_of_being_taken(stage, old, each) for each in tried}
    likely = [text for text in sorted(chances, key=lambda text: -chances[text]) if chances[text] >= least_chance]
    return [tuple(differences(old, new)) for new in likely]


def _ungendered(stage: Model, start: Candidate, language: Language, rounds: int) -> Iterator[Candidate]:
    """Those with no gendered word left, which therefore check clean.

    Half a contrast still names a gender, so the best candidate gets another round.
    """
    for rank, labelling in enumerate(labellings(stage, start.text)):
        changes = _changes(start.text, labelling, language)
        candidate = Candidate(language.mending.edited(start.text, changes), start.probability * labelling.probability)
        if candidate.probability < _LEAST_PROBABILITY:
            return
        if not all(language.mending.fits(start.text, change) for change in joined(start.text, changes)):
            continue
        if not language.gender.WORDS.search(candidate.text):
            yield candidate
        elif rank == 0 and rounds > 1:
            yield from _ungendered(stage, candidate, language, rounds - 1)


def _chance_of_being_taken(stage: Model, old: str, candidate: Candidate) -> float:
    """The editor's own confidence and the `fluent` head's verdict, as two pieces of evidence.

    Where the editor is sure it is seldom wrong, and the head undervalues a clean cut at a sentence's end.
    """
    if candidate.probability >= _SURE or FLUENT_HEAD not in stage.thresholds:
        return candidate.probability
    return math.sqrt(candidate.probability * stage.fluency(old, candidate.text))


def _changes(text: str, labelling: Labelling, language: Language) -> list[Change]:
    changes = []
    for (start, end, _), label in labelling.changed:
        if label == PLURAL_VERB:
            changes.append(Change(start, end, language.mending.plural(text[start:end])))
        elif label.startswith(INSERT):
            changes.append(Change(start, start, label[1:]))
        else:
            changes.append(Change(start, end, "" if label == DELETE else label[1:]))
    return changes


def _is_sound(old: str, new: str, language: Language, is_a_general_claim: bool) -> bool:
    """Whether it is grammatical as far as patterns tell, keeps the facts, and insults no one else instead.

    With only its gender taken off, a general claim is made of everyone, or of a whole nation.
    """
    mending = language.mending

    def adds(words: Pattern[str]) -> bool:
        return len(words.findall(new)) > len(words.findall(old))

    return (
        mending.slips(new) <= mending.slips(old)
        and (adds(mending.SOME) or not is_a_general_claim)
        and not adds(mending.ANOTHER_GROUP)
        and _unclosed_brackets(new) == _unclosed_brackets(old)
        and new.count(OPAQUE) == old.count(OPAQUE)
        and not changed_facts(old, new)
    )


def _unclosed_brackets(text: str) -> int:
    return sum(map(text.count, "([（【“「")) - sum(map(text.count, ")]）】”」"))
