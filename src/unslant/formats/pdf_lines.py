"""A page's pieces of text as lines. The file's order mostly follows columns better than a guess does."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from unslant.formats.pdf_cells import Grid, RuledCell
from unslant.formats.pdf_columns import IsAHeading, by_column
from unslant.formats.pdf_geometry import Run
from unslant.formats.pdf_letters import plain_glyphs
from unslant.text.wrapping import LIST_MARKER, WIDE

_WIDE_GAP = 1.5
"""In type sizes. Justified text stays below it."""
# A bullet, or the first character of a label that is spaced out: 性　　别.
_AWAITS_MORE = re.compile(rf"{LIST_MARKER}|\W|[{WIDE}]")
_TWO_SCRIPTS = re.compile(f"[{WIDE}][A-Za-z0-9]|[A-Za-z0-9][{WIDE}]")
_GLYPH_NAME = re.compile(r"\s*/[a-z][a-z-]{3,}\s*")


class Line(NamedTuple):
    """A wide gap in it is a tab, after which the `last_part` starts. A cell has lines of its own.

    Where a word processor wraps between words, the line `ends_in_a_space`.
    """

    text: str
    height: float
    size: float
    left: float = 0
    last_part: float = 0
    right: float = 0
    cell: RuledCell | None = None
    ends_in_a_space: bool = False


def lines_of(runs: Sequence[Run], grid: Grid, is_a_heading: IsAHeading | None) -> list[Line]:
    lines = [_line(group, grid) for group in by_column(list(_by_line(runs, grid)), grid, is_a_heading)]
    # A table is read by rows, in whatever order it was drawn.
    first = {line.cell.table: index for index, line in reversed(list(enumerate(lines))) if line.cell}

    def place(index: int) -> tuple[float, ...]:
        cell = lines[index].cell
        return (first[cell.table], -cell.top, cell.left) if cell else (index,)

    return [lines[index] for index in sorted(range(len(lines)), key=place)]


def _by_line(runs: Sequence[Run], grid: Grid) -> Iterator[list[Run]]:
    line: list[Run] = []
    for run in runs:
        last = line[-1] if line else None
        if last and not run.text.strip():
            line[-1] = last._replace(text=last.text + run.text)
        elif last and _is_overprinted(last, run):
            continue
        elif last and _goes_on(last, run, grid):
            line.append(run)
        elif run.text.strip():
            yield from [line] if line else ()
            line = [run]
    yield from [line] if line else ()


def _is_overprinted(last: Run, run: Run) -> bool:
    """A font with no bold is printed several times over."""
    shift = max(abs(run.left - last.left), abs(run.height - last.height))
    return run.text.strip() == last.text.strip() and shift < min(0.1 * run.size, (last.right - last.left) / 3)


def _goes_on(last: Run, run: Run, grid: Grid) -> bool:
    size = max(last.size, run.size)
    is_level = abs(run.height - last.height) <= 0.7 * size and run.left > last.left - 2 * size
    end = max(last.right - last.doubt - size / 2, last.left)
    # Small type can stand closer below a large name than a line of its own size would.
    is_below = last.height - run.height > min(last.size, run.size) and run.left < end - size
    return is_level and not is_below and not grid.divides(end, run.left + size / 4, run.height + run.size / 4)


def _line(runs: list[Run], grid: Grid) -> Line:
    parts, last_part = [_text(runs[0])], runs[0].left
    for last, run in pairwise(runs):
        gap, text = (run.left - last.right - last.doubt) / (max(last.size, run.size) or 1), _text(run)
        if gap > _WIDE_GAP and not _AWAITS_MORE.fullmatch(parts[-1].strip()):
            parts.append("")
            last_part = run.left
        elif gap > 0.5 and not (parts[-1][-1].isspace() or text[0].isspace()):
            parts[-1] += " "
        elif 0.1 < gap < 0.3 and _TWO_SCRIPTS.fullmatch(parts[-1][-1] + text.lstrip()[0]):
            # Word processors put a little room between Chinese and digits, and nobody typed a space there.
            text = text.lstrip()
        parts[-1] += text
    letters = Counter[float]()
    for run in runs:
        letters[run.size] += len(run.text.strip())
    main, left = max(runs, key=lambda run: letters[run.size]), runs[0].left
    text = "\t".join(plain_glyphs(part).strip() for part in parts)
    cell = grid.cell_at(left + runs[0].size / 4, runs[0].height + runs[0].size / 4)
    return Line(text, main.height, main.size, left, last_part, runs[-1].right, cell, parts[-1][-1].isspace())


def _text(run: Run) -> str:
    """For an icon that has no character, pypdf gives the glyph's name."""
    is_an_icon = _GLYPH_NAME.fullmatch(run.text) and run.right - run.left < 1.5 * run.size
    return "•" if is_an_icon else run.text
