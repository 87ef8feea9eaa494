"""A file opened in the editor as one text, and saved again with whatever was done to that text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from unslant.formats import format_of, read_document
from unslant.formats.document import Document, Outcome, ReadOptions
from unslant.reporting.revised import revised_bytes
from unslant.results import Edit, InputError, Markup, Revision
from unslant.text.diff import WORD, differences
from unslant.text.edits import apply_edits
from unslant.text.lines import LINE_END
from unslant.text.view import Change

_GAP = "\n\n"
_LINE = re.compile(r"[^\n]+\n*|\n+")
_MOST_COMPARISONS = 4_000_000


@dataclass(frozen=True, slots=True)
class Opened:
    text: str
    markup: Markup
    unchecked: Sequence[str]
    can_save: bool


def open_file(data: bytes, name: str) -> Opened:
    document = _read(data, name)
    text = LINE_END.sub("\n", _text(document))
    if not text.strip():
        raise InputError(f"{name}: {'; '.join(document.unchecked) or 'it has no text'}")
    return Opened(text, document.passages[0].markup, document.unchecked, document.save is not None)


def save_file(data: bytes, name: str, text: str) -> bytes:
    """A text file keeps its encoding and line ends, and a Word file gains tracked changes."""
    document = _read(data, name)
    if format_of(name) != "word":
        line_end = LINE_END.search(_text(document))
        text = text.replace("\n", line_end[0]) if line_end else text
        return revised_bytes(document, [Outcome((), Revision(text))], "en")
    outcomes = [Outcome((), revision) for revision in _revisions(document, text)]
    saved = revised_bytes(document, outcomes, "en")
    # A writer can do more to a text than tracked changes can hold, such as typing across a table or into a chart.
    if "".join(_text(_read(saved, name)).split()) != "".join(text.split()):
        raise InputError(f"{name}: these changes cannot all be tracked in Word")
    return saved


def _read(data: bytes, name: str) -> Document:
    if format_of(name) not in ("plain", "word", "pdf"):
        raise InputError(f"{name}: a table cannot be edited as one text")
    return read_document(data, name, ReadOptions())


def _text(document: Document) -> str:
    return _GAP.join(passage.text for passage in document.passages)


def _revisions(document: Document, text: str) -> Iterator[Revision]:
    from unslant.formats.word.spread import spread

    original, passages = _text(document), document.passages
    if not passages:
        return
    starts = accumulate((len(passage.text) + len(_GAP) for passage in passages), initial=0)
    spans = [(start, start + len(passage.text)) for start, passage in zip(starts, passages, strict=False)]
    changes = spread(original, spans, _differences(original, text)).changes
    for index, (passage, (start, _)) in enumerate(zip(passages, spans, strict=True)):
        edits = [Edit(a - start, b - start, original[a:b], new, "") for a, b, new in changes.get(index, ())]
        yield Revision(apply_edits(passage.text, edits), tuple(edits))


def _differences(old: str, new: str) -> Iterator[Edit]:
    """Compared by line, and where they differ by word."""
    for start, end, revised in differences(old, new, _LINE):
        before, after = _LINE.findall(old[start:end]), _LINE.findall(revised)
        for line, new_line in (
            zip(before, after, strict=True) if len(before) == len(after) else [(old[start:end], revised)]
        ):
            is_too_long = len(WORD.findall(line)) * len(WORD.findall(new_line)) > _MOST_COMPARISONS
            for first, last, words in [Change(0, len(line), new_line)] if is_too_long else differences(line, new_line):
                yield Edit(start + first, start + last, line[first:last], words, "")
            start += len(line)
