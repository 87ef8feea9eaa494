"""Workbooks in Excel's old format and in OpenDocument's. Nothing writes them in place, so a revised copy is .xlsx."""

import io
import re
from collections.abc import Sequence
from datetime import date, datetime, time
from functools import partial

from unslant import extras
from unslant.formats.archive import PASSWORD, open_archive
from unslant.formats.document import Document, Outcome, ReadOptions
from unslant.formats.excel.splicing import COLUMN_WIDTH, as_stored
from unslant.formats.ods_limits import SizeReader
from unslant.formats.tables.additions import additions
from unslant.formats.tables.cells import Selection
from unslant.formats.tables.grid import CELLS, Computed, Rows, Values, letters
from unslant.formats.tables.sheet_cells import by_sheet, select_in_sheets
from unslant.results import InputError, Lang
from unslant.text import size_limits
from unslant.text.faults import WordedError
from unslant.text.messages import Message

_LONGEST_TITLE = 31


def read(data: bytes, name: str, options: ReadOptions) -> Document:
    sheets = read_values(data, name)
    selections, passages = select_in_sheets([(title, as_text(each)) for title, each in sheets.items()], name, options)
    return Document(passages, partial(_save, sheets, selections), annotates=True, saved_as=".xlsx")


def read_values(data: bytes, name: str) -> dict[str, Values]:
    extras.require("files", only="python_calamine")
    import python_calamine as calamine

    if data.startswith(b"PK") and "content.xml" in (archive := open_archive(data, name)).namelist():
        SizeReader(name).run(archive.read("content.xml"))
    sheets: dict[str, Values] = {}
    cells = 0
    try:
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        for title in (each.name for each in book.sheets_metadata if each.typ == calamine.SheetTypeEnum.WorkSheet):
            sheet = book.get_sheet_by_name(title)
            # The empty cells between the filled ones are built too.
            cells += sheet.height * sheet.width
            size_limits.enforce(name, "the number of cells", cells, CELLS)
            top, left = sheet.start or (0, 0)
            sheets[title] = {
                number: filled
                for number, row in enumerate(sheet.to_python(), top)
                if (filled := {column: _as_typed(value) for column, value in enumerate(row, left) if value != ""})
            }
    except calamine.PasswordError:
        raise WordedError(PASSWORD, name) from None
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # A panic of its Rust code is no Exception.
        # Many systems export a web page or tab-separated text under the name .xls.
        cause = Message(
            "it is damaged, or a web page or text despite its name; open it and save it as .xlsx",
            "文件已损坏，或其实是网页或纯文本。请打开后另存为 .xlsx。",
        )
        raise WordedError(cause, name) from None
    return sheets


def _as_typed(value: object) -> object:
    """These formats store the id 7 as 7.0. A day becomes its midnight, as in .xlsx."""
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return int(value)
    return datetime.combine(value, time()) if type(value) is date else value


def as_text(values: Values) -> Rows:
    rows = {
        number: {c: v if isinstance(v, str) else Computed(v) for c, v in row.items() if str(v).strip()}
        for number, row in values.items()
    }
    return {number: row for number, row in rows.items() if row}


def _save(sheets: dict[str, Values], selections: Sequence[Selection], outcomes: Sequence[Outcome], lang: Lang) -> bytes:
    extras.require("files")
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for (title, values), selection, own in zip(sheets.items(), selections, by_sheet(selections, outcomes), strict=True):
        sheet = book.create_sheet(re.sub(r"[\\*?:/\[\]\x00-\x1f]", "_", title)[:_LONGEST_TITLE])
        added = additions(selection, own, lang, max((max(row) + 1 for row in values.values()), default=0))
        for number, row in values.items():
            for column, value in {**row, **added.cells.get(number, {})}.items():
                cell = sheet.cell(number + 1, column + 1)
                cell.value = (as_stored(value) or None) if isinstance(value, str) else value
                # Openpyxl takes text that starts with = for a formula.
                if isinstance(cell.value, str):
                    cell.data_type = "s"
        for column in added.new:
            sheet.column_dimensions[letters(column)].width = COLUMN_WIDTH
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
