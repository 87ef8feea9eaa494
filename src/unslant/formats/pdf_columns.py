"""Two columns that a PDF stores line by line, as text recognition and some printers do."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise

from unslant.formats.pdf_cells import Grid
from unslant.formats.pdf_geometry import Run
from unslant.text.wrapping import IS_WIDE

IsAHeading = Callable[[str], bool]
_Line = list[Run]

_FEWEST_LINES = 4
_MOST_GUTTERS = 4
_NARROWEST_GUTTER = 1.2
"""In type sizes."""


def by_column(lines: list[_Line], grid: Grid, is_a_heading: IsAHeading | None) -> list[_Line]:
    """A table with no borders has a gutter too, and is read by row. So each side must show that it stands alone."""
    for gutter in _gutters(lines):
        for first, end in _stretches(lines, gutter, grid):
            halves = [([run for run in line if run.left < gutter], line) for line in lines[first:end]]
            left = [half for half, _ in halves if half]
            right = [line[len(half) :] for half, line in halves if len(half) < len(line)]
            if _take_turns(lines[first:end], gutter) and _are_columns(left, right, is_a_heading):
                return [*lines[:first], *left, *right, *by_column(lines[end:], grid, is_a_heading)]
    return lines


def _gutters(lines: Sequence[_Line]) -> list[float]:
    """Just left of the places where many lines start, or go on after a gap."""
    starts = Counter(round(line[0].left) for line in lines)
    starts.update(round(run.left) for line in lines for last, run in pairwise(line) if _is_apart(last, run))
    margin = min(starts, default=0)
    often = (left for left, count in starts.most_common() if count > 1 and left > margin + 50)
    return [left - 2 for left in sorted(list(often)[:_MOST_GUTTERS])]


def _is_apart(last: Run, run: Run) -> bool:
    return run.left - last.right > _NARROWEST_GUTTER * min(last.size, run.size)


def _stretches(lines: Sequence[_Line], gutter: float, grid: Grid) -> Iterator[tuple[int, int]]:
    def is_clear(index: int) -> bool:
        line = lines[index]
        crosses = any(run.left < gutter < run.right - run.doubt for run in line) or any(
            last.left < gutter <= run.left and not _is_apart(last, run) for last, run in pairwise(line)
        )
        return not crosses and not grid.cell_at(line[0].left + 2, line[0].height + 2)

    for clear, group in groupby(range(len(lines)), key=is_clear):
        if clear and len(indices := list(group)) >= _FEWEST_LINES:
            yield indices[0], indices[-1] + 1


def _take_turns(lines: Sequence[_Line], gutter: float) -> bool:
    """A file that stores one column or box after the other goes back up the page, and needs no help."""
    sides = [run.left < gutter for line in lines for run in line]
    goes_back_up = any(below[0].height > above[0].height + 2 * above[0].size for above, below in pairwise(lines))
    return not goes_back_up and sum(one != other for one, other in pairwise(sides)) > _FEWEST_LINES


def _are_columns(left: Sequence[_Line], right: Sequence[_Line], is_a_heading: IsAHeading | None) -> bool:
    sides = [["".join(run.text for run in line).strip() for line in side] for side in (left, right)]
    if min(map(len, sides)) < _FEWEST_LINES:
        return False
    has_sections = is_a_heading and all(_has_sections(side, is_a_heading) for side in sides)
    return bool(has_sections) or all(map(_is_running_text, sides))


def _has_sections(lines: Sequence[str], is_a_heading: IsAHeading) -> bool:
    """A margin has little but headings, and a table's cells may repeat a word that could be one."""
    headings = list(filter(is_a_heading, lines))
    is_led = len(headings) > 1 or headings == [lines[0]]
    return is_led and len(set(headings)) == len(headings) <= len(lines) / 2


def _is_running_text(lines: Sequence[str]) -> bool:
    """Most of its lines are long, and stop inside a sentence that the next goes on with."""
    going_on = sum(
        len(above) > 12
        and bool(IS_WIDE.match(below))
        and above[-1] not in "。！？"
        and bool(re.search("[，。]", above + below))
        if IS_WIDE.match(above[-1:])
        else len(above.split()) > 3 and below[:1].islower()
        for above, below in pairwise(lines)
    )
    return going_on > 0.7 * (len(lines) - 1)
