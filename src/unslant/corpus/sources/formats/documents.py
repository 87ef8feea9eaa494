"""Markdown, HTML, Word, PDF and the like. A row is a paragraph, but the document is checked whole, as `check` does."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import BinaryIO, cast

from unslant.corpus.sources.rows import Record, Reject, Text, Written
from unslant.corpus.sources.source import Batch, File, Layout, Reading, Source
from unslant.corpus.sources.streams import COMPRESSIONS, compress, open_bytes
from unslant.formats import load, read_document
from unslant.formats.document import NOT_CHECKED, Document, Outcome, ReadOptions
from unslant.lang import read_prose
from unslant.results import Edit, InputError, Revision
from unslant.text.edits import apply_edits

_PARAGRAPH = re.compile(r"[^\n]*")
_LETTER = re.compile(r"[^\W\d_]")


def load_whole(file: File) -> bytes:
    with open_bytes(file.path, file.name) as (stream, _):
        return load(cast(BinaryIO, stream), file.name.removesuffix(file.packing))


class Documents(Source):
    has_columns = False

    def cut(self) -> Iterator[Batch]:
        yield Batch(load_whole(self.file))

    def _document(self, data: bytes) -> Document:
        options = ReadOptions(encoding=self.reading.encoding, markup=self.reading.markup, columns=self.columns)
        return read_document(data, self.file.name.removesuffix(self.file.packing), options)

    def parse(self, rows: bytes) -> Iterator[Record | Reject]:
        try:
            document = self._document(rows)
        except InputError as error:
            yield Reject(self.file.name, None, self.reason(error))
            return
        for index, passage in enumerate(document.passages):
            prose = read_prose(passage.text, passage.markup)
            for paragraph in _PARAGRAPH.finditer(prose.text):
                if _LETTER.search(paragraph[0]):
                    text = Text(("text",), passage.text, *prose.source_span(*paragraph.span()), passage.markup)
                    place = passage.locate(text.start)
                    fields = {"line": place.line, **place.fields, "text": text.text}
                    yield Record(self.file.name, place.line, fields, (text,), index, place.label)
        yield from (Reject(self.file.name, None, NOT_CHECKED.filled(part).en) for part in document.unchecked)

    def _keeps_format(self, layout: Layout) -> bool:
        return layout == Layout() and PurePath(self.file.unpacked).suffix.lower() != ".pdf"

    def output_name(self, layout: Layout) -> str:
        return self.file.relative if self._keeps_format(layout) else super().output_name(layout)

    def write(self, batch: Batch, rows: Sequence[Written], layout: Layout) -> bytes:
        if not self._keeps_format(layout) or batch.rows is None:
            return super().write(batch, rows, layout)
        # An edit that removes a whole paragraph can touch two rows.
        edits: dict[int, dict[Edit, None]] = {}
        for row in rows:
            for found in row.edits.values():
                edits.setdefault(row.record.raw, {}).update(dict.fromkeys(found))
        data: bytes = batch.rows
        if any(edits.values()) and (document := self._document(data)).save:
            pairs = ((passage.text, tuple(edits.get(i, ()))) for i, passage in enumerate(document.passages))
            data = document.save([Outcome((), Revision(apply_edits(text, own), own)) for text, own in pairs], "en")
        return compress(data, COMPRESSIONS.get(self.file.packing.lower()))


class Unreadable(Source):
    """A file that could not be opened. It has no output."""

    has_columns = False

    def __init__(self, file: File, reading: Reading, error: InputError) -> None:
        super().__init__(file, reading)
        self.error = error

    def cut(self) -> Iterator[Batch]:
        raise self.error

    def parse(self, rows: None) -> Sequence[Record]:
        return ()
