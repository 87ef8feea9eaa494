"""A text that is revised in rounds, each of which reads what the one before left."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from unslant.blind import messages
from unslant.blind.cutting import as_edits, cut, replace_across
from unslant.blind.layout import Layout
from unslant.detect.placing import Draft, in_source_style, place
from unslant.lang import read_prose
from unslant.lang.match import Match
from unslant.results import Edit, Lang, Markup, Note, Revision
from unslant.text.edits import apply_edits, compose, new_spans
from unslant.text.messages import Message
from unslant.text.prose import Prose, Sentence
from unslant.text.view import Change


class Version:
    """The text between two rounds, read only as far as a round asks."""

    def __init__(self, text: str, markup: Markup) -> None:
        self.text, self.markup = text, markup

    @cached_property
    def prose(self) -> Prose:
        return read_prose(self.text, self.markup, whole=True)

    @cached_property
    def sentences(self) -> list[Sentence]:
        return list(self.prose.sentences())

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.text, self.markup)


class Redaction:
    """Edits and notes are made on `now`, and kept as offsets into the original."""

    def __init__(self, text: str, markup: Markup, lang: Lang) -> None:
        self.now = Version(text, markup)
        self._original, self._lang = text, lang
        self._edits: list[Edit] = []
        self._notes: dict[tuple[int, int], Note] = {}
        self._new_spans: list[tuple[int, int]] = []
        self._leaking: set[int] = set()

    def change_source(self, changes: Iterable[Change], reason: Message) -> None:
        self.apply(as_edits(self.now.text, changes, reason.in_language(self._lang)))

    def change_prose(self, matches: Iterable[tuple[Sentence, Match]], reason: Message) -> None:
        """A match without changes becomes a note, and of two that overlap the first is taken."""
        draft = Draft()
        for sentence, match in matches:
            if note := messages.NOTES.get(match.variant) if match.changes else messages.CLUES["stated"]:
                self.note(*sentence.source_span(match.start, match.end), note, leak=not match.changes)
            why = messages.REASONS.get(match.variant, reason).in_language(self._lang)
            placed = place(sentence, match.changes, why)
            draft.add([self._across(sentence, c, why) for c in match.changes] if placed is None else placed)
        self.apply(draft.edits)

    def _across(self, sentence: Sentence, change: Change, reason: str) -> Edit:
        """What `place` refuses must still go: a name half in bold is a name."""
        text, markup = self.now.text, self.now.markup
        start, end = sentence.source_span(change.start, change.end)
        if change.new:
            start, end, new = replace_across(text, start, end, in_source_style(change.new, sentence), markup)
        else:
            if change.end - change.start == len(sentence.text):
                spaced = text.startswith(" ", end)
                start, end = start - (not spaced and text.endswith(" ", 0, start)), end + spaced
            start, end, new = cut(text, start, end, markup)
        return Edit(start, end, text[start:end], new, reason, group=start)

    def apply(self, edits: list[Edit]) -> None:
        if edits:
            self._edits = compose(self._original, self._edits, edits)
            self._new_spans = new_spans(self._edits)
            self.now = Version(apply_edits(self.now.text, edits), self.now.markup)

    @property
    def edited_places(self) -> list[int]:
        """Where in `now` each edit starts and ends, if it left any of its line."""
        spans = zip(self._new_spans, self._edits, strict=True)
        return [
            at
            for (start, end), edit in spans
            if edit.new or not edit.old.endswith("\n")
            for at in (start, max(start, end - 1))
        ]

    def note(self, start: int, end: int, message: Message, *, leak: bool = False) -> None:
        start, end = self._origin(start, is_end=False), self._origin(end, is_end=True)
        text = message.in_language(self._lang).format(self._original[start:end])
        earlier = self._notes.get((start, end))
        if earlier is None or (leak and not earlier.leak):
            self._notes[start, end] = Note(start, end, text, leak=leak)
        if leak:
            self._leaking.update(range(start, end))

    def add_note(self, note: Note) -> None:
        """One that is already worded."""
        start, end = self._origin(note.start, is_end=False), self._origin(note.end, is_end=True)
        self._notes[start, end] = replace(note, start=start, end=end)
        if note.leak:
            self._leaking.update(range(start, end))

    def has_leak_at(self, start: int, end: int) -> bool:
        """Whether a note already warns of some of this span."""
        return not self._leaking.isdisjoint(range(self._origin(start, is_end=False), self._origin(end, is_end=True)))

    def _origin(self, offset: int, *, is_end: bool) -> int:
        index = bisect_right(self._new_spans, offset - is_end, key=lambda span: span[0]) - 1
        if index < 0:
            return offset
        edit, end = self._edits[index], self._new_spans[index][1]
        if offset < end:
            return edit.end if is_end else edit.start
        return offset + edit.end - end

    def revision(self) -> Revision:
        return Revision(self.now.text, tuple(self._edits), tuple(note for _, note in sorted(self._notes.items())))
