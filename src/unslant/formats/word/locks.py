"""Edits that are not made, and become comments.

Word tracks no change in a drawing, writes a field's result anew whenever it updates, and lets no one edit a locked
control.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from unslant.formats.document import Outcome
from unslant.formats.word.story import SEPARATOR, Story
from unslant.results import Edit, Lang, Note, Revision
from unslant.text.edits import apply_edits
from unslant.text.messages import Message
from unslant.text.offering import joined

_CHANGE = Message("Change it by hand to “{}”.", "请手动改为“{}”。")
_ADD = Message("Add by hand: “{}”.", "请手动添加“{}”。")
_DELETE = Message("Delete it by hand.", "请手动删除。")


def trackable(story: Story, edits: Sequence[Edit]) -> list[Edit]:
    """Those of which the whole group keeps clear of locked text."""
    if not story.editable:
        return []
    pieces = [piece for paragraph in story.paragraphs for piece in paragraph.pieces]

    def is_locked(edit: Edit) -> bool:
        if edit.start < edit.end:
            first = bisect_right(pieces, edit.start, key=lambda piece: piece.end)
            last = bisect_left(pieces, edit.end, key=lambda piece: piece.start)
            return any(piece.locked for piece in pieces[first:last])
        # An insertion needs one free neighbour. A whole paragraph's may lie beyond the gap, or be the story's end.
        is_paragraph = edit.new.startswith(SEPARATOR) or edit.new.endswith(SEPARATOR)
        if is_paragraph and edit.start in (0, len(story.text)):
            return False
        first = bisect_left(pieces, edit.start, key=lambda piece: piece.end)
        last = bisect_right(pieces, edit.start + len(SEPARATOR) * is_paragraph, key=lambda piece: piece.start)
        return all(piece.locked for piece in pieces[first:last]) and first < last

    held = {edit.group for edit in edits if is_locked(edit)}
    return [edit for edit in edits if edit.group not in held]


def with_locked_edits_as_notes(story: Story, outcome: Outcome, lang: Lang) -> Outcome:
    """A safe edit that mends a finding needs no note, as that finding's comment tells of it."""
    made = trackable(story, outcome.revision.edits)
    if len(made) == len(outcome.revision.edits):
        return outcome
    told = {offset for finding in outcome.findings for offset in range(finding.start, finding.end)}
    groups = {edit.group for edit in made}
    notes = [
        Note(edit.start, edit.end, joined(lang, edit.reason, _advice(edit).in_language(lang)))
        for edit in outcome.revision.edits
        if edit.group not in groups and (not edit.safe or told.isdisjoint(range(edit.start, edit.end)))
    ]
    revision = Revision(apply_edits(story.text, made), tuple(made), (*outcome.revision.notes, *notes))
    return Outcome(outcome.findings, revision)


def _advice(edit: Edit) -> Message:
    return (_CHANGE if edit.old else _ADD).filled(edit.new.strip()) if edit.new else _DELETE
