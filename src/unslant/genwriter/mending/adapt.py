"""Adapting a case to a sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from unslant.genwriter.mending.case import MendingCase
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


def _filled(case: MendingCase, shape: Template, text: str, *, loose: bool) -> Iterator[Fit]:
    phrases = LANGUAGES[case.lang].phrases
    for match in shape.matches(text):
        start, end = match.span()
        last_slot = shape.problem[-1].slot
        if last_slot in _ROLE_SLOTS and not phrases.ends_noun(text, end):
            continue
        if last_slot == "Named" and not phrases.labels_a_name(
            text, start, match.start(f"token{len(shape.problem) - 1}")
        ):
            continue
        # A retained case's surroundings were cut by count, and so may begin inside a Chinese word.
        if (case.framing == "own" and not loose) or phrases.is_whole(text, start, end):
            new = shape.fill(match)
            yield Fit(case, start, end, None if new is None else phrases.replaced(text, start, end, new), loose)


def _as_modifier(case: MendingCase, modifier: str, text: str) -> Iterator[Fit]:
    """The case "bubbly [Role]" also serves "a bubbly and talented teacher" and "she is able and bubbly"."""
    phrases = LANGUAGES[case.lang].phrases
    for found in re.finditer(f"{re.escape(modifier)}|^{re.escape(modifier.capitalize())}", text):
        if phrases.describes_a_person(text, *found.span()):
            change = phrases.without_modifier(text, *found.span())
            yield Fit(case, *found.span(), phrases.replaced(text, *change) if change else None)
