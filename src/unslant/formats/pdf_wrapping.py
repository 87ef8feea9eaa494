"""Whether each line of a page ended because it ran out of room."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from unslant.formats.pdf_lines import Line
from unslant.text.wrapping import IS_WIDE, LIST_MARKER, WIDE, half_widths

_ACROSS_A_PAGE = 600
"""In letters times their size in points."""
_PADDING = 6.0
_NEAR = 6
"""So many lines above and below show a line's margin and spacing, and a cell with no border has no more."""
_WORD = re.compile("[A-Za-z]+(?:-[A-Za-z]+)*")
_FIRST_WORD = re.compile(rf"[{WIDE}]{{1,2}}|[^\s{WIDE}]*")
_ITEM = re.compile(LIST_MARKER)


class Setting(NamedTuple):
    """A line that is `full` has no room for the next word, and one that is `close` has the next line just below it.

    One that `ends_a_cell` is the last of a cell with no border, and the next line is beside that cell's first.
    """

    full: bool
    close: bool
    ends_a_cell: bool = False
    breaks_a_word: bool = False


def settings(lines: Sequence[Line]) -> Iterator[Setting]:
    lengths = [half_widths(line.text) * line.size for line in lines]
    drops = [above.height - below.height for above, below in pairwise(lines)]
    margins, cell_ends = _cells_without_borders(lines)
    for index, stack in enumerate(one for one in _stacks(lines) for _ in one):
        line, near = lines[index], slice(max(index - _NEAR, stack.start), min(index + _NEAR + 1, stack.stop))
        below = lines[index + 1] if index + 1 < len(lines) else line._replace(text="")
        downward = sorted(drop for drop in drops[near.start : near.stop - 1] if drop > 0.8 * line.size)
        spacing = median_low(downward[:3]) if len(downward) > 1 else 1.6 * line.size
        # The last line of a column or page has no line below it, and may well go on in the next.
        close = index == len(drops) or drops[index] <= 1.2 * spacing
        if line.cell:
            room = line.cell.right - line.cell.left - 2 * min(_PADDING, line.left - line.cell.left)
            spare = room - (line.right - line.left)
            is_one_word = not (line.ends_in_a_space or " " in line.text)
            yield Setting(spare < _first_word(below), close, breaks_a_word=is_one_word and spare < line.size)
        elif index in cell_ends:
            yield Setting(False, False, ends_a_cell=cell_ends[index])
        elif below.height > line.height + line.size and below.left < line.right:
            # The file goes on with another box of the same column.
            yield Setting(False, False)
        elif index in margins:
            yield Setting(_is_full(line, below, margins[index]), close)
        elif _ITEM.match(line.text) and line.left + line.size / 3 < below.left < line.left + 3 * line.size:
            margin = max(other.right for other in lines[near] if other.left < line.right)
            is_full = line.right + _first_word(below) + 2 * line.size > margin
            yield Setting(is_full or _is_long(line, below, lengths[index], lengths[near]), close)
        else:
            yield Setting(_is_long(line, below, lengths[index], lengths[near]), close)


def _stacks(lines: Sequence[Line]) -> Iterator[range]:
    """Lines that follow each other down one column."""
    start = 0
    for index, (above, below) in enumerate(pairwise(lines), 1):
        is_in_line = below.left <= above.right and above.left <= below.right
        if not (is_in_line and 0 <= above.height - below.height < 4 * above.size):
            yield range(start, index)
            start = index
    yield range(start, len(lines))


def _is_long(line: Line, below: Line, length: float, lengths: Sequence[float]) -> bool:
    """With no border to go by, the longest of the lines around shows the margin."""
    following = _WORD.match(below.text)
    margin = 0.85 * max(lengths)
    # Among a few short lines, the longest says nothing about where the margin is.
    has_margin = margin >= _ACROSS_A_PAGE or sum(other >= margin for other in lengths) >= 3
    # Chinese wraps anywhere, so two lines of one length show it, and so does a sentence that stops in mid-clause.
    if line.text[-1].isalpha() and IS_WIDE.match(line.text[-1]):
        has_margin |= sum(other >= 0.97 * max(lengths) for other in lengths) > 1 or (
            length == max(lengths) and "，" in line.text
        )
    reaches = length + (len(following[0]) * line.size if following else 0) >= margin
    is_one_column = abs(below.left - line.last_part) < line.size or "\t" not in line.text
    return has_margin and reaches and is_one_column and length >= 20 * line.size > 0


def _is_full(line: Line, below: Line, margin: float) -> bool:
    room = margin - _PADDING - min(line.last_part, below.left)
    return line.right - line.last_part + _first_word(below) > room


def _first_word(line: Line) -> float:
    """Its width, with the space before it."""
    word = found[0] if (found := _FIRST_WORD.match(line.text)) else ""
    return line.size * (len(word) if IS_WIDE.match(word) else 0.55 * (len(word) + 1))


def _cells_without_borders(lines: Sequence[Line]) -> tuple[dict[int, float], dict[int, bool]]:
    """Where the file goes back up to go on beside a few lines, they are one cell, and its neighbour is their margin.

    Returns the margin of each line but a cell's last, and for each last line, whether its cell is one paragraph.
    """
    margins: dict[int, float] = {}
    ends: dict[int, bool] = {}
    for index, (last, beside) in enumerate(pairwise(lines)):
        if last.cell or beside.cell or beside.height < last.height + last.size / 2 or beside.left < last.right - 1:
            continue
        level = (one for one in range(index - 1, max(index - _NEAR, -1), -1) if _is_level(lines[one], beside))
        first = next(level, None)
        if first is not None and all(line.right < beside.left + 1 for line in lines[first:index]):
            margins |= dict.fromkeys(range(first, index), beside.left)
            pairs = pairwise(lines[first : index + 1])
            ends[index] = all(_is_full(one, below, beside.left) and not _ITEM.match(below.text) for one, below in pairs)
    # The last cell of a row has only the page's margin.
    page_margin = max((line.right for line in lines), default=0) + _PADDING
    for index, (line, below) in enumerate(pairwise(lines)):
        is_beside_a_cell = "\t" in line.text or ends.get(index - 1) or margins.get(index - 1) == page_margin
        if is_beside_a_cell and abs(below.left - line.last_part) < 1 and below.height < line.height:
            margins.setdefault(index, page_margin)
    return margins, ends


def _is_level(one: Line, other: Line) -> bool:
    return abs(one.height - other.height) < one.size / 2
