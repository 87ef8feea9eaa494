"""CSV and TSV. The user's own fields are written as they were typed."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import PurePath

from unslant.corpus.sources.formats.lines import LineSource
from unslant.corpus.sources.formats.tables import ABOVE_HEADER, column_names, has_title, with_letters
from unslant.corpus.sources.rows import Record, Reject, Written
from unslant.corpus.sources.source import Batch, File, Layout, Reading, in_batches, to_json
from unslant.corpus.sources.streams import LONGEST_LINE, Line, open_text, read_lines
from unslant.formats.delimited import FORMULA_START
from unslant.formats.tables import dialect
from unslant.formats.tables.grid import TOP_ROWS, find_header


class Delimited(LineSource):
    is_table = True

    def __init__(self, file: File, reading: Reading, encoding: str, start: str, *, marked: bool) -> None:
        super().__init__(file, reading, encoding)
        usual = "\t" if PurePath(file.unpacked).suffix.lower() == ".tsv" else ","
        self.delimiter, origin = dialect.find_delimiter(start, usual, reading.columns)
        top = list(islice(dialect.records(start, self.delimiter, origin), 4 * TOP_ROWS))
        cells = [{c: v for c, f in enumerate(row.fields) if (v := dialect.value(f)).strip()} for row in top]
        table = find_header({number: row for number, row in enumerate(cells) if row}, reading.columns)
        width = len(top[table.top].fields) if top else 0
        self.names = column_names(table, width)
        self._has_title = has_title(table)
        self.columns = with_letters(reading.columns, self.names)
        self._has_header = bool(table.headings)
        self._before_body = start[: top[table.body].start] if table.body < len(top) else start
        self._newline = "\r\n" if "\r\n" in start[: top[0].end + 2 if top else 0] else "\n"
        # Output is UTF-8, which Excel takes for the system's code page unless it is marked.
        self._mark = "\ufeff" * (marked or encoding != "utf-8")

    def other_parts(self) -> list[str]:
        return [ABOVE_HEADER] * self._has_title

    def cut(self) -> Iterator[Batch]:
        with open_text(self.file.path, self.file.name, self.encoding) as (stream, file):
            skipped = len(re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", self._before_body))
            yield from in_batches(self._rows(islice(read_lines(stream, self.encoding), skipped, None)), file)

    def _rows(self, lines: Iterator[Line]) -> Iterator[Line]:
        """Lines joined where a quoted field spans them. A quote that is never closed costs only its own line."""
        ahead: deque[Line] = deque()
        while first := ahead.popleft() if ahead else next(lines, None):
            if '"' not in first.text:
                yield first
                continue
            taken, text = [first], first.text
            while (is_open := self._is_open(text)) and len(text) < LONGEST_LINE:
                more = [line for _ in taken if (line := ahead.popleft() if ahead else next(lines, None))]
                if not more:
                    break
                taken += more
                text += "".join(line.text for line in more)
            end = next(dialect.records(text, self.delimiter)).end if len(taken) > 1 else 0
            length = len(text)
            while len(taken) > 1 and length - len(taken[-1].text) > end:
                length -= len(taken[-1].text)
                ahead.appendleft(taken.pop())
            fault = "a quote is never closed" if is_open and self.delimiter != "\t" else ""
            yield Line(first.number, text[:length], next((line.fault for line in taken if line.fault), fault))

    def _is_open(self, text: str) -> bool:
        start = 0
        for field in self._fields(text):
            if dialect.is_stray(field) and dialect.is_never_closed(text, start):
                return True
            start += len(field) + 1
        return False

    def _fields(self, text: str) -> list[str]:
        return next(dialect.records(text, self.delimiter)).fields

    def parse(self, rows: Sequence[Line]) -> Iterator[Record | Reject]:
        for line in rows:
            values = [dialect.value(field) for field in self._fields(line.text)] if line.text.strip() else []
            if line.fault or any(values[len(self.names) :]):
                too_wide = f"it has {len(values)} fields, and the header has {len(self.names)}"
                yield self.reject(line, line.fault or too_wide)
            elif values:
                yield Record(self.file.name, line.number, dict(zip(self.names, values, strict=False)), raw=line.text)

    def output_name(self, layout: Layout) -> str:
        return self.file.relative

    def head(self, layout: Layout) -> bytes:
        if not layout.added:
            return self.encode(self._mark + self._before_body)
        names = [*(name for name in self.names if name not in layout.added), *layout.added]
        header = self.delimiter.join(map(self._quoted, names)) + self._newline
        return self.encode(self._mark + header * (self._has_header or layout.same_rows))

    def write(self, batch: Batch, rows: Sequence[Written], layout: Layout) -> bytes:
        return self.encode("".join(self._line(row) for row in rows))

    def _line(self, row: Written) -> str:
        typed = dict.fromkeys(self.names, "") | dict(zip(self.names, self._fields(row.record.raw), strict=False))
        # With a field after it, a stray quote would mislead other programs.
        fields = {n: self._quoted(field) if dialect.is_stray(field) else field for n, field in typed.items()}
        for key, text in row.changes.items():
            name = str(key[0])
            becomes_formula = FORMULA_START.match(text) and not FORMULA_START.match(row.record.fields[name])
            fields[name] = self._quoted("'" * bool(becomes_formula) + text, always=dialect.is_quoted(typed[name]))
        own = [field for name, field in fields.items() if name not in row.added]
        line = self.delimiter.join([*own, *(self._quoted(to_json(value)) for value in row.added.values())])
        return (line or '""') + self._newline

    def _quoted(self, text: str, *, always: bool = False) -> str:
        needed = always or self.delimiter in text or re.search(r'["\r\n]', text)
        return '"' + text.replace('"', '""') + '"' if needed else text
