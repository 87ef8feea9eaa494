"""The cells of a workbook of any format, by the title of their sheet."""

from unslant.formats import format_of, other_workbooks
from unslant.formats.excel.values import stored_values
from unslant.formats.excel.workbook import open_workbook
from unslant.formats.tables.grid import Rows, Values


def read_sheets(data: bytes, name: str) -> dict[str, Rows]:
    if format_of(name) == "other_workbooks":
        return {title: other_workbooks.as_text(values) for title, values in read_values(data, name)[0].items()}
    return {sheet.title: sheet.rows for sheet in open_workbook(data, name).sheets}


def read_values(data: bytes, name: str) -> tuple[dict[str, Values], bool]:
    """The cells with their types, and whether notes or text boxes lie over them."""
    if format_of(name) == "other_workbooks":
        return other_workbooks.read_values(data, name), False
    book = open_workbook(data, name)
    return stored_values(book), any(book.asides())
