"""The cells to check."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from unslant.formats.document import Passage, Place
from unslant.formats.tables.grid import Computed, Table, column_number
from unslant.formats.tables.naming import is_id
from unslant.formats.tables.values import lead_in, lists_posts, normalise, unknown_name
from unslant.results import InputError, Markup


class Cell(NamedTuple):
    """`lead` is checked before the text, to say what its heading says."""

    row: int
    column: int
    text: str
    lead: str


@dataclass(frozen=True, slots=True)
class Selection:
    """`named` are the columns that the user asked for."""

    table: Table
    named: frozenset[int]
    cells: Sequence[Cell]

    def passages(self, place: Callable[[Cell, int], Place], markup: Markup | None) -> list[Passage]:
        """`place` takes an offset into the cell's own text."""

        def locate(cell: Cell, offset: int) -> Place:
            return place(cell, max(offset - len(cell.lead), 0))

        table = self.table
        ids = next((column for column, heading in table.headings.items() if is_id(heading)), -1)

        def row_id(cell: Cell) -> str:
            return table.rows[cell.row].get(ids, "").strip() if cell.row >= table.body else ""

        return [Passage(c.lead + c.text, partial(locate, c), markup or "plain", row_id(c)) for c in self.cells]

    def heading(self, cell: Cell) -> str:
        """The name of a cell's column on one line, or "" for a title or the header itself."""
        return " ".join(self.table.headings.get(cell.column, "")[:100].split()) if cell.row >= self.table.body else ""


def select(tables: Sequence[Table], names: Sequence[str], file: str) -> list[Selection]:
    """The cells of the named columns in each table, or with no names all that hold prose."""
    chosen: list[set[int]] = [set() for _ in tables]
    lettered = False
    for name in names:
        key = normalise(name)
        found = [{c for c, heading in table.headings.items() if normalise(heading) == key} for table in tables]
        if not any(found):
            found, lettered = [_by_letter(table, name) for table in tables], True
        if not any(found):
            if not any(table.rows for table in tables):
                raise InputError(f"{file}: it is empty, so it has no column {name!r}")
            known = [heading for table in tables for heading in table.headings.values()]
            raise unknown_name(file, "column", name, known, "; a column's letter, such as B, works too")
        for columns, more in zip(chosen, found, strict=True):
            columns |= more
    return [
        Selection(
            table, frozenset(columns), list(_cells(table, columns if names else None, whole=lettered or not names))
        )
        for table, columns in zip(tables, chosen, strict=True)
    ]


def _by_letter(table: Table, name: str) -> set[int]:
    if not re.fullmatch("[A-Za-z]{1,3}", name):
        return set()
    column = column_number(name.upper())
    return {column} if column not in table.ours and any(column in row for row in table.rows.values()) else set()


def _cells(table: Table, columns: set[int] | None, *, whole: bool) -> Iterator[Cell]:
    """`whole` takes in the header and what is above it, as a header that the user did not name is only a guess."""
    named, posts = columns is not None, lists_posts(table.headings.values())
    for number, row in table.rows.items():
        in_body = number >= table.body
        if not (whole or in_body):
            continue
        for column, text in row.items():
            if column in table.ours or isinstance(text, Computed) or (columns is not None and column not in columns):
                continue
            heading = table.headings.get(column, "") if in_body else ""
            if (lead := lead_in(text, heading, named=named, posts=posts)) is not None:
                yield Cell(number, column, text, lead)
