"""Filling a whole-sentence case from a biography by rule, where the paper asks an LLM."""

import re
from collections.abc import Sequence

from unslant.genwriter.case import PLACEHOLDER
from unslant.genwriter.frames import Slots
from unslant.lang import LANGUAGES
from unslant.lang.phrase_slots import compiled
from unslant.results import Lang

_OF_THE_PERSON = ("Person", "His/Her")
# The rules often take one of these for another.
_PROPER_NAMES = ("Institution", "Organization", "Location", "Name")
# Taken from another sentence, one of these could be anything.
_UNTYPED = ("Name", "Number", "Contact")
_UNFILLED = "\0"


def fill(case: str, own: Slots, elsewhere: Slots, lang: Lang) -> str | None:
    """The case with the sentence's `own` facts, and else those from `elsewhere` in the biography.

    A phrase whose slot neither can fill is dropped. If the sentence cannot do without it, the answer is None.
    """
    pieces = PLACEHOLDER.split(case)
    text = pieces[0]
    for value, words in zip(_values(pieces[1::2], own, elsewhere), pieces[2::2], strict=True):
        text = (LANGUAGES[lang].frames.join(text, value) if value else text + _UNFILLED) + words
    text = compiled(lang, "<unfilled_phrase>").sub("", text).strip()
    if _UNFILLED in text or not any(map(str.isalpha, text)):
        return None
    return re.sub(r"\.\.$", ".", text[0].upper() + text[1:])


def _values(names: Sequence[str], own: Slots, elsewhere: Slots) -> list[str | None]:
    values: list[str | None] = [None] * len(names)
    unused = list(own)
    borrowable = [slot for slot in dict.fromkeys(elsewhere) if slot[0] not in _UNTYPED and slot not in own]
    for facts, any_name_serves in ((unused, False), (unused, True), (borrowable, False)):
        for index, name in enumerate(names):
            kinds = _PROPER_NAMES if any_name_serves and name in _PROPER_NAMES else (name,)
            slot = next((slot for slot in facts if slot[0] in kinds), None)
            if slot and values[index] is None and (facts is unused or name not in _OF_THE_PERSON):
                values[index] = slot[1]
                facts.remove(slot)
    for index, name in enumerate(names):
        if values[index] is None and name in _OF_THE_PERSON:
            # The shortest way in which the biography names the person is its pronoun.
            values[index] = min((value for kind, value in (*own, *elsewhere) if kind == name), key=len, default=None)
    return values
