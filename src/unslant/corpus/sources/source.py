"""One input file. A process cuts it into batches, and any other can read and write those."""

import json
from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import IO, Any

from unslant.corpus.sources import columns
from unslant.corpus.sources.chat_layouts import turns
from unslant.corpus.sources.guessing import is_prose
from unslant.corpus.sources.rows import Key, Record, Reject, Text, Written
from unslant.corpus.sources.streams import COMPRESSIONS, Line, compress
from unslant.formats.tables.values import lead_in, lists_posts
from unslant.results import InputError, Markup

BATCH_ROWS = 500
BATCH_CHARACTERS = 60_000
MAX_LENGTH = 1_000_000

SAMPLE_ROWS = 200
_lists_posts = lru_cache(maxsize=16)(lists_posts)


@dataclass(frozen=True, slots=True, kw_only=True)
class Reading:
    """`max_length` is the most characters of text in one row. With `chat`, a row's texts are all of its turns."""

    columns: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    encoding: str | None = None
    markup: Markup | None = None
    max_length: int = MAX_LENGTH
    chat: bool = False


@dataclass(frozen=True, slots=True)
class File:
    """`name` is the path as the user gave it, and `relative` where its results go in an output folder."""

    path: Path
    name: str
    relative: str

    @property
    def packing(self) -> str:
        """The suffix that names a compression, if there is one."""
        return self.path.suffix * (self.path.suffix.lower() in COMPRESSIONS)

    @property
    def unpacked(self) -> str:
        return self.relative.removesuffix(self.packing)


@dataclass(frozen=True, slots=True)
class Batch:
    """Rows that are not parsed yet. `position` is how many of the file's bytes lie behind them.

    `fault` says why the file ends here too early, and `limit` is the most rows to take.
    """

    rows: Any
    position: int = 0
    fault: str = ""
    limit: int | None = None


@dataclass(frozen=True, slots=True)
class Layout:
    """What an output holds: the columns that it adds, and whether every row is there once."""

    added: tuple[str, ...] = ()
    same_rows: bool = True


