"""Generalizing a phrase: its people, names and numbers become the slots that a case may have."""

from unslant.lang import LANGUAGES
from unslant.lang.phrase_slots import compiled, slots
from unslant.results import Lang
from unslant.text.edits import apply_changes
from unslant.text.view import Change

_SLOTS = {
    "Person": "Person",
    "His/Her": "Their",
    **dict.fromkeys(("Name", "Institution", "Organization", "Location"), "Name"),
    **dict.fromkeys(("Number", "Year"), "Number"),
}


def generalized(text: str, lang: Lang) -> tuple[str, list[tuple[str, str]]]:
    """The text with slots, and each slot's name and words. Words that their slot would not match again stay."""
    found = [
        (start, end, slot)
        for start, end, kind in LANGUAGES[lang].entities.find(text)
        if (slot := _SLOTS.get(kind, "")) in slots(lang) and compiled(lang, f"<{slot}>").fullmatch(text[start:end])
    ]
    general = apply_changes(text, (Change(start, end, f"[{slot}]") for start, end, slot in found))
    return general, [(slot, text[start:end]) for start, end, slot in found]
