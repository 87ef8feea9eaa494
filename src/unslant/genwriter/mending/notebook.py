"""The edits and notes on one text, kept so that nothing is said twice."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from unslant.results import Edit, Note
from unslant.text.prose import Sentence


@dataclass
class Notebook:
    """A husband, two sons and a daughter in one sentence are one aside, and get one note."""

    edits: list[Edit] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    _noted_spans: list[tuple[int, int]] = field(default_factory=list)
    _sentences_with_family: set[int] = field(default_factory=set)

    def is_edited(self, span: tuple[int, int]) -> bool:
        return _touches(span, ((edit.start, edit.end) for edit in self.edits))

    def is_noted(self, span: tuple[int, int], sentence: Sentence, *, is_about_family: bool) -> bool:
        return _touches(span, self._noted_spans) or (is_about_family and sentence.start in self._sentences_with_family)

    def add_note(self, note: Note, span: tuple[int, int], sentence: Sentence, *, is_about_family: bool) -> None:
        """`span` is all that the note answers for, which may be more than the words that it offers to change."""
        self.notes.append(note)
        self._noted_spans.append(span)
        if is_about_family:
            self._sentences_with_family.add(sentence.start)


def _touches(span: tuple[int, int], others: Iterable[tuple[int, int]]) -> bool:
    return any(span[0] < end and start < span[1] for start, end in others)
