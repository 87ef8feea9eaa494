"""The cells of the tables that a page draws with lines."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from unslant.formats.pdf_geometry import Rule

_NEAR = 3.0
_SHORTEST = 8.0
_MOST_RULES = 1000
"""A page with more is a drawing."""


class RuledCell(NamedTuple):
    """In points from the foot of the page. `table` is the same for all the cells of one table."""

    table: int
    column: int
    left: float
    right: float
    top: float
    bottom: float


class Grid:
    def __init__(self, rules: Iterable[Rule]) -> None:
        joined = [rule for rule in _joined(rules) if rule.end - rule.start > _SHORTEST]
        joined = joined if len(joined) <= _MOST_RULES else []
        self._upright = [rule for rule in joined if rule.is_upright]
        self._level = [rule for rule in joined if not rule.is_upright]
        self._tables: dict[Rule, int] = {}

    def divides(self, left: float, right: float, height: float) -> bool:
        """Whether a line stands between two pieces of text."""
        first = bisect_left(self._upright, left, key=lambda rule: rule.at)
        last = bisect_left(self._upright, right, key=lambda rule: rule.at)
        return any(rule.start < height < rule.end for rule in self._upright[first:last])

    def cell_at(self, x: float, y: float) -> RuledCell | None:
        """A frame around a page or a paragraph is no table: that takes a line between two cells."""
        sides = [rule for rule in self._upright if rule.start < y < rule.end]
        floors = [rule for rule in self._level if rule.start < x < rule.end] if sides else []
        across = bisect_left(sides, x, key=lambda rule: rule.at)
        up = bisect_left(floors, y, key=lambda rule: rule.at)
        if not (0 < across < len(sides) and 0 < up < len(floors)):
            return None
        left, right, bottom, top = sides[across - 1], sides[across], floors[up - 1], floors[up]
        if not all(_meet(side, floor) for side in (left, right) for floor in (bottom, top)):
            return None
        if sum(_meet(side, top) for side in self._upright) < 3 and sum(_meet(left, one) for one in self._level) < 3:
            return None
        column = sum(_meet(side, top) or _meet(side, bottom) for side in sides[:across])
        return RuledCell(self._table_of(left), column, left.at, right.at, top.at, bottom.at)

    def _table_of(self, rule: Rule) -> int:
        """Lines that meet belong to one table."""
        if rule not in self._tables:
            number = self._tables[rule] = len(self._tables) + 1
            reached = [rule]
            for one in reached:
                for other in self._level if one.is_upright else self._upright:
                    if other not in self._tables and _meet(one, other):
                        self._tables[other] = number
                        reached.append(other)
        return self._tables[rule]


def _meet(one: Rule, other: Rule) -> bool:
    return one.start - _NEAR < other.at < one.end + _NEAR and other.start - _NEAR < one.at < other.end + _NEAR


def _joined(rules: Iterable[Rule]) -> list[Rule]:
    """Each cell may draw its own piece of a line, and a line may be double. Sorted by `at`."""
    joined: list[Rule] = []
    aligned: list[Rule] = []
    for rule in sorted(set(rules)):
        is_the_same = aligned and aligned[-1].is_upright == rule.is_upright and rule.at - aligned[-1].at < _NEAR
        aligned.append(rule._replace(at=aligned[-1].at) if is_the_same else rule)
    for _, line in groupby(sorted(aligned), key=lambda rule: (rule.is_upright, rule.at)):
        first, *rest = line
        joined.append(first)
        for rule in rest:
            if rule.start < joined[-1].end + _NEAR:
                joined[-1] = joined[-1]._replace(end=max(joined[-1].end, rule.end))
            else:
                joined.append(rule)
    return joined
