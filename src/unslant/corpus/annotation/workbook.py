"""Writing a sheet as an Excel workbook, with drop-downs and a tab of guidelines."""

import io
import math
import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from rich.cells import cell_len

from unslant import extras
from unslant.corpus.annotation.forms import Column, Form
from unslant.formats.delimited import FORMULA_START
from unslant.formats.tables.grid import letters
from unslant.results import Lang
from unslant.text.messages import Message

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

LONGEST = 32_000
"""A cell holds 32,767 UTF-16 units."""

_UNSTORABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_TEXT_FORMAT = "@"
_LINE, _TALLEST, _PAGE_WIDTH = 16.5, 409, 100


def to_cell(text: str) -> str:
    """A cell's type does not survive a save as CSV, so text that could start a formula gets an apostrophe."""
    text = _UNSTORABLE.sub(" ", text.replace("\r\n", "\n"))[:LONGEST]
    return re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", re.sub(f"^(?={FORMULA_START.pattern})", "'", text))


def from_cell(text: str) -> str:
    return re.sub(f"^'(?={FORMULA_START.pattern})", "", text.strip()).strip()


def encode_workbook(form: Form, rows: Sequence[Mapping[str, str]], lang: Lang) -> bytes:
    extras.require("files")
    from openpyxl import Workbook

    book = Workbook()
    book.properties.creator = "unslant"
    book.remove(book.worksheets[0])
    # The sentences come first, as a save as CSV keeps only the first or open tab.
    _fill_sentences(book.create_sheet(Message("Sentences", "句子").in_language(lang)), form, rows, lang)
    _fill_guidelines(book.create_sheet(Message("Guidelines", "标注说明").in_language(lang)), form.guidelines(lang))
    for sheet in book.worksheets:
        sheet.sheet_properties.pageSetUpPr.fitToPage = True  # type: ignore[union-attr]
        sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def _fill_sentences(sheet: "Worksheet", form: Form, rows: Sequence[Mapping[str, str]], lang: Lang) -> None:
    from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side

    line = Side("thin", color="D0D0D0")

    def style(name: str, ink: str, paper: str) -> NamedStyle:
        return NamedStyle(
            f"unslant {name}",
            font=Font("Calibri", size=11, color=ink, bold=name == "heading"),
            fill=PatternFill("solid", fgColor=paper),
            border=Border(line, line, line, line),
            alignment=Alignment(vertical="top", wrap_text=True),
            number_format=_TEXT_FORMAT,
        )

    heading, answer = style("heading", "FFFFFF", "33475B"), style("answer", "000000", "FFFBE6")
    given, aside = style("given", "000000", "FFFFFF"), style("aside", "707070", "FFFFFF")
    for index, column in enumerate(form.columns):
        sheet.column_dimensions[letters(index)].width = column.width
        sheet.cell(1, index + 1, column.heading(lang)).style = heading
        body = answer if column.answer else aside if column.name in ("id", "annotator") else given
        for number, row in enumerate(rows, 2):
            cell = sheet.cell(number, index + 1, to_cell(row.get(column.name, "")) or None)
            cell.style = body.name if number > 2 else body
            if cell.value:
                # openpyxl would store "#N/A" as an error.
                cell.data_type = "s"
        if column.hint:
            _add_drop_down(sheet, column, f"{letters(index)}2:{letters(index)}{len(rows) + 1}", lang)
    sheet.row_dimensions[1].height = 2.2 * _LINE
    for number, row in enumerate(rows, 2):
        # A rewrite is about as long as its sentence, and needs the room before it is typed.
        cells = {"rewrite": row["text"], **row}
        sheet.row_dimensions[number].height = max(_height(cells.get(c.name, ""), c.width) for c in form.columns)
    sheet.freeze_panes = "C2"
    sheet.auto_filter.ref = sheet.dimensions
    sheet.print_title_rows = "1:1"


def _height(text: str, width: int) -> float:
    """In points. Not every program fits rows to their text on opening. Fonts differ, so this errs on the tall side."""
    lines = sum(math.ceil(1.1 * cell_len(line) / width) or 1 for line in text.split("\n"))
    return min(lines * _LINE + 4, _TALLEST)


def _add_drop_down(sheet: "Worksheet", column: Column, cells: str, lang: Lang) -> None:
    from openpyxl.worksheet.datavalidation import DataValidation

    # Typing is not refused: people paste and use their own words, and most of those can be read.
    rule = DataValidation(
        allow_blank=True, showInputMessage=True, prompt=column.hint.in_language(lang) if column.hint else ""
    )
    if column.choices:
        rule.type, rule.formula1 = "list", f'"{column.choices}"'
    rule.add(cells)
    sheet.add_data_validation(rule)


def _fill_guidelines(sheet: "Worksheet", paragraphs: Sequence[str]) -> None:
    from openpyxl.styles import Alignment, Font

    sheet.column_dimensions["A"].width = _PAGE_WIDTH
    sheet.sheet_view.showGridLines = False
    for number, paragraph in enumerate(paragraphs, 1):
        is_heading = paragraph.startswith("# ")
        cell = sheet.cell(number, 1, paragraph.removeprefix("# "))
        cell.font = Font("Calibri", size=14 if is_heading else 11, bold=is_heading)
        cell.alignment = Alignment(vertical="bottom" if is_heading else "top", wrap_text=True)
        sheet.row_dimensions[number].height = 2 * _LINE if is_heading else _height(paragraph, _PAGE_WIDTH)
