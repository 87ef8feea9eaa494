"""CSV and TSV files. Saving splices our fields into the text, so the user's own stay as they were typed."""

import codecs
import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice
from pathlib import PurePath

from unslant.formats.document import Document, Outcome, Place, ReadOptions
from unslant.formats.tables import dialect
from unslant.formats.tables.additions import additions
from unslant.formats.tables.cells import Cell, Selection, select
from unslant.formats.tables.grid import CELLS, Rows, Table, find_header, letters
from unslant.results import Lang
from unslant.text import size_limits
from unslant.text.edits import apply_changes
from unslant.text.faults import WordedError
from unslant.text.files import TextFile, decode
from unslant.text.lines import Lines
from unslant.text.messages import Message
from unslant.text.view import Change

FORMULA_START = re.compile(r"[\t\r]|[\s\u200b\ufeff]*[=+\-@＝＋－＠﹦﹢﹣﹫]")
# Every usual delimiter, as a spreadsheet in another locale splits at its own, and could start a formula there.
_NEEDS_QUOTES = re.compile(r'[",;|\t\r\n]|^ | $')
_OPEN_QUOTE = Message(
    "this quote is never closed; close it, or see if the file is cut",
    "此处的引号没有闭合。请补上引号，或确认文件是否完整。",
)
_STRAIGHT = str.maketrans("“”‘’", "\"\"''")


@dataclass(frozen=True, slots=True)
class Delimited:
    """`starts` holds where each row that has a value starts in the text, and `origin` where the first row does."""

    file: TextFile
    delimiter: str
    origin: int
    starts: dict[int, int]
    table: Table

    def fields(self, row: int) -> list[str]:
        return next(dialect.records(self.file.text, self.delimiter, self.starts[row])).fields


def read(data: bytes, name: str, options: ReadOptions) -> Document:
    source = parse(data, name, options)
    (selection,) = select([source.table], options.columns, name)
    lines = Lines(source.file.text)
    return Document(
        selection.passages(_placer(source, selection, lines), options.markup),
        partial(_save, source, selection, name),
        list(_spills(source, selection, lines)),
        source.file.encoding,
        annotates=True,
    )


def parse(data: bytes, name: str, options: ReadOptions) -> Delimited:
    file = decode(data, name, encoding=options.encoding)
    text, usual = file.text, "\t" if PurePath(name).suffix.lower() == ".tsv" else ","
    size_limits.enforce(name, "the number of lines", max(text.count("\n"), text.count("\r")), CELLS)
    delimiter, origin = dialect.find_delimiter(text, usual, options.columns)
    # Counted before any is built, and so roughly: a delimiter inside quotes counts as well.
    filled = re.finditer(rf"[^{re.escape(delimiter)}\r\n]+", text)
    size_limits.enforce(name, "the number of cells", sum(1 for _ in islice(filled, CELLS + 1)), CELLS)
    rows: Rows = {}
    starts = {}
    for number, record in enumerate(dialect.records(text, delimiter, origin)):
        size_limits.enforce(name, "the number of cells in a row", len(record.fields), dialect.WIDEST)
        if not any(record.fields):
            continue
        # Tab-separated files often have no quoting, so there a lone quote is just a character.
        if delimiter != "\t":
            _refuse_open_quote(text, record, name)
        if row := {
            c: cell for c, field in enumerate(record.fields) if field and (cell := dialect.value(field)).strip()
        }:
            rows[number], starts[number] = row, record.start
    return Delimited(file, delimiter, origin, starts, find_header(rows, options.columns))


def _refuse_open_quote(text: str, record: dialect.Record, name: str) -> None:
    start = record.start
    for field in record.fields:
        if dialect.is_stray(field) and dialect.is_never_closed(text, start):
            raise WordedError(_OPEN_QUOTE, name, Lines(text).position(start))
        start += len(field) + 1


