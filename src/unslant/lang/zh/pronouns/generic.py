"""他 or 她 for a person who could be anyone."""

import re
from collections.abc import Iterator, Sequence

from unslant.lang.match import Certainty, Match
from unslant.lang.zh.grammar.gender import paired_pronouns, personal_pronouns
from unslant.lang.zh.grammar.words import segment
from unslant.lang.zh.pronouns.generality import certainty_of, is_safe_in_doubt
from unslant.lang.zh.pronouns.referents import (
    Referent,
    any_referent,
    mentions_someone,
    referents,
)
from unslant.lang.zh.pronouns.rewording import reword
from unslant.results import Profile
from unslant.text.prose import Sentence
from unslant.text.view import Change

_GATE = re.compile("(?<!其)他(?!们)|她(?!们)")
# How far back, in characters, a pronoun may find its noun.
_REACH = 80


def find(sentence: Sentence, profile: Profile) -> Iterator[Match]:
    text = sentence.text
    if not _GATE.search(text) or not any_referent().search(sentence.before[-_REACH:] + text):
        return
    offset = len(sentence.before)
    whole = sentence.before + text
    positions = list(personal_pronouns(whole))
    if not positions or positions[-1] < offset:
        return
    # The paragraph's first pronoun decides: once 他 is someone in particular, he stays so.
    opening = whole[: positions[0]]
    words = segment(opening)
    found = referents(opening, words)
    if not found or mentions_someone(opening, words, found):
        return
    words = segment(whole)
    found = referents(whole, words)
    for position in positions:
        earlier = [one for one in found if position - _REACH <= one.start and one.end <= position]
        lead = [word for word in words if word.end <= position]
        certainty = certainty_of(sentence, whole, position, earlier) if earlier else None
        if certainty is None or mentions_someone(whole[:position], lead, earlier):
            return
        if position >= offset:
            nearest = [one for one in earlier if one.start >= offset] or earlier
            yield _match(whole, position, nearest, offset, certainty)


def neutralise(sentence: Sentence) -> Iterator[Match]:
    """Every personal 他 and 她 as TA, and 她们 as 他们."""
    text = sentence.text
    if "他" not in text and "她" not in text:
        return
    changes = [Change(start, end, "TA") for start, end in paired_pronouns(text)]
    paired = {index for change in changes for index in range(change.start, change.end)}
    changes += [Change(at, at + 1, "TA") for at in personal_pronouns(text, pairs=True) if at not in paired]
    changes += [
        Change(*found.span(), "他") for found in re.finditer("她(?=[们俩])", text) if found.start() not in paired
    ]
    for change in sorted(changes):
        new = "他" if change.end - change.start > 1 and text.startswith("们", change.end) else change.new
        yield Match(change.start, change.end, (new,), (change._replace(new=new),))


def _match(whole: str, position: int, earlier: Sequence[Referent], offset: int, certainty: Certainty) -> Match:
    start = position - offset
    change = reword(whole, position, earlier)
    if change is None or (certainty is Certainty.POSSIBLE and not is_safe_in_doubt(whole[offset:], change)):
        return Match(start, start + 1, certainty=certainty)
    change = Change(start, change.end - offset, change.new)
    return Match(start, change.end, (change.new,) if change.new else (), (change,), certainty=certainty)
