"""The passages of a workbook's sheets, each placed as a spreadsheet would name it."""

import logging
import re
from collections.abc import Iterator, Sequence
from functools import partial

from unslant.formats.document import Outcome, Passage, Place, ReadOptions
from unslant.formats.tables.cells import Cell, Selection, select
from unslant.formats.tables.grid import Rows, find_header, letters

logger = logging.getLogger(__name__)


def select_in_sheets(
    sheets: Sequence[tuple[str, Rows]], name: str, options: ReadOptions
) -> tuple[list[Selection], list[Passage]]:
    selections = select([find_header(rows, options.columns) for _, rows in sheets], options.columns, name)
    passages = []
    for (title, rows), selection in zip(sheets, selections, strict=True):
        passages += selection.passages(partial(_cell_place, title, selection), options.markup)
        if options.columns and rows and not selection.named:
            logger.warning("%s: sheet %r has no such column, and was skipped", name, title)
    return selections, passages


def by_sheet(selections: Sequence[Selection], outcomes: Sequence[Outcome]) -> Iterator[Sequence[Outcome]]:
    done = 0
    for selection in selections:
        yield outcomes[done : done + len(selection.cells)]
        done += len(selection.cells)


def _cell_place(sheet: str, selection: Selection, cell: Cell, offset: int) -> Place:
    return sheet_place(sheet, cell.row, cell.column, "", heading=selection.heading(cell), character=offset + 1)


def sheet_place(sheet: str, row: int, column: int, kind: str, **fields: str | int) -> Place:
    """The label is what Excel's Name Box takes."""
    cell = f"{letters(column)}{row + 1}"
    quoted = sheet if re.fullmatch(r"(?!\d)\w+", sheet) else "'" + sheet.replace("'", "''") + "'"
    label = f"{quoted}!{cell}" + (f" ({kind})" if kind else "")
    return Place(row + 1, column + 1, label, {"sheet": sheet, "cell": cell, **fields})
