"""Tables that are drawn in text, as reStructuredText has them."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from unslant.text.markup.aligned import width
from unslant.text.markup.blocks import Line

GRID_BORDER = re.compile(r"\+(?:[-=]+\+)+")
SIMPLE_BORDER = re.compile(r"=+(?: +=+)+")
_RULE = re.compile(r"[-=]+")
_SIMPLE_RULE = re.compile(r"[-= ]+")


class CellLine(NamedTuple):
    """`room` is by how many columns the text can grow, and None where nothing bounds it."""

    line: Line
    room: int | None


def grid_cells(lines: Sequence[Line]) -> Iterator[list[CellLine]]:
    """The lines of text in each cell."""
    corners = {found.start() for line in lines if line.text[0] == "+" for found in re.finditer(r"\+", line.text)}
    open_cells: dict[int, list[CellLine]] = {}
    for line in lines:
        columns = _columns(line.text)
        borders = [index for index, mark in enumerate(line.text) if mark in "+|" and columns[index] in corners]
        for left, right in pairwise(borders):
            text = line.part(left + 1, right)
            if _RULE.fullmatch(line.text, left + 1, right):
                for column in [column for column in open_cells if columns[left] <= column < columns[right]]:
                    yield open_cells.pop(column)
            elif text.text:
                open_cells.setdefault(columns[left], []).append(CellLine(text, line.start + right - text.end))
    yield from open_cells.values()


def simple_cells(lines: Sequence[Line]) -> Iterator[list[CellLine]]:
    """The lines of text in each cell. A row goes on while its first column is empty."""
    bounds = [found.span() for found in re.finditer("=+", lines[0].text)]
    row: dict[int, list[CellLine]] = {}
    for line in lines:
        is_rule = _SIMPLE_RULE.fullmatch(line.text)
        offset = line.indent - lines[0].indent
        if is_rule or (line.text and offset < bounds[0][1]):
            yield from row.values()
            row = {}
        if is_rule or not line.text:
            continue
        columns = [offset + column for column in _columns(line.text)]
        # Text that runs through the gap between two columns spans both.
        filled = {column for column, mark in zip(columns, line.text, strict=False) if mark != " "}
        gaps = [(end, start) for (_, end), (start, _) in pairwise(bounds) if filled.isdisjoint(range(end, start))]
        first = 0
        for number, gap in enumerate([*gaps, None]):
            last = sum(column < gap[0] for column in columns[:-1]) if gap else len(line.text)
            if (text := line.part(first, last)).text:
                room = gap[0] - columns[text.end - line.start] if gap else None
                row.setdefault(number, []).append(CellLine(text, room))
            first = last
    yield from row.values()


def _columns(text: str) -> list[int]:
    """The column at which each character starts, and then the text's width."""
    return list(accumulate(map(width, text), initial=0))
