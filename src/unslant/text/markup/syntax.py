"""What every syntax answers: which parts of a source are prose, and how an edit keeps the rest valid."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import ClassVar

from unslant.results import Markup
from unslant.text.edits import apply_changes
from unslant.text.markup import reasons
from unslant.text.markup.aligned import Frame
from unslant.text.markup.cutting import is_followed_by_deeper_lines, with_its_line
from unslant.text.markup.guessing import reads_as_prose
from unslant.text.markup.spans import Span, Spans
from unslant.text.messages import Message
from unslant.text.view import OPAQUE, Change

_REACH = 200
# For a terminal, as printed or as a program's string spells them. Each ends in a letter that would join a word.
_COLOUR_CODES = re.compile(r"(?:(?:\x1b|\\(?:0?33|x1[bB]|u001[bB]|[eE]))\[[\d;:]*[mK])+")
_ENTITY_OR_SPACE = re.compile(r"\s*|&#?\w+;")


class Syntax:
    """One source, read by a subclass's `read`.

    - `hidden`: the spans that are not prose, in order, each with what a reader sees in its place.
    - `held`: prose that is checked and never edited, with the reason.
    - `quoted`: someone else's words.
    - `unchecked`: text that may be prose and could not be read, with the reason.
    - `foreign`: the same, where the source itself says that it is in another language.
    - `needed`: the first character of each paragraph that the markup around it cannot do without.
    - `frames`: prose whose width matters.
    - `wraps`: where the hidden spans start that only carry a line on, and that an edit may swallow.
    """

    wrappers: ClassVar[Sequence[tuple[str, str]]] = ()
    """Patterns for the marks before and after some words, which go when the words go. `{}` is the first's group."""
    link_ends: ClassVar[tuple[str, ...]] = ()
    """What follows words that cannot be deleted."""
    special: ClassVar[str] = ""
    """Characters that an edit may not bring in."""
    nests_by_indent: ClassVar[bool] = False

    def __init__(self, source: str, markup: Markup) -> None:
        self.source, self.markup = source, markup
        self.hidden: list[Change] = []
        self.held: Spans[Message] = Spans()
        self.quoted: Spans[bool] = Spans()
        self.unchecked: list[tuple[int, int, Message]] = []
        self.foreign: list[tuple[int, int, Message]] = []
        self.needed: Spans[bool] = Spans()
        self.frames: Spans[Frame] = Spans()
        self.wraps: set[int] = set()
        self.read()
        self.hidden += (Change(*codes.span(), "") for codes in _COLOUR_CODES.finditer(source))
        self.hidden = list(_without_overlaps(self.hidden))

    # What is prose.

    def read(self) -> None:
        """Here, everything is prose."""

    def hide(self, start: int, end: int, stand_in: str = "") -> None:
        """Where hidden spans overlap, the one that starts first wins."""
        self.hidden.append(Change(start, end, stand_in))

    def hide_unclosed(self, start: int, end: int) -> None:
        """Code that runs to the end for want of a closing mark may have swallowed prose."""
        self.hide(start, end, OPAQUE)
        if any(map(reads_as_prose, re.split(r"<[^<>]*>|\n\s*\n", self.source[start:end]))):
            self.unchecked.append((start, end, reasons.NEVER_CLOSED))

    def scan(self, marks: re.Pattern[str], start: int, end: int, take: Callable[[re.Match[str]], int | None]) -> None:
        """Pass each mark to `take`, which may return a later place to go on from."""
        while start < end and (mark := marks.search(self.source, start, end)):
            start = max(take(mark) or 0, mark.end(), start + 1)

    def is_quoted(self, offset: int) -> bool:
        return bool(self.quoted.find(offset, offset + 1))

    def is_markup(self, span: Change) -> bool:
        """Whether an edit that swallowed this hidden span would lose something."""
        return span.start not in self.wraps and not _ENTITY_OR_SPACE.fullmatch(self.source, span.start, span.end)

    # How to cut.

    def cut_words(self, start: int, end: int) -> Span | None:
        """What goes with these words: the emphasis that they would leave empty. None if they must stay."""
        while wider := self._with_wrapper(start, end):
            start, end = wider
        return None if self.source.startswith(self.link_ends, end) else (start, end)

    def cut_sentence(self, start: int, end: int) -> Span | None:
        """What goes with a whole sentence: the list item or line that it would leave empty. None if it must stay."""
        if self.needed.find(start, end):
            return None
        cut = with_its_line(self.source, start, end)
        return None if self.nests_by_indent and is_followed_by_deeper_lines(self.source, *cut) else cut

    def escaped(self, change: Change) -> str | None:
        """The new words as they are written at this place, or None if they cannot be."""
        old = self.source[change.start : change.end]
        return None if any(change.new.count(each) > old.count(each) for each in self.special) else change.new

    def fit(self, changes: Iterable[Change]) -> list[Change] | None:
        """Changes that stand or fall together, made so that the source stays valid. None if it cannot."""
        fitted: list[Change] = []
        framed: dict[Frame, list[Change]] = {}
        for change in changes:
            if self.held.find(change.start, change.end) or (new := self.escaped(change)) is None:
                return None
            frame = self.frames.find(change.start, change.end)
            (framed.setdefault(frame, []) if frame else fitted).append(change._replace(new=new))
        for frame, inside in framed.items():
            first = min(change.start for change in inside)
            if first < frame.start or max(change.end for change in inside) > frame.end:
                return None
            moved = (Change(start - first, end - first, new) for start, end, new in inside)
            refitted = frame.refit(self.source, first, apply_changes(self.source[first : frame.end], moved))
            if refitted is None:
                return None
            fitted += refitted
        return fitted

    def _with_wrapper(self, start: int, end: int) -> Span | None:
        for before, after in self.wrappers:
            opening = re.compile(rf"(?:{before})\Z").search(self.source, max(start - _REACH, 0), start)
            closer = opening and re.compile(after.format(*map(re.escape, opening.groups())))
            if opening and closer and (closing := closer.match(self.source, end)):
                return opening.start(), closing.end()
        return None


def name_key(name: str) -> str:
    """The same for a title and for the anchor that any tool makes of it."""
    return re.sub(r"[\W_]", "", name).lower()


def _without_overlaps(changes: list[Change]) -> Iterator[Change]:
    cursor = 0
    for change in sorted(changes, key=lambda change: (change.start, change.start < change.end, -change.end)):
        if change.start >= cursor:
            yield change
        elif change.end > cursor:
            yield change._replace(start=cursor)
        cursor = max(cursor, change.end)
