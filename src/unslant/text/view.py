"""A text with some spans replaced, which still knows where each character came from."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple

OPAQUE = "\ufffc"
"""Stands for code, a URL or anything else that takes a word's place in a sentence but is not prose."""


class Change(NamedTuple):
    start: int
    end: int
    new: str


class View:
    """`changes` are in order and do not overlap."""

    def __init__(self, source: str, changes: Iterable[Change]) -> None:
        parts: list[str] = []
        self._starts: list[int] = []
        self._origins: list[tuple[int, int, bool]] = []
        length = cursor = 0
        for start, end, new in (*changes, Change(len(source), len(source), "")):
            for part, origin in ((source[cursor:start], (cursor, start, True)), (new, (start, end, False))):
                if part:
                    parts.append(part)
                    self._starts.append(length)
                    self._origins.append(origin)
                    length += len(part)
            cursor = end
        self.text = "".join(parts)

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """The source of `text[start:end]`, without the hidden spans at either end."""
        if start == end:
            place = self._origin(start - 1)[1] if start else self._origin(0)[0]
            return place, place
        return self._origin(start)[0], self._origin(end - 1)[1]

    def _origin(self, index: int) -> tuple[int, int]:
        piece = bisect_right(self._starts, index) - 1
        start, end, copied = self._origins[piece]
        if copied:
            start += index - self._starts[piece]
            end = start + 1
        return start, end
