"""A source as plain text, and edits to that text as edits to the source."""

import re
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import ClassVar, NamedTuple

from unslant.blind import links
from unslant.lang.fields import fields_labelled
from unslant.results import Edit
from unslant.text.view import Change, View


class Mark(NamedTuple):
    """A span that a reader sees as `shown`. One that `is_text`, such as an accented letter, goes with its words."""

    start: int
    end: int
    shown: str
    is_text: bool = False


class Source(ABC):
    link: ClassVar[re.Pattern[str]]
    """With the groups `target` and `text`."""
    picture: ClassVar[re.Pattern[str]]

    def __init__(self, source: str) -> None:
        # The patterns know one line end, and this keeps every offset.
        self._written, self.source = source, re.sub("\r(?!\n)", "\n", source)
        marks = list(self.marks())
        self._fixed = [mark for mark in marks if not mark.is_text]
        self.view = View(self.source, (Change(*mark[:3]) for mark in marks))

    @abstractmethod
    def marks(self) -> Iterator[Mark]:
        """In order."""

    @abstractmethod
    def personal_parts(self) -> Iterator[Change]:
        """Removals of what the syntax itself says is personal, such as an author's address."""

    @abstractmethod
    def tidied(self, places: Iterable[int]) -> Iterator[Change]:
        """What keeps the source valid after edits at these places."""

    def as_printed(self) -> str:
        return self.view.text

    def stated_names(self) -> list[str]:
        """The names that the syntax gives as the author's."""
        return []

    def personal_links(self, names: frozenset[str]) -> Iterator[Change]:
        """A link's words stay. If they only say what kind of link it is, its address does, for a later round."""
        for picture in self.picture.finditer(self.source):
            if links.PORTRAIT.search(picture[0]) or links.holds_a_name(picture[0], names):
                yield Change(*picture.span(), "")
        for link in self.link.finditer(self.source):
            words = type(self)(link["text"]).view.text.strip()
            is_labelled = any(field.kind == "contact" for field in fields_labelled(words))
            if is_labelled or links.is_personal(link["target"], names) or links.holds_a_name(link["text"], names):
                yield Change(*link.span(), link["target"] if is_labelled or not link["text"] else link["text"].strip())

    def in_source(self, edit: Edit) -> Edit:
        """The marks inside it stay, so that whatever they open is closed."""
        start, end = self.view.source_span(edit.start, edit.end)
        first, last = (bisect_left(self._fixed, at, key=lambda mark: mark.start) for at in (start, end))
        kept, cursor = list[str](), start
        for mark in self._fixed[first:last]:
            kept += *_line_ends(self.source[cursor : mark.start]), self.source[mark.start : mark.end]
            cursor = mark.end
        is_inside_a_line = start and self.source[start - 1] != "\n"
        kept += _line_ends(self.source[cursor:end]) if kept or is_inside_a_line else ()
        return replace(edit, start=start, end=end, old=self._written[start:end], new=edit.new + "".join(kept))

    def lines_at(self, places: Iterable[int]) -> list[tuple[int, int]]:
        """With their line ends."""
        source = self.source
        return sorted({(source.rfind("\n", 0, at) + 1, source.find("\n", at) + 1 or len(source)) for at in places})


def _line_ends(text: str) -> list[str]:
    return re.findall(r"\r?\n", text)
