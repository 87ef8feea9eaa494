"""A table's cells, and which of its rows is the header."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import islice

from unslant.formats.tables.values import normalise
from unslant.text.messages import Message

CELLS = 5_000_000
"""The most cells with a value in one file."""
TOP_ROWS = 50
"""The header is looked for among this many rows that hold something."""
FINDINGS = Message("unslant findings", "unslant 批注")
REVISED = Message("unslant revised: ", "unslant 修改稿：")
VERDICT = Message("unslant verdict", "unslant 结论")
JOINER = " | "
OF_VERDICTS = "|"
"""Stands for the column of verdicts among the names of columns, none of which holds a bar."""

_OURS = re.compile(
    rf"(?s)(?:{'|'.join(FINDINGS)}|(?P<verdict>{'|'.join(VERDICT)})"
    rf"|(?:{'|'.join(REVISED)})(?P<source>[^|]+?))(?: \|(?: .*)?)?"
)
_SENTENCE = re.compile(r"[。！]|\w{3}\w\w[.!]$|\w \w+ \w+[.!]$")
_LETTER = re.compile(r"[^\W\d_]")

Row = dict[int, str]
Rows = dict[int, Row]
"""Only the cells that hold something, in order, by row and column from 0."""
Values = dict[int, dict[int, object]]
"""The same with numbers and dates as such, and with cells that hold only white space."""


class Computed(str):
    """A number, a date or a formula's result, which is never checked."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Table:
    """`top` is the header's row, or the first full row where there is no header. The data starts at `body`.

    `ours` holds the columns of an earlier run, each with the name of the column that it revises, "" for findings, or
    `OF_VERDICTS`.
    """

    rows: Rows
    top: int
    body: int
    headings: Row
    ours: Row


def letters(column: int) -> str:
    rest, last = divmod(column, 26)
    return (letters(rest - 1) if rest else "") + chr(ord("A") + last)


def column_number(name: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(name))) - 1


def looks_like_header(cells: Iterable[str]) -> bool:
    """Short labels, and no sentence. A few may be numbers, such as years, but a first one is a row's id."""
    texts = [cell.strip() for cell in cells]
    worded = [_LETTER.search(text) is not None for text in texts]
    if not texts or any(len(text) > 80 or _SENTENCE.search(text) for text in texts):
        return False
    return worded[0] and 2 * sum(worded) > len(texts)


def find_header(rows: Rows, wanted: Collection[str] = ()) -> Table:
    """A row that holds the `wanted` names is the header. Otherwise it is the first that is about as full as any."""
    first = dict(islice(rows.items(), TOP_ROWS))
    ours, our_row = _our_columns(first)
    theirs = {number: {c: text for c, text in row.items() if c not in ours} for number, row in first.items()}
    theirs = {number: row for number, row in theirs.items() if row}
    if not theirs:
        return Table(rows, 0, 0, {}, ours)
    top = our_row if our_row in theirs else _first_full_row(theirs)
    headings, body = (theirs[top], top + 1) if looks_like_header(theirs[top].values()) else ({}, top)
    if headings and _is_second_level(headings, below := theirs.get(body, {})):
        headings, body = dict(sorted((headings | below).items())), body + 1
    keys = {normalise(name) for name in wanted}
    if _matches(headings, keys) < len(keys):
        best = max(theirs, key=lambda number: (_matches(theirs[number], keys), len(theirs[number]) > 1))
        # Further down, a value that happens to equal a name must not turn its row into the header.
        plausible = best <= top or looks_like_header(theirs[best].values())
        if plausible and _matches(theirs[best], keys) > _matches(headings, keys):
            top, body, headings = best, best + 1, theirs[best]
    return Table(rows, top if our_row is None else our_row, body, headings, ours)


def is_our_heading(text: str) -> bool:
    return _OURS.fullmatch(text) is not None


def _our_columns(rows: Rows) -> tuple[Row, int | None]:
    for number, row in rows.items():
        if found := {c: ours for c, text in row.items() if (ours := _OURS.fullmatch(text))}:
            return {c: OF_VERDICTS if ours["verdict"] else ours["source"] or "" for c, ours in found.items()}, number
    return {}, None


def _first_full_row(rows: Rows) -> int:
    """A title fills a cell or two on the left. A header may lack a name, most often that of an index column."""
    widths = sorted(map(len, rows.values()))
    # One overlong row, as from a comma without quotes, must not pass for the table's width.
    width = widths[-2] if len(widths) > 2 and widths[-2] > 1 else widths[-1]
    left = min(min(row) for row in rows.values())
    return next(n for n, row in rows.items() if 2 * len(row) + (left not in row) > width)


def _is_second_level(header: Row, below: Row) -> bool:
    """Under a merged heading such as 岗位条件 come 性别 and 学历, with nothing under the headings beside it."""
    fills_gaps = any(column not in header for column in below)
    return fills_gaps and min(below) > min(header) and min(below) in header and looks_like_header(below.values())


def _matches(row: Row, keys: set[str]) -> int:
    return len(keys.intersection(normalise(text) for text in row.values() if len(text) < 300))
