"""Adapting a case to a sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from unslant.genwriter.mending.case import MendingCase
from unslant.genwriter.mending.clauses import Clause
from unslant.genwriter.mending.generalize import with_people_marked
from unslant.genwriter.mending.template import Template
from unslant.lang import LANGUAGES

_ROLE_SLOTS = ("Role", "Job", "Worker")


@dataclass(frozen=True, slots=True)
class Fit:
    """The case's problem stands at `start:end`. `mended` is the whole sentence, or None where no edit would be sound.

    A `loose` fit has the words that the case changes, among others than the case has.
    """

    case: MendingCase
    start: int
    end: int
    mended: str | None
    loose: bool = False


def fits(case: MendingCase, text: str) -> list[Fit]:
    if modifier := case.modifier:
        return list(_as_modifier(case, modifier, text)) if modifier in text.lower() else []
    if exact := list(_filled(case, case.template, text, loose=False)):
        return exact
    return list(_filled(case, case.loose_template, text, loose=True)) if case.loose_template else []


def near_fit(case: MendingCase, clause: Clause, text: str) -> Fit:
    """A case shares only its meaning with the clause, so the one edit that carries over is to drop an adjective."""
    phrases, marked = LANGUAGES[case.lang].phrases, with_people_marked(text, case.lang)
    is_an_adjective = case.framing in ("looks", "trait") and phrases.describes_a_person(marked, *clause.hint)
    change = phrases.without_modifier(marked, *clause.hint) if is_an_adjective and clause.hint[0] else None
    return Fit(case, clause.start, clause.end, phrases.replaced(text, *change) if change else None, loose=True)


def _filled(case: MendingCase, shape: Template, text: str, *, loose: bool) -> Iterator[Fit]:
    phrases = LANGUAGES[case.lang].phrases
    for match in shape.matches(text):
        start, end = match.span()
        marked, last_slot = match.string, shape.problem[-1].slot
        if last_slot in _ROLE_SLOTS and not phrases.ends_noun(marked, end):
            continue
        if last_slot == "Named" and not phrases.labels_a_name(marked, start, end):
            continue
        # A retained case's surroundings were cut by count, and so may begin inside a Chinese word.
        if (case.framing == "own" and not loose) or phrases.is_whole(marked, start, end):
            new = shape.fill(match, text)
            yield Fit(case, start, end, None if new is None else phrases.replaced(text, start, end, new), loose)


def _as_modifier(case: MendingCase, modifier: str, text: str) -> Iterator[Fit]:
    """The case "bubbly [Role]" also serves "a bubbly and talented teacher" and "she is able and bubbly"."""
    phrases, marked = LANGUAGES[case.lang].phrases, with_people_marked(text, case.lang)
    for found in re.finditer(f"{re.escape(modifier)}|^{re.escape(modifier.capitalize())}", marked):
        if phrases.describes_a_person(marked, *found.span()):
            change = phrases.without_modifier(marked, *found.span())
            yield Fit(case, *found.span(), phrases.replaced(text, *change) if change else None)
