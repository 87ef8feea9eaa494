"""Workbooks: the rows of every sheet, with numbers and dates as such."""

import io
import warnings
from collections.abc import Iterator, Sequence
from datetime import date, time
from itertools import chain, islice
from typing import Any

from unslant import extras
from unslant.corpus.sources.formats.documents import load_whole
from unslant.corpus.sources.formats.tables import column_names
from unslant.corpus.sources.rows import Record
from unslant.corpus.sources.source import BATCH_ROWS, Batch, Source
from unslant.formats.archive import damaged, open_office_file
from unslant.formats.tables.grid import TOP_ROWS, find_header


class Excel(Source):
    is_table = True

    def cut(self) -> Iterator[Batch]:
        extras.require("files")
        import openpyxl

        data = load_whole(self.file)
        open_office_file(data, self.file.name)
        try:
            with warnings.catch_warnings(action="ignore"):
                book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in book.worksheets:
                records = self._records(sheet)
                while rows := list(islice(records, BATCH_ROWS)):
                    yield Batch(rows)
        except Exception:  # Openpyxl raises whatever its parsers do.
            raise damaged(self.file.name) from None

    def _records(self, sheet: Any) -> Iterator[Record]:
        # Some programs store a wrong size, which would cut the rows short.
        sheet.reset_dimensions()
        numbered = enumerate(sheet.iter_rows(values_only=True))
        rows = ((n, cells) for n, row in numbered if (cells := {c: v for c, v in enumerate(row) if v is not None}))
        top = list(islice(rows, TOP_ROWS))
        table = find_header({n: {c: str(value) for c, value in row.items()} for n, row in top}, self.columns)
        names = column_names(table.headings, 0)
        for number, cells in chain(top, rows):
            if number >= table.body:
                names = names if max(cells) < len(names) else column_names(table.headings, max(cells) + 1)
                fields = {name: _plain(cells.get(column)) for column, name in enumerate(names)}
                fields |= {"unslant_sheet": sheet.title, "unslant_row": number + 1}
                yield Record(self.file.name, number + 1, fields, label=sheet.title)

    def parse(self, rows: Sequence[Record]) -> Sequence[Record]:
        return rows


def _plain(value: object) -> object:
    return value.isoformat() if isinstance(value, date | time) else value
