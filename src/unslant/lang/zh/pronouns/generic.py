"""他 or 她 for a person who could be anyone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

from unslant.lang.judge import Judge
from unslant.lang.match import Certainty, Match
from unslant.lang.register import Register
from unslant.lang.zh.grammar.gender import paired_pronouns, personal_pronouns
from unslant.lang.zh.grammar.register import register_of
from unslant.lang.zh.grammar.words import segment
from unslant.lang.zh.pronouns.exposition import CARRIED, stands_for_anyone
from unslant.lang.zh.pronouns.generality import certainty_of, is_safe_in_doubt
from unslant.lang.zh.pronouns.referents import (
    Referent,
    any_referent,
    mentions_someone,
    referents,
)
from unslant.lang.zh.pronouns.rewording import reword, with_qi
from unslant.lang.zh.pronouns.rulebooks import certainty_in, surely_mentions_someone
from unslant.results import Profile
from unslant.text.prose import Paragraph, Sentence
from unslant.text.sentences import split_sentences
from unslant.text.view import Change

_GATE = re.compile("(?<!其)他(?!们)|她(?!们)")
_REACH = 80
"""How far back, in characters, a pronoun may find its noun."""
_REACH_IN_RULES = 160
_MEMORY = 1000
"""How far back a particular person still counts."""
_AROUND = 200

# Each pronoun's verdict rests on those before it, so a paragraph is read once and as a whole.
_read: WeakKeyDictionary[Paragraph, dict[Profile, dict[int, list[Match]]]] = WeakKeyDictionary()


def find(sentence: Sentence, profile: Profile, judge: Judge | None = None) -> Iterator[Match]:
    """Without a `judge`, only the wording of rules and manuals is known."""
    if not _GATE.search(sentence.text):
        return
    if not any_referent().search((sentence.above + sentence.before)[-CARRIED:] + sentence.text):
        return
    known = _read.setdefault(sentence.paragraph, {})
    if profile not in known:
        known[profile] = dict(_Reader(sentence.paragraph, profile, judge).read())
    yield from known[profile].get(sentence.start, ())


class _Reader:
    """Reads a paragraph's sentences in order. Offsets that it keeps are the prose's."""

    def __init__(self, paragraph: Paragraph, profile: Profile, judge: Judge | None) -> None:
        self._paragraph, self._profile = paragraph, profile
        self._judge = None if profile == "bio" else judge
        self._hinted_until = self._shown_until = -1
        """Up to where there may be someone in particular about, and up to where there surely is."""
        self._followed_until = -1
        """Up to where a run of pronouns for someone in particular goes on. The judge cannot see where it began."""
        self._last_generic: int | None = None

    def read(self) -> Iterator[tuple[int, list[Match]]]:
        paragraph, text = self._paragraph, self._paragraph.prose.text
        last = paragraph.start + max(personal_pronouns(text[paragraph.start : paragraph.end]), default=-1)
        for start, end in split_sentences(text, paragraph.start, paragraph.end):
            if start > last:
                return
            sentence = Sentence(text[start:end], start, paragraph)
            if matches := list(self._matches(sentence)):
                yield start, matches
            self._remember(sentence.text, end)

    def _remember(self, text: str, end: int) -> None:
        words = segment(text)
        found = referents(text, words)
        if mentions_someone(text, words, found):
            self._hinted_until = end + _MEMORY
        if surely_mentions_someone(text, words, found):
            self._shown_until = end + _MEMORY

    def _matches(self, sentence: Sentence) -> Iterator[Match]:
        positions = list(personal_pronouns(sentence.text))
        if not positions:
            return
        if sentence.start < min(self._hinted_until, self._shown_until, self._followed_until):
            self._hinted_until = self._shown_until = sentence.end + _MEMORY
            self._followed_until = sentence.end + CARRIED
            return
        was_shown_until = self._shown_until
        whole = sentence.before[-_REACH_IN_RULES:] + sentence.text
        offset, words = len(whole) - len(sentence.text), segment(whole)
        found = referents(whole, words)
        around = sentence.prose.text[max(sentence.start - _AROUND, 0) : sentence.end + _AROUND]
        register = Register.OTHER if self._profile == "bio" else register_of(around)
        for position in (offset + at for at in positions):
            earlier = [one for one in found if one.end <= position]
            near = [one for one in earlier if position - _REACH <= one.start]
            lead = [word for word in words if word.end <= position]
            certainties = []
            if near and sentence.start >= self._hinted_until and not mentions_someone(whole[:position], lead, near):
                certainties.append(certainty_of(sentence, whole, words, position, near))
            if register and sentence.start >= self._shown_until:
                certainties.append(certainty_in(register, whole, lead, position, earlier))
            certainty = min(filter(None, certainties), key=lambda one: one.value, default=None)
            is_judged = certainty is not Certainty.SURE and self._is_judged_anyone(
                sentence, position - offset, register
            )
            if certainty is None and not is_judged:
                # Once 他 is someone in particular, he stays so.
                self._hinted_until = sentence.end + _MEMORY
                self._shown_until = self._hinted_until if register < Register.RULES else self._shown_until
                if sentence.start < was_shown_until or not earlier:
                    self._followed_until = sentence.end + CARRIED
                self._last_generic = None
                return
            if is_judged or certainty is Certainty.SURE:
                self._last_generic = sentence.start + position - offset
            if certainty is None:
                # The judge says that it is anyone, but not which noun it stands for, so there is no edit.
                yield Match(position - offset, position - offset + 1)
                continue
            antecedents = [one for one in near if one.start >= offset] or near
            match = _match(whole, position, antecedents, offset, certainty, register)
            yield replace(match, certainty=Certainty.SURE) if is_judged else match

    def _is_judged_anyone(self, sentence: Sentence, at: int, register: Register) -> bool:
        if self._judge is None or sentence.start < self._followed_until:
            return False
        return stands_for_anyone(sentence, at, self._judge, register, self._last_generic)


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


def _match(
    whole: str, position: int, earlier: Sequence[Referent], offset: int, certainty: Certainty, register: Register
) -> Match:
    start = position - offset
    change = reword(whole, position, earlier) if earlier else None
    if change is None and register is Register.RULES:
        change = with_qi(whole, position)
    if change is None or (certainty is Certainty.POSSIBLE and not is_safe_in_doubt(whole[offset:], change)):
        return Match(start, start + 1, certainty=certainty)
    # 不管该孩子好不好，不管该孩子才不才: a noun cannot stand in for a run of pronouns.
    if any(one.noun and one.noun in change.new for one in earlier) and len(list(personal_pronouns(whole[offset:]))) > 1:
        return Match(start, start + 1, certainty=certainty)
    change = Change(start, change.end - offset, change.new)
    return Match(start, change.end, (change.new,) if change.new else (), (change,), certainty=certainty)
