"""Excel workbooks.

Spreadsheet libraries drop charts, images and cached values when they save, so our cells are spliced into each sheet's
XML and every other part is copied as it is, but for those that would then be out of date.
"""

import io
import re
import zipfile
from collections.abc import Sequence
from copy import copy
from functools import partial

from unslant.formats.document import Document, Outcome, Passage, Place, ReadOptions
from unslant.formats.excel.ranges import Ranges
from unslant.formats.excel.splicing import splice
from unslant.formats.excel.workbook import Workbook, open_workbook
from unslant.formats.tables.additions import additions
from unslant.formats.tables.cells import Selection
from unslant.formats.tables.sheet_cells import by_sheet, select_in_sheets, sheet_place
from unslant.results import Lang

_FORMULA = re.compile(rb"<(?:[\w.-]+:)?f[\s/>]")
_CALC_CHAIN = re.compile(rb"(?i)<(?:[\w.-]+:)?(?:Override|Relationship)\s[^<>]*calcChain[^<>]*(?:/>|>\s*</[^<>]*>)")


def read(data: bytes, name: str, options: ReadOptions) -> Document:
    book = open_workbook(data, name)
    selections, passages = select_in_sheets([(sheet.title, sheet.rows) for sheet in book.sheets], name, options)
    if not options.columns:
        for aside in book.asides():
            place = sheet_place(aside.sheet, aside.row, aside.column, aside.kind, part=aside.kind)
            passages.append(Passage(aside.text, partial(_always, place)))
    return Document(passages, partial(_save, book, selections), annotates=True)


def _always(place: Place, _offset: int) -> Place:
    return place


def _save(book: Workbook, selections: Sequence[Selection], outcomes: Sequence[Outcome], lang: Lang) -> bytes:
    revised: dict[str, bytes] = {}
    overwrote_formula = False
    for sheet, selection, own in zip(book.sheets, selections, by_sheet(selections, outcomes), strict=True):
        added = additions(selection, own, lang, sheet.free)
        if added.cells:
            xml, ranges = book.xml(sheet.part), Ranges(book, sheet, selection.table, added)
            revised |= ranges.extend_tables()
            revised[sheet.part] = ranges.extend_filters(splice(xml, sheet, added, selection.table.top, book.name))
            revised[book.main] = ranges.extend_filter_name(revised.get(book.main) or book.xml(book.main))
            overwrote_formula |= len(_FORMULA.findall(revised[sheet.part])) < len(_FORMULA.findall(xml))
    # Excel calls a file damaged if this list names a cell with no formula, and makes the list anew if it is missing.
    stale = {link.part for link in book.links(book.main).values() if link.kind == "calcChain" and overwrote_formula}
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for part in book.archive.infolist():
            data = revised.get(part.filename) or book.archive.read(part)
            if stale and part.filename.lower().endswith((".rels", "[content_types].xml")):
                data = _CALC_CHAIN.sub(b"", book.xml(part.filename))
            if part.filename not in stale:
                archive.writestr(copy(part), data)
    return saved.getvalue()
