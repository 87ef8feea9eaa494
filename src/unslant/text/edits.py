"""Applying edits."""

from collections.abc import Iterable

from unslant.results import Edit, InputError
from unslant.text.view import Change


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """Apply any selection of a revision's edits to the text that they were made for."""
    edits = sorted(edits, key=lambda edit: (edit.start, edit.end))
    cursor = 0
    for edit in edits:
        if edit.start < cursor or text[edit.start : edit.end] != edit.old:
            raise InputError(f"the edit at {edit.start} overlaps another, or was made for a different text")
        cursor = edit.end
    return apply_changes(text, (Change(edit.start, edit.end, edit.new) for edit in edits))


def apply_changes(text: str, changes: Iterable[Change]) -> str:
    parts, cursor = [], 0
    for start, end, new in sorted(changes):
        parts += text[cursor:start], new
        cursor = end
    return "".join(parts) + text[cursor:]
