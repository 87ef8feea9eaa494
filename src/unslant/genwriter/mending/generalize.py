"""Generalizing a phrase: its people, names and numbers become the slots that a case may have."""

import re
from functools import lru_cache

from unslant.lang import LANGUAGES
from unslant.lang.phrase_slots import NAME_MARK, compiled, slots
from unslant.results import Lang
from unslant.text.edits import apply_changes
from unslant.text.view import Change

_SLOTS = {
    "His/Her": "Their",
    **dict.fromkeys(("Person", "Name", "Institution", "Organization", "Location"), "Name"),
    **dict.fromkeys(("Number", "Year"), "Number"),
}


@lru_cache(maxsize=1024)
def people_in(text: str, lang: Lang) -> tuple[tuple[int, int], ...]:
    """Where the `name` head finds someone's name."""
    # Its word lists take a while to load, and `check` imports this module without calling it.
    from unslant.detect.names import whole_names

    widened = (LANGUAGES[lang].phrases.whole_name(text, start, end) for start, end, _ in whole_names(text))
    return tuple(span for span in widened if span)


def with_people_marked(text: str, lang: Lang) -> str:
    """The text at the same length, with a mark for each letter of a name.

    So any name fills a case's [Person], and no word of a case is found inside one.
    """
    for start, end in people_in(text, lang):
        text = text[:start] + re.sub("[^ ]", NAME_MARK, text[start:end]) + text[end:]
    return text


def generalized(text: str, lang: Lang) -> tuple[str, list[tuple[str, str]]]:
    """The text with slots, and each slot's name and words. Words that their slot would not match again stay."""
    people = compiled(lang, "<word_start><Person>").finditer(with_people_marked(text, lang))
    found = [(*person.span(), "Person") for person in people]
    for start, end, kind in LANGUAGES[lang].entities.find(text):
        slot = _SLOTS.get(kind, "")
        is_free = all(end <= other_start or other_end <= start for other_start, other_end, _ in found)
        if is_free and slot in slots(lang) and compiled(lang, f"<{slot}>").fullmatch(text[start:end]):
            found.append((start, end, slot))
    found.sort()
    general = apply_changes(text, (Change(start, end, f"[{slot}]") for start, end, slot in found))
    return general, [(slot, text[start:end]) for start, end, slot in found]
