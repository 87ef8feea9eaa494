"""A designed CV's boxes in the order that a person reads them: by column, and within a column by row."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from unslant.blind.sections import is_a_heading
from unslant.formats.frames import Frame
from unslant.formats.word.blocks import Block

_LEVEL = 8.0
"""In points: boxes whose tops are so near stand side by side."""
_MOST_BOXES = 300
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")


class _Box(NamedTuple):
    """Blocks that stay together."""

    frame: Frame
    blocks: list[Block]

    @property
    def has_a_heading(self) -> bool:
        lines = [block.text for block in self.blocks if not block.cells]
        return any(map(is_a_heading, [*lines, " ".join(lines[:2])]))


def in_reading_order(blocks: Sequence[Block], *, is_printed: bool) -> list[Block]:
    """A block with no frame stays where it is, and so does a printed page that never goes back up a column."""
    ordered: list[Block] = []
    for is_placed, group in groupby(blocks, key=lambda block: block.frame is not None):
        stretch = list(group)
        boxes = sorted(_boxes(stretch, is_printed), key=lambda box: box.frame.page) if is_placed else []
        ordered += () if is_placed else stretch
        for _, on_a_page in groupby(boxes, key=lambda box: box.frame.page):
            page = list(on_a_page)
            if len(page) <= _MOST_BOXES:
                page = _ordered(page) if not is_printed or _goes_back_up(page) else _dates_after_their_titles(page)
            ordered += (block for box in page for block in box.blocks)
    return ordered


def _boxes(blocks: Sequence[Block], is_printed: bool) -> list[_Box]:
    """A text box's blocks share a frame. In print, a box is a table, or paragraphs that follow each other closely."""
    boxes: list[_Box] = []
    for block in blocks:
        assert block.frame
        last, frame = boxes[-1] if boxes else None, block.frame
        if last and (last.frame is frame or (is_printed and _goes_on(last, block, frame))):
            if last.frame is not frame:
                lefts, tops, rights, bottoms = zip(last.frame[1:], frame[1:], strict=True)
                boxes[-1] = _Box(Frame(frame.page, min(lefts), min(tops), max(rights), max(bottoms)), last.blocks)
            last.blocks.append(block)
        else:
            boxes.append(_Box(frame, [block]))
    return boxes


def _goes_on(box: _Box, block: Block, frame: Frame) -> bool:
    last = box.blocks[-1]
    if last.cells or block.cells:
        return [cell.table for cell in last.cells] == [cell.table for cell in block.cells]
    is_below = frame.page == box.frame.page and -_LEVEL < frame.top - box.frame.bottom < 2 * _LEVEL
    is_alike = abs(last.size - block.size) < 0.1 and (last.level is not None or block.level is None)
    return is_below and is_alike and _overlap(box.frame, frame) and not is_a_heading(block.text)


def _overlap(one: Frame, other: Frame) -> bool:
    return one.left < other.right and other.left < one.right


def _goes_back_up(boxes: Sequence[_Box]) -> bool:
    frames = [box.frame for box in boxes]
    pairs = ((earlier, later) for index, later in enumerate(frames) for earlier in frames[:index])
    return any(later.bottom < earlier.top and _overlap(earlier, later) for earlier, later in pairs)


def _dates_after_their_titles(boxes: Sequence[_Box]) -> list[_Box]:
    """Dates in the right margin may be stored after a job's duties, where they would read as the next job's."""
    ordered: list[_Box] = []
    for box in boxes:
        text = " ".join(block.text for block in box.blocks)
        recent = range(len(ordered) - 1, max(len(ordered) - 6, -1), -1) if len(text) < 80 and _YEAR.search(text) else ()
        beside = (at for at in recent if _is_level(ordered[at], box) and ordered[at].frame.right < box.frame.left)
        ordered.insert(next(beside, len(ordered)) + 1, box)
    return ordered


def _is_level(one: _Box, other: _Box) -> bool:
    return abs(one.frame.top - other.frame.top) < _LEVEL


def _ordered(boxes: list[_Box]) -> list[_Box]:
    bands = _bands(boxes)
    columns = max(_stretches_of_columns(bands), key=lambda one: len(one[2]) + len(one[3]), default=None)
    if columns is None:
        return [box for band in bands for box in _across(band)]
    first, end, left, right = columns
    above, below = ([box for band in part for box in band] for part in (bands[:first], bands[end:]))
    return [box for part in (above, left, right, below) for box in _ordered(part)]


def _bands(boxes: Sequence[_Box]) -> list[list[_Box]]:
    """The page, cut wherever a level line would pass between its boxes."""
    bands: list[list[_Box]] = []
    bottom = 0.0
    for box in sorted(boxes, key=lambda box: box.frame.top):
        if not bands or box.frame.top > bottom:
            bands.append([])
            bottom = box.frame.bottom
        bands[-1].append(box)
        bottom = max(bottom, box.frame.bottom)
    return bands


def _stretches_of_columns(bands: list[list[_Box]]) -> Iterator[tuple[int, int, list[_Box], list[_Box]]]:
    """The first band and the end of each stretch that a gutter runs through, with the boxes on its two sides."""
    for gutter in sorted({box.frame.left for band in bands for box in band}):
        is_clear = [not any(box.frame.left < gutter < box.frame.right for box in band) for band in bands]
        for clear, group in groupby(range(len(bands)), key=is_clear.__getitem__):
            indices = list(group)
            first, end = indices[0], indices[-1] + 1
            if end < len(bands):
                end = _before_a_last_heading(bands, first, end)
            inside = [box for band in bands[first:end] for box in band] if clear else []
            left = [box for box in inside if box.frame.left < gutter]
            right = [box for box in inside if box.frame.left >= gutter]
            if left and right and _are_columns(left, right):
                yield first, end, left, right


def _before_a_last_heading(bands: list[list[_Box]], first: int, end: int) -> int:
    """A section that runs across the page below two columns opens with lines that are too short to show it."""
    for index in reversed(range(first, end)):
        if len(bands[index]) > 1:
            break
        if bands[index][0].has_a_heading:
            return index
    return end


def _are_columns(left: list[_Box], right: list[_Box]) -> bool:
    """Dates or headings in a margin belong to the rows beside them. A column has headings, or keeps its own pace."""
    if all(any(box.has_a_heading for box in side) for side in (left, right)):
        return True
    if all(box.has_a_heading and len(box.blocks) < 3 for box in left):
        return False
    fewer, more = sorted((left, right), key=len)
    in_a_row = sum(any(abs(box.frame.top - other.frame.top) < 2 * _LEVEL for other in more) for box in fewer)
    has_dates = 2 * sum(any(_YEAR.search(block.text) for block in box.blocks[:2]) for box in fewer) > len(fewer)
    is_a_sidebar = len(left) > 3 and sum(box.has_a_heading for box in right) > 1
    return not has_dates and (is_a_sidebar or (len(fewer) > 1 and 2 * in_a_row < len(fewer)))


def _across(band: list[_Box]) -> list[_Box]:
    """By rows, but a box that has the band's left side to itself goes first, however it is aligned."""
    leftmost, *others = sorted(band, key=lambda box: box.frame.left)
    is_apart = all(leftmost.frame.right <= box.frame.left for box in others)
    rows: list[list[_Box]] = [[leftmost]] if is_apart else []
    for box in band:
        if is_apart and box is leftmost:
            continue
        if len(rows) == is_apart or not _is_level(rows[-1][0], box):
            rows.append([])
        rows[-1].append(box)
    return [box for row in rows for box in sorted(row, key=lambda box: box.frame.left)]
