"""A workbook's cells with their types. A date is stored as a number, and only its style says that it is one."""

from contextlib import suppress
from datetime import datetime

from unslant.formats.archive import parse_xml
from unslant.formats.excel.sheet import Stored
from unslant.formats.excel.workbook import Workbook
from unslant.formats.tables.grid import Values


def stored_values(book: Workbook) -> dict[str, Values]:
    from openpyxl.styles.numbers import is_date_format, is_timedelta_format
    from openpyxl.utils import datetime as dates

    epoch: datetime = dates.MAC_EPOCH if book.counts_from_1904 else dates.WINDOWS_EPOCH
    formats = _number_formats(book)
    is_duration = {style: is_timedelta_format(code) for style, code in formats.items() if is_date_format(code)}

    def value(cell: str) -> object:
        if isinstance(cell, Stored):
            with suppress(ValueError, OverflowError):
                if cell.kind == "b":
                    return bool(int(cell))
                if cell.kind == "d":
                    return dates.from_ISO8601(cell)
                if cell.kind == "n" and cell.style in is_duration:
                    return dates.from_excel(float(cell), epoch, timedelta=is_duration[cell.style])
                if cell.kind == "n":
                    return int(cell) if cell.lstrip("-").isdigit() else float(cell)
        return str(cell)

    def values(*cells: dict[int, str]) -> dict[int, object]:
        return {column: value(cell) for row in cells for column, cell in row.items()}

    return {
        sheet.title: {
            number: values(sheet.rows.get(number, {}), sheet.blanks.get(number, {}))
            for number in sorted({*sheet.rows, *sheet.blanks})
        }
        for sheet in book.sheets
    }


def _number_formats(book: Workbook) -> dict[str, str]:
    """Each cell style's format code, by the style's number."""
    from openpyxl.styles.numbers import BUILTIN_FORMATS

    part = next((link.part for link in book.links(book.main).values() if link.kind == "styles"), "")
    if not part:
        return {}
    root = parse_xml(book.xml(part), book.name)
    codes = {str(number): code for number, code in BUILTIN_FORMATS.items()}
    codes |= {each.get("numFmtId", ""): each.get("formatCode", "") for each in root.iterfind("{*}numFmts/{*}numFmt")}
    styles = enumerate(root.iterfind("{*}cellXfs/{*}xf"))
    return {str(number): codes.get(style.get("numFmtId", ""), "") for number, style in styles}
