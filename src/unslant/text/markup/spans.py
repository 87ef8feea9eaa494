"""Spans of a source that are looked up by place."""

from bisect import bisect_right
from itertools import accumulate
from typing import Generic, TypeVar

Span = tuple[int, int]
T = TypeVar("T")


class Spans(Generic[T]):
    """Each span has a value. They may overlap, and be added in any order."""

    def __init__(self) -> None:
        self._items: list[tuple[int, int, T]] = []
        self._furthest_ends: list[int] = []

    def add(self, start: int, end: int, value: T) -> None:
        self._items.append((start, end, value))

    def find(self, start: int, end: int) -> T | None:
        """The value of the first span that overlaps this one. An empty span overlaps those that it touches."""
        if len(self._furthest_ends) != len(self._items):
            self._items.sort(key=lambda item: item[0])
            self._furthest_ends = list(accumulate((item[1] for item in self._items), max))
        if start == end:
            start, end = start - 1, end + 1
        index = bisect_right(self._furthest_ends, start)
        return self._items[index][2] if index < len(self._items) and self._items[index][0] < end else None
