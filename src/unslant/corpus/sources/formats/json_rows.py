"""JSON Lines, and a JSON array of objects. A row is written as it was read, so no number or escape changes."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import IO

from unslant.corpus.sources.formats.lines import LineSource
from unslant.corpus.sources.rows import Record, Reject, Written
from unslant.corpus.sources.source import BATCH_CHARACTERS, Batch, Layout, in_batches, to_json
from unslant.corpus.sources.streams import LONGEST_LINE, Line, fault_in, open_text
from unslant.formats.json_scan import entries
from unslant.results import InputError
from unslant.text.edits import apply_changes
from unslant.text.json_values import as_object, parse_json
from unslant.text.view import Change

_BETWEEN = re.compile(r"[\s,\[\]\ufeff]*")
_LINE_BREAK = re.compile(r"[\r\n][ \t\r\n]*")
_WHOLE_LINE = re.compile(r'(?:\{\s*".*\}|\[\s*\{.*\])\s*')
_DECODER = json.JSONDecoder()


def holds_json_lines(start: str) -> bool:
    """Whether a file that starts so has a value on each line, whatever its suffix."""
    lines = start.strip().split("\n", 20)[:20]
    whole = sum(_WHOLE_LINE.fullmatch(line) is not None for line in lines)
    return whole > 1 and 2 * whole >= len(lines) if start.lstrip().startswith("[") else 2 * whole >= len(lines)


class JsonLines(LineSource):
    def parse(self, rows: Sequence[Line]) -> Iterator[Record | Reject]:
        return (self.reject(line, line.fault) if line.fault else self._row(line) for line in rows if line.text.strip())

    def _row(self, line: Line) -> Record | Reject:
        try:
            fields = as_object(parse_json(line.text.rstrip("\r\n"), self.file.name), self.file.name)
        except InputError as error:
            return self.reject(line, self.reason(error))
        return Record(self.file.name, line.number, fields, raw=line.text)

    def output_name(self, layout: Layout) -> str:
        return self.file.relative

    def write(self, batch: Batch, rows: Sequence[Written], layout: Layout) -> bytes:
        return self.encode("".join(map(_spliced, rows)))


class JsonArray(JsonLines):
    """Also objects that follow each other over several lines each. A row's number is its place in the array."""

    def cut(self) -> Iterator[Batch]:
        with open_text(self.file.path, self.file.name, self.encoding) as (stream, file):
            yield from in_batches(self._items(stream), file)

    def _items(self, stream: IO[str]) -> Iterator[Line]:
        text, start, number, ended = "", 0, 1, False
        while True:
            gap = _BETWEEN.match(text, start)
            start, end = gap.end() if gap else start, None
            with suppress(ValueError, RecursionError):
                end = _DECODER.raw_decode(text, start)[1]
            if end is not None and (end < len(text) or ended):
                yield Line(number, _LINE_BREAK.sub("", text[start:end]), fault_in(text[start:end], self.encoding))
                start, number = end, number + 1
            elif ended and start == len(text):
                return
            elif ended or len(text) - start > LONGEST_LINE:
                raise InputError(f"item {number} is not valid JSON, or too long, so the rest cannot be read")
            else:
                more = stream.read(max(BATCH_CHARACTERS, len(text) - start))
                text, start, ended = text[start:] + more, 0, not more

    def head(self, layout: Layout) -> bytes:
        return b""

    def write(self, batch: Batch, rows: Sequence[Written], layout: Layout) -> bytes:
        return "".join(map(_spliced, rows)).encode("utf-8", "backslashreplace")

    def needs_finish(self, layout: Layout) -> bool:
        return True

    def finish(self, pieces: IO[bytes], output: IO[bytes]) -> None:
        output.write(self.encode("["))
        comma = ""
        while lines := pieces.readlines(1 << 20):
            output.write(self.encode(comma + ",".join("\n" + line.decode().rstrip("\n") for line in lines)))
            comma = ","
        output.write(self.encode("\n]\n"))


def _spliced(row: Written) -> str:
    line: str = row.record.raw
    if any(name in row.record.fields for name in row.added):
        return to_json(row.fields) + "\n"
    if changes := row.changes:
        try:
            found = [e for e in entries(line, 0, len(line), "") if not e.is_key and e.path in changes]
        except InputError:
            return to_json(row.fields) + "\n"
        escaped = line.isascii()
        new = [Change(e.start, e.end, json.dumps(changes[e.path], ensure_ascii=escaped)[1:-1]) for e in found]
        line = apply_changes(line, new)
    if row.added:
        return f"{line.rstrip()[:-1]}, {to_json(row.added)[1:]}\n"
    return line if line.endswith(("\n", "\r")) else line + "\n"
