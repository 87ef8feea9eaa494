"""Adapting a case to a sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from unslant.genwriter.mending.case import MendingCase
from unslant.genwriter.mending.template import Template
from unslant.lang import LANGUAGES

# In bytes, by which a Chinese character weighs as much as three letters.
_SHORTEST_CORE = 12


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
    core = case.template.core
    # A short word, or a relative's, has too many other uses to be known without its neighbours.
    is_telling = core and len("".join(core.cues).encode()) >= _SHORTEST_CORE and case.framing != "family"
    return list(_filled(case, core, text, loose=True)) if core and (is_telling or case.framing == "own") else []


def _filled(case: MendingCase, shape: Template, text: str, *, loose: bool) -> Iterator[Fit]:
    phrases = LANGUAGES[case.lang].phrases
    for match in shape.matches(text):
        start, end = match.span()
        ends_in_a_role = shape.problem[-1].slot in ("Role", "Job")
        # A retained case's surroundings were cut by count, and so may begin inside a Chinese word.
        is_whole = (case.framing == "own" and not loose) or phrases.is_whole(text, start, end)
        if is_whole and (not ends_in_a_role or phrases.ends_noun(text, end)):
            new = shape.fill(match)
            yield Fit(case, start, end, None if new is None else phrases.replaced(text, start, end, new), loose)


def _as_modifier(case: MendingCase, modifier: str, text: str) -> Iterator[Fit]:
    """The case "bubbly [Role]" also serves "a bubbly and talented teacher" and "she is able and bubbly"."""
    phrases = LANGUAGES[case.lang].phrases
    for found in re.finditer(f"{re.escape(modifier)}|^{re.escape(modifier.capitalize())}", text):
        if phrases.describes_a_person(text, *found.span()):
            change = phrases.without_modifier(text, *found.span())
            yield Fit(case, *found.span(), phrases.replaced(text, *change) if change else None)
