"""Workbooks: the rows of every sheet, with numbers and dates as such."""

from collections.abc import Iterator, Sequence
from datetime import date, time
from functools import lru_cache
from itertools import islice

from unslant.corpus.sources.formats.documents import load_whole
from unslant.corpus.sources.formats.tables import ABOVE_HEADER, NOTES, column_names, has_title
from unslant.corpus.sources.rows import Record
from unslant.corpus.sources.source import BATCH_ROWS, SAMPLE_ROWS, Batch, Source
from unslant.formats.sheets import read_values
from unslant.formats.tables.grid import TOP_ROWS, Table, Values, find_header

# A file is sampled before it is read.
_read_values = lru_cache(maxsize=1)(read_values)


class Excel(Source):
    is_table = True

    def _workbook(self) -> tuple[dict[str, Values], bool]:
        return _read_values(load_whole(self.file), self.file.name.removesuffix(self.file.packing))

    def _table(self, values: Values) -> Table:
        top = {n: {c: str(value) for c, value in row.items()} for n, row in islice(values.items(), TOP_ROWS)}
        return find_header(top, self.columns)

    def other_parts(self) -> list[str]:
        sheets, has_notes = self._workbook()
        titled = any(has_title(self._table(values)) for values in sheets.values())
        return [ABOVE_HEADER] * titled + [NOTES] * has_notes

    def cut(self) -> Iterator[Batch]:
        for title, values in self._workbook()[0].items():
            records = self._records(title, values)
            while rows := list(islice(records, BATCH_ROWS)):
                yield Batch(rows)

    def samples(self) -> Iterator[list[Record]]:
        yield (first := self.sample())
        # A workbook that cannot be read has no first rows, and its batches say why.
        for title, values in self._workbook()[0].items() if first else ():
            yield list(islice(self._records(title, values), SAMPLE_ROWS))

    def _records(self, title: str, values: Values) -> Iterator[Record]:
        table = self._table(values)
        names = column_names(table, 0)
        for number, cells in values.items():
            if number >= table.body:
                names = names if max(cells) < len(names) else column_names(table, max(cells) + 1)
                fields = {name: _plain(cells.get(column)) for column, name in enumerate(names)}
                fields |= {"unslant_sheet": title, "unslant_row": number + 1}
                yield Record(self.file.name, number + 1, fields, label=title)

    def parse(self, rows: Sequence[Record]) -> Sequence[Record]:
        return rows


def _plain(value: object) -> object:
    return value.isoformat() if isinstance(value, date | time) else value
