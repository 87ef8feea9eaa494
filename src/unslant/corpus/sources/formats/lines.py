"""Text files with a row on each line."""

from collections.abc import Iterator, Sequence

from unslant.corpus.sources.rows import Record, Reject, Written
from unslant.corpus.sources.source import Batch, File, Layout, Reading, Source, in_batches
from unslant.corpus.sources.streams import Line, open_text, read_lines


class LineSource(Source):
    def __init__(self, file: File, reading: Reading, encoding: str) -> None:
        super().__init__(file, reading)
        self.encoding = encoding

    def cut(self) -> Iterator[Batch]:
        with open_text(self.file.path, self.file.name, self.encoding) as (stream, file):
            yield from in_batches(read_lines(stream, self.encoding), file)

    def reject(self, line: Line, reason: str) -> Reject:
        return Reject(self.file.name, line.number, reason, line.text.rstrip("\r\n"))


class PlainLines(LineSource):
    """A blank line is no row, but a copy keeps it."""

    has_columns = False

    def parse(self, rows: Sequence[Line]) -> Iterator[Record | Reject]:
        for line in rows:
            text = line.text.rstrip("\r\n")
            if line.fault or len(text) > self.reading.max_length:
                too_long = f"it has {len(text):,} characters, and --max-length is {self.reading.max_length:,}"
                yield self.reject(line, line.fault or too_long)
            elif text.strip():
                texts = (self.text(("text",), text),)
                yield Record(self.file.name, line.number, {"line": line.number, "text": text}, texts, line.text)

    def output_name(self, layout: Layout) -> str:
        return self.file.relative if _is_copy(layout) else super().output_name(layout)

    def write(self, batch: Batch, rows: Sequence[Written], layout: Layout) -> bytes:
        if not _is_copy(layout):
            return super().write(batch, rows, layout)
        lines = [(line.number, line.text) for line in batch.rows or () if not line.text.strip() and not batch.limit]
        for row in rows:
            ending = row.record.raw[len(row.record.fields["text"]) :]
            lines.append((row.record.number, row.fields["text"] + (ending or "\n" * (not layout.same_rows))))
        return self.encode("".join(text for _, text in sorted(lines, key=lambda line: line[0])))


def _is_copy(layout: Layout) -> bool:
    return not layout.added or not layout.same_rows
