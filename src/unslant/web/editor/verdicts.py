"""What a batch writes into the file that goes back, so that it says as much as the page does."""

from collections.abc import Sequence
from dataclasses import replace

from unslant.formats.document import Document, Outcome
from unslant.results import Lang, Note
from unslant.text.messages import Message
from unslant.text.offering import joined
from unslant.web.editor.rows import Row

_LONGEST_QUOTE = 60
_NOT_CHECKED = Message("Not checked.", "未检查。")
_PARTLY_CHECKED = Message("Not fully checked.", "未完整检查。")
_NEEDS_REVIEW = Message("Needs review: it may still show a name or a gender.", "需人工复核：仍可能透露姓名或性别。")
_NOT_MENDED = Message("Not mended: it still has {}.", "尚未改好：仍有{}。")
_TERMS_CHANGED = Message("Revised, with its meaning changed: read it first.", "已修改，且含义有变：请先确认。")
_REVISED = Message("Mended in the revised text.", "已在修改稿中改好。")
_NOTES = Message("Read the notes.", "请看批注。")
_CLEAN = Message("No findings.", "未发现问题。")
_UNREAD = Message("Not checked: {}", "未检查：{}")


def verdict(row: Row, lang: Lang) -> str:
    edits = [edit for part in row.parts for edit in part.revision.edits]
    quotes = dict.fromkeys(_quoted(finding.text) for part in row.parts for finding in part.left)
    cautions = [
        *[_NOT_CHECKED if row.unread else _PARTLY_CHECKED] * (row.unread or row.partly_read),
        *[_NEEDS_REVIEW] * row.needs_review,
        *[_NOT_MENDED.filled(Message(", ".join(quotes), "、".join(quotes)))] * bool(quotes),
        *[_TERMS_CHANGED] * any(not edit.safe for edit in edits),
    ]
    has_notes = any(note.end for part in row.parts for note in part.revision.notes)
    otherwise = _REVISED if edits else _NOTES if has_notes else _CLEAN
    return joined(lang, *(message.in_language(lang) for message in cautions or [otherwise]))


def with_unchecked_told(
    document: Document, outcomes: Sequence[Outcome], parts: Sequence[str], lang: Lang
) -> list[Outcome]:
    """A PDF's text gets a first line for each part that is missing from it, and a Word file a comment."""
    first, *others = outcomes
    told, revision = [_UNREAD.filled(part).in_language(lang) for part in parts], first.revision
    if document.save is None:
        revision = replace(revision, text="".join(f"[{line}]\n\n" for line in told) + revision.text)
    else:
        revision = replace(revision, notes=(*(Note(0, 0, line) for line in told), *revision.notes))
    return [replace(first, revision=revision), *others]


def _quoted(text: str) -> str:
    words = " ".join(text.split())
    return f"“{words[:_LONGEST_QUOTE]}{'…' * (len(words) > _LONGEST_QUOTE)}”"