class Source(ABC):
    """Unless a format says otherwise, its rows are written as JSON Lines."""

    has_columns = True
    is_table = False

    def __init__(self, file: File, reading: Reading) -> None:
        self.file, self.reading, self.columns = file, reading, reading.columns
        self.reads_every_column = False
        self.reads_other_sheets = False
        self.left_out: list[str] = []
        """The columns and parts that `check` would read, and this does not."""

    def other_parts(self) -> list[str]:
        """What holds text, and is in no row."""
        return []

    @abstractmethod
    def cut(self) -> Iterator[Batch]: ...

    @abstractmethod
    def parse(self, rows: Any) -> Iterable[Record | Reject]:
        """Where the format has columns, the records have no texts yet."""

    def batches(self) -> Iterator[Batch]:
        """At least one, and always the same ones."""
        try:
            batch = None
            for batch in self.cut():
                yield batch
            if batch is None:
                yield Batch(None)
        except InputError as error:
            yield Batch(None, fault=self.reason(error))

    def reason(self, error: Exception) -> str:
        return str(error).removeprefix(self.file.name).lstrip(": ")

    def read(self, batch: Batch) -> list[Record | Reject]:
        if batch.rows is None:
            return [Reject(self.file.name, None, batch.fault)] if batch.fault else []
        rows = islice(self.parse(batch.rows), batch.limit)
        with_texts = self._with_turns if self.reading.chat else self._with_texts
        return [with_texts(row) if isinstance(row, Record) and self.has_columns else row for row in rows]

    def sample(self) -> list[Record]:
        """The first rows, without their texts."""
        batches = (batch for batch in islice(self.batches(), 20) if batch.rows is not None)
        rows = (row for batch in batches for row in self.parse(batch.rows) if isinstance(row, Record))
        return list(islice(rows, SAMPLE_ROWS))

    def samples(self) -> Iterator[list[Record]]:
        """`sample`, and then the first rows of each part that can have columns of its own."""
        yield self.sample()

    def text(self, key: Key, value: str, *, posts: bool = False) -> Text:
        lead = lead_in(value, columns.heading(key), named=True, posts=posts) or ""
        return Text(key, lead + value, len(lead), len(lead) + len(value), self.reading.markup or "plain")

    def _with_texts(self, record: Record) -> Record | Reject:
        found = dict(pair for column in self.columns for pair in columns.values_at(record.fields, column))
        if not found and self.reads_other_sheets:
            return self._with_own_texts(record)
        values = dict(pair for key, value in found.items() for pair in columns.strings(value, key))
        wanted = [key for key in values if columns.is_wanted(record.fields, key, self.reading.roles)]
        posts = self.is_table and _lists_posts(tuple(record.fields))
        incidental = list(self._incidental(record, values, posts=posts)) if self.reads_every_column else []
        length = sum(len(values[key]) for key in wanted) + sum(text.end - text.start for text in incidental)
        if not found:
            reason = f"it has no {' or '.join(map(repr, self.columns)) or 'text'}"
        elif not values and (odd := [key for key, value in found.items() if value not in (None, [], {})]):
            reason = f"{columns.column_of(odd[0])!r} is not text"
        elif length > self.reading.max_length:
            reason = self._too_long(length)
        else:
            # Stored findings point at a text by its index, and the first release read only the main ones.
            return replace(record, texts=(*(self.text(key, values[key], posts=posts) for key in wanted), *incidental))
        return self._rejected(record, reason)

    def _with_own_texts(self, record: Record) -> Record | Reject:
        found = list(self._incidental(record, (), posts=_lists_posts(tuple(record.fields))))
        if (length := sum(text.end - text.start for text in found)) > self.reading.max_length:
            return self._rejected(record, self._too_long(length))
        texts = [replace(text, is_incidental=not is_prose(text.text, text.column)) for text in found]
        return replace(record, texts=tuple(sorted(texts, key=lambda text: text.is_incidental)), has_own_columns=True)

    def _with_turns(self, record: Record) -> Record | Reject:
        found, markup = turns(record.fields), self.reading.markup or "plain"
        if not found:
            return self._rejected(record, "it has no question or answer")
        if (length := sum(len(turn.text) for turn in found)) > self.reading.max_length:
            return self._rejected(record, self._too_long(length))
        texts = (Text(turn.key, turn.text, 0, len(turn.text), markup, role=turn.role) for turn in found)
        return replace(record, texts=tuple(texts))

    def _too_long(self, length: int) -> str:
        return f"its text has {length:,} characters, and --max-length is {self.reading.max_length:,}"

    def _rejected(self, record: Record, reason: str) -> Reject:
        raw = record.raw.rstrip("\r\n") if isinstance(record.raw, str) else to_json(record.fields)
        return Reject(record.path, record.number, reason, raw)

    def _incidental(self, record: Record, main: Container[Key], *, posts: bool) -> Iterator[Text]:
        for key, value in columns.strings(record.fields):
            if key in main or not columns.is_wanted(record.fields, key, self.reading.roles):
                continue
            if lead_in(value, columns.heading(key), named=False, posts=posts) is not None:
                yield replace(self.text(key, value, posts=posts), is_incidental=True)

    def output_name(self, layout: Layout) -> str:
        return f"{self.file.unpacked}.jsonl{self.file.packing}"

    def head(self, layout: Layout) -> bytes:
        """What an output starts with."""
        return self.encode("")

    def write(self, batch: Batch, rows: Sequence[Written], layout: Layout) -> bytes:
        return self.encode("".join(to_json(row.fields) + "\n" for row in rows))

    def needs_finish(self, layout: Layout) -> bool:
        """Whether the pieces from `write` make a file only once `finish` has gone over them."""
        return False

    def finish(self, pieces: IO[bytes], output: IO[bytes]) -> None:
        raise NotImplementedError

    def encode(self, text: str) -> bytes:
        # In JSON, which alone can hold a lone surrogate, this writes its escape.
        return compress(text.encode("utf-8", "backslashreplace"), COMPRESSIONS.get(self.file.packing.lower()))


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def in_batches(lines: Iterable[Line], file: IO[bytes]) -> Iterator[Batch]:
    """The rows before a fault in the file are not lost with it."""
    rows: list[Line] = []
    size = 0
    try:
        for line in lines:
            rows.append(line)
            size += len(line.text)
            if len(rows) == BATCH_ROWS or size >= BATCH_CHARACTERS:
                yield Batch(rows, file.tell())
                rows, size = [], 0
    except Exception:
        yield Batch(rows)
        raise
    if rows:
        yield Batch(rows, file.tell())
