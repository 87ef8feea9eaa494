"""Prose whose width matters: a cell of a table that is drawn in text, and an underlined title.

A refitted change reaches to the end of its frame. So two edits in one frame overlap, and the second is worked out
afresh once the first is made.
"""

import unicodedata
from dataclasses import dataclass

from unslant.text.markup.cutting import skip_space
from unslant.text.markup.spans import Span
from unslant.text.view import Change


def width(text: str) -> int:
    """In the columns of a terminal."""
    if text.isascii():
        return len(text)
    return sum((2 if unicodedata.east_asian_width(c) in "WF" else 1) - bool(unicodedata.combining(c)) for c in text)


@dataclass(frozen=True, slots=True)
class Cell:
    """The text may grow by `room` columns, which are taken from the spaces after it."""

    start: int
    end: int
    room: int

    def refit(self, source: str, first: int, rest: str) -> list[Change] | None:
        """The changes that put `rest` in place of the text from `first` on."""
        growth = width(rest) - width(source[first : self.end])
        if growth > self.room:
            return None
        border = skip_space(source, self.end)
        if source[border : border + 1] in "\r\n":
            return [Change(first, self.end, rest)]
        return [Change(first, border, rest + " " * (border - self.end - growth))]


@dataclass(frozen=True, slots=True)
class Title:
    start: int
    end: int
    underline: Span
    overline: Span | None = None

    def refit(self, source: str, first: int, rest: str) -> list[Change] | None:
        """A line that matched the title still does, and a longer one grows only when it must."""
        old, new = width(source[self.start : self.end]), width(source[self.start : first] + rest)
        rule_start, rule_end = self.underline
        length = rule_end - rule_start
        keeps_its_margin = self.overline is not None or abs(length - old) <= 2
        rule = source[rule_start] * (length + new - old if keeps_its_margin else max(length, new))
        above = [Change(*self.overline, rule)] if self.overline else []
        return [*above, Change(first, rule_end, rest + source[self.end : rule_start] + rule)]


Frame = Cell | Title
