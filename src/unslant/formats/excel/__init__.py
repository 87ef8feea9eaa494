"""Excel workbooks.

Spreadsheet libraries drop charts, images and cached values when they save, so our cells are spliced into each sheet's
XML and every other part is copied as it is.
"""

import io
import logging
import re
import zipfile
from collections.abc import Sequence
from copy import copy
from functools import partial

from unslant.formats.document import Document, Outcome, Passage, Place, ReadOptions
from unslant.formats.excel.splicing import splice
from unslant.formats.excel.workbook import Workbook, open_workbook
from unslant.formats.tables.additions import additions
from unslant.formats.tables.cells import Cell, Selection, select
from unslant.formats.tables.grid import find_header, letters
from unslant.results import Lang

logger = logging.getLogger(__name__)


def read(data: bytes, name: str, options: ReadOptions) -> Document:
    book = open_workbook(data, name)
    selections = select([find_header(sheet.rows, options.columns) for sheet in book.sheets], options.columns, name)
    passages = []
    for sheet, selection in zip(book.sheets, selections, strict=True):
        passages += selection.passages(partial(_cell_place, sheet.title, selection), options.markup)
        if options.columns and sheet.rows and not selection.named:
            logger.warning("%s: sheet %r has no such column, and was skipped", name, sheet.title)
    if not options.columns:
        for aside in book.asides():
            place = _place(aside.sheet, aside.row, aside.column, aside.kind, part=aside.kind)
            passages.append(Passage(aside.text, partial(_always, place)))
    return Document(passages, partial(_save, book, selections, name), annotates=True)


def _always(place: Place, _offset: int) -> Place:
    return place


def _cell_place(sheet: str, selection: Selection, cell: Cell, offset: int) -> Place:
    return _place(sheet, cell.row, cell.column, "", heading=selection.heading(cell), character=offset + 1)


def _place(sheet: str, row: int, column: int, kind: str, **fields: str | int) -> Place:
    """The label is what Excel's Name Box takes."""
    cell = f"{letters(column)}{row + 1}"
    quoted = sheet if re.fullmatch(r"(?!\d)\w+", sheet) else "'" + sheet.replace("'", "''") + "'"
    label = f"{quoted}!{cell}" + (f" ({kind})" if kind else "")
    return Place(row + 1, column + 1, label, {"sheet": sheet, "cell": cell, **fields})


def _save(book: Workbook, selections: Sequence[Selection], name: str, outcomes: Sequence[Outcome], lang: Lang) -> bytes:
    revised, done = {}, 0
    for sheet, selection in zip(book.sheets, selections, strict=True):
        added = additions(selection, outcomes[done : done + len(selection.cells)], lang, sheet.free)
        done += len(selection.cells)
        if added.cells:
            revised[sheet.part] = splice(book.xml(sheet.part), sheet, added, selection.table.top, name)
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for part in book.archive.infolist():
            archive.writestr(copy(part), revised.get(part.filename) or book.archive.read(part))
    return saved.getvalue()
