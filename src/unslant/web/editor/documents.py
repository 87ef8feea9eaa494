"""A file opened in the editor as one text, and saved again with whatever was done to that text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import accumulate

from unslant.reporting.revised import revised_bytes
from unslant.results import Edit, InputError, Markup, Revision
from unslant.text.edits import apply_edits
from unslant.text.formats import format_of, read_document
from unslant.text.formats.document import Document, Outcome, ReadOptions
from unslant.text.lines import LINE_END

_GAP = "\n\n"
_LINE = re.compile(r"[^\n]+\n*|\n+")
_WORD = re.compile(r"[A-Za-z\d'’]+|\n+|.")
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
    from unslant.text.formats.word.spread import spread

    original, passages = _text(document), document.passages
    if not passages:
        return
    starts = accumulate((len(passage.text) + len(_GAP) for passage in passages), initial=0)
    spans = [(start, start + len(passage.text)) for start, passage in zip(starts, passages, strict=False)]
    changes = spread(original, spans, _differences(original, text, 0, (_LINE, _WORD))).changes
    for index, (passage, (start, _)) in enumerate(zip(passages, spans, strict=True)):
        edits = [Edit(a - start, b - start, original[a:b], new, "") for a, b, new in changes.get(index, ())]
        yield Revision(apply_edits(passage.text, edits), tuple(edits))


def _differences(old: str, new: str, offset: int, units: Sequence[re.Pattern[str]]) -> Iterator[Edit]:
    """Compared in the first unit, and where they differ in the next."""
    before, after = (units[0].findall(old), units[0].findall(new)) if units else ([], [])
    if not before or not after or (len(units) == 1 and len(before) * len(after) > _MOST_COMPARISONS):
        yield Edit(offset, offset + len(old), old, new, "")
        return
    starts = list(accumulate(map(len, before), initial=offset))
    for operation, i, j, k, m in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if operation == "equal":
            continue
        if j - i == m - k and len(units) > 1:
            for line, revised, start in zip(before[i:j], after[k:m], starts[i:j], strict=True):
                yield from _differences(line, revised, start, units[1:])
        else:
            yield from _differences("".join(before[i:j]), "".join(after[k:m]), starts[i], units[1:])
