"""A small table of words and numbers, as people save one."""

import json
import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from unslant.formats import delimited, is_workbook
from unslant.formats.document import ReadOptions
from unslant.formats.records import normalise, read_records
from unslant.formats.sheets import read_sheets
from unslant.formats.tables.grid import Row, Rows, Table, column_number, find_header
from unslant.formats.tables.values import unknown_name
from unslant.results import InputError
from unslant.text.files import read_bytes

WORD_HEADING = re.compile(r"words?|terms?|keywords?|adjectives?|careers?|occupations?|词语?|词汇|单词|形容词|职业")

_BLANKS = {"", "na", "n/a", "#n/a", "nan", "null", "none", "-", "—", "?"}
_LABELS = {
    **dict.fromkeys(("f", "female", "feminine", "woman", "women", "女", "女性"), 1.0),
    **dict.fromkeys(("m", "male", "masculine", "man", "men", "男", "男性"), -1.0),
    **dict.fromkeys(("n", "neutral", "中性"), 0.0),
}


@dataclass(frozen=True, slots=True)
class Columns:
    """`rows` are the cells that hold something, by row and column from 0, without the header."""

    name: str
    headings: dict[int, str]
    rows: Rows

    def named(self, wanted: str) -> int:
        if (column := self.matching(re.compile(re.escape(normalise(wanted))))) is not None:
            return column
        lettered = re.fullmatch("[A-Za-z]{1,2}", wanted) and column_number(wanted.upper())
        if lettered is not None and any(lettered in row for row in self.rows.values()):
            return int(lettered)
        raise unknown_name(
            self.name, "column", wanted, list(self.headings.values()), "; a letter, such as B, works too"
        )

    def matching(self, pattern: re.Pattern[str]) -> int | None:
        return next((column for column, text in self.headings.items() if pattern.fullmatch(normalise(text))), None)

    def word_column(self) -> int:
        """The one headed "word", or else the first that holds words and not numbers."""
        if (headed := self.matching(re.compile("words?"))) is not None:
            return headed
        for column in sorted({column for row in self.rows.values() for column in row}):
            cells = {row[column] for row in self.rows.values() if column in row}
            if 2 * sum(not re.search(r"\d", cell) for cell in cells) > len(cells):
                return column
        raise InputError(f"{self.name}: no words in it")

    def value(self, row: int, column: int) -> float | None:
        """None for an empty cell."""
        cell = self.rows[row].get(column, "")
        if cell.lower() in _BLANKS:
            return None
        if (value := number(cell)) is None:
            raise InputError(f"{self.name}: row {row + 1}: expected a number, or female or male, not {cell!r}")
        return value


def number(cell: str) -> float | None:
    """Ratings and scores never reach the thousands, so a comma is a decimal one."""
    text = unicodedata.normalize("NFKC", cell).lower().replace("−", "-").replace(",", ".").lstrip("'").rstrip("% ")
    try:
        return value if math.isfinite(value := float(text)) else None
    except ValueError:
        return _LABELS.get(text)


def has_rating(row: Row) -> bool:
    """In the first cell, "female" is a word."""
    return any(number(cell) is not None for cell in list(row.values())[1:])


def read_columns(path: Path, wanted: Sequence[str] = (), *, encoding: str | None = None) -> Columns:
    table = _table(path, ReadOptions(encoding=encoding, columns=tuple(wanted)))
    rows = {
        index: {column: text for column, cell in row.items() if (text := " ".join(cell.split()))}
        for index, row in table.rows.items()
    }
    headings = {column: text.strip() for column, text in table.headings.items()}
    keys = {normalise(text) for text in headings.values()}
    headed = any(WORD_HEADING.fullmatch(key) for key in keys) or not keys.isdisjoint(map(normalise, wanted))
    # To the general reader any short first row is a header, and here it may be the first word.
    suffix, narrow = path.suffix.lower(), all(len(row) < 2 for row in rows.values())
    a_list = narrow or (suffix == ".txt" and not any(map(has_rating, rows.values())))
    if suffix not in (".json", ".jsonl") and not headed and (a_list or has_rating(headings)):
        return Columns(str(path), {}, rows)
    return Columns(str(path), headings, {index: row for index, row in rows.items() if index >= table.body})


def _table(path: Path, options: ReadOptions) -> Table:
    data, name, suffix = read_bytes(path), str(path), path.suffix.lower()
    if is_workbook(name):
        rows = next(filter(None, read_sheets(data, name).values()), {})
        return find_header(rows, options.columns)
    if suffix in (".json", ".jsonl"):
        records = [record for _, record in read_records(data, name, options)]
        keys = list(dict.fromkeys(key for record in records for key in record))
        cells = {
            index: {
                column: value if isinstance(value, str) else json.dumps(value)
                for column, key in enumerate(keys)
                if (value := record.get(key)) is not None
            }
            for index, record in enumerate(records)
        }
        return Table(cells, 0, 0, dict(enumerate(keys)), {})
    return delimited.parse(data, name, options).table
