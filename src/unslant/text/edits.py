"""Applying edits."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from unslant.results import Edit, InputError, Note
from unslant.text.view import Change, View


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
    parts: list[str] = []
    cursor = 0
    for start, end, new in sorted(changes, key=lambda change: change[:2]):
        parts += text[cursor:start], new
        cursor = end
    return "".join(parts) + text[cursor:]


def compose(original: str, first: Sequence[Edit], second: Sequence[Edit]) -> list[Edit]:
    """Edits to `original` that do both rounds. `second` was made for the result of `first`; those that meet merge."""
    middle = apply_edits(original, first)
    placed = [(start, end, edit, False) for (start, end), edit in zip(new_spans(first), first, strict=True)]
    placed += [(edit.start, edit.end, edit, True) for edit in second]
    groups: list[tuple[int, int, list[tuple[Edit, bool]]]] = []
    for start, end, edit, later in sorted(placed, key=lambda item: (item[0], item[1], not item[3])):
        if groups and start < groups[-1][1]:
            group_start, group_end, members = groups.pop()
            groups.append((group_start, max(end, group_end), [*members, (edit, later)]))
        else:
            groups.append((start, end, [(edit, later)]))

    edits, origins, growth = [], [], 0
    for start, end, members in groups:
        old_start = start - growth
        growth += sum(len(edit.new) - len(edit.old) for edit, later in members if not later)
        inside = (Change(edit.start - start, edit.end - start, edit.new) for edit, later in members if later)
        new = apply_changes(middle[start:end], inside)
        reason = " ".join(dict.fromkeys(edit.reason for edit, _ in members))
        safe = all(edit.safe for edit, _ in members)
        edits.append(Edit(old_start, end - growth, original[old_start : end - growth], new, reason, safe=safe))
        origins.append({(edit.group, later) for edit, later in members})
    return [edit for edit in _regrouped(edits, origins) if edit.old != edit.new]


def _regrouped(edits: Sequence[Edit], origins: Sequence[set[tuple[int, bool]]]) -> Iterator[Edit]:
    """Number the groups from 0. A group takes in whatever lies between its edits, so that each is one run."""
    last = {origin: index for index, shared in enumerate(origins) for origin in shared}
    group, reach = -1, -1
    for index, (edit, shared) in enumerate(zip(edits, origins, strict=True)):
        group += index > reach
        reach = max(reach, *(last[origin] for origin in shared))
        yield replace(edit, group=group)


def new_spans(edits: Sequence[Edit]) -> list[tuple[int, int]]:
    """Where each of these sorted edits stands in the revised text."""
    spans, growth = [], 0
    for edit in edits:
        spans.append((edit.start + growth, edit.start + growth + len(edit.new)))
        growth += len(edit.new) - len(edit.old)
    return spans


def offset_mover(edits: Sequence[Edit]) -> Callable[[int], int]:
    """A function from an offset in the original to the same place in the revised text."""
    spans = new_spans(edits)

    def moved(offset: int) -> int:
        index = bisect_right(edits, offset, key=lambda edit: edit.start) - 1
        if index < 0:
            return offset
        return spans[index][0] if offset < edits[index].end else spans[index][1] + offset - edits[index].end

    return moved


def notes_in_original(original: str, edits: Sequence[Edit], notes: Sequence[Note]) -> list[Note]:
    """Notes on the revised text, moved to the original. An end that falls inside an edit takes in all of it."""
    if not edits or not notes:
        return list(notes)
    view = View(original, (Change(edit.start, edit.end, edit.new) for edit in edits))
    spans = (view.source_span(note.start, note.end) if view.text else (0, 0) for note in notes)
    return [replace(note, start=start, end=end) for note, (start, end) in zip(notes, spans, strict=True)]