def _spills(source: Delimited, selection: Selection, lines: Lines) -> Iterator[Message]:
    """A row wider than the header has a delimiter without quotes, so a named column's text may lie in the next."""
    table = source.table
    if not selection.named or not table.headings:
        return
    width = len(source.fields(table.top))
    if wide := [number for number, row in table.rows.items() if number >= table.body and max(row) >= width]:
        where = ", ".join(str(lines.position(source.starts[number])[0]) for number in wide[:10])
        more = f" and {len(wide) - 10:,} more" if len(wide) > 10 else ""
        yield Message(
            f"line{'s' * (len(wide) > 1)} {where}{more}: cells beyond the header's last; put quotes around text "
            f"that holds {source.delimiter!r}, or leave out --column",
            f"第 {where} 行{'等' * bool(more)}的单元格多于表头。"
            f"请给含有 {source.delimiter!r} 的文字加上引号，或去掉 --column。",
        )


def _placer(source: Delimited, selection: Selection, lines: Lines) -> Callable[[Cell, int], Place]:
    fields_of = lru_cache(maxsize=1)(source.fields)

    @lru_cache(maxsize=1)
    def layout(row: int, column: int) -> tuple[int, list[int]]:
        """Where the cell's text starts, and the offsets in it of the quotes that the file doubles."""
        fields = fields_of(row)
        start, field = source.starts[row] + sum(map(len, fields[:column])) + column, fields[column]
        if not dialect.is_quoted(field):
            return start, []
        return start + field.index('"') + 1, [quote.start() for quote in re.finditer('"', dialect.value(field))]

    def place(cell: Cell, offset: int) -> Place:
        start, quotes = layout(cell.row, cell.column)
        line, column = lines.position(start + offset + bisect_left(quotes, offset))
        letter, heading = letters(cell.column), selection.heading(cell)
        fields: dict[str, str | int] = {"row": cell.row + 1, "cell": f"{letter}{cell.row + 1}", "heading": heading}
        return Place(line, column, f"row {cell.row + 1}, {heading or f'column {letter}'}", fields)

    return place


def _save(source: Delimited, selection: Selection, name: str, outcomes: Sequence[Outcome], lang: Lang) -> bytes:
    file, table = source.file, source.table
    free = max((max(row) + 1 for row in table.rows.values()), default=0)
    added = additions(selection, outcomes, lang, free)
    if not added.cells:
        return file.encode(file.text, name)
    header = source.fields(table.top)
    always_quoted = all(map(dialect.is_quoted, filter(None, header)))
    width = max(added.new.stop, len(header))
    # Excel reads unmarked UTF-8 in the system's code page, which only ASCII survives.
    is_ascii = not file.mark and file.text.isascii()
    changes = []
    for number, (start, end, fields) in enumerate(dialect.records(file.text, source.delimiter, source.origin)):
        cells = added.cells.get(number, {})
        if cells or (end > start and (number >= table.top or len(fields) == len(header))):
            fields += [""] * (max(width, max(cells, default=0) + 1) - len(fields))
            for column, text in cells.items():
                if column in (added.findings_column, added.verdict_column):
                    text = text.translate(_STRAIGHT) if is_ascii else _in_script(text, file.encoding)
                fields[column] = _field(text, source.delimiter, always_quoted)
            changes.append(Change(start, end, source.delimiter.join(fields)))
    return file.encode(apply_changes(file.text, changes), name)


def _field(text: str, delimiter: str, always_quoted: bool) -> str:
    if FORMULA_START.match(text):
        text = "'" + text
    if text and (always_quoted or delimiter in text or _NEEDS_QUOTES.search(text)):
        return '"' + text.replace('"', '""') + '"'
    return text


def _in_script(text: str, encoding: str) -> str:
    """Our Chinese messages are in simplified characters, most of which Big5 lacks."""
    if text.isascii() or codecs.lookup(encoding).name not in ("cp950", "big5", "big5hkscs"):
        return text
    return "".join(c if c.encode(encoding, "ignore") else _traditional()(c) for c in text)


@lru_cache(maxsize=1)
def _traditional() -> Callable[[str], str]:
    import opencc

    convert: Callable[[str], str] = opencc.OpenCC("s2tw").convert
    return convert
