"""Splitting delimited text into fields, with their places, which the csv module does not give."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from unslant.formats.tables.grid import TOP_ROWS, looks_like_header
from unslant.formats.tables.values import normalise

WIDEST = 100_000
"""The most fields in a row. `records` stops splitting just past it."""

_DELIMITERS = ",;\t|"
_DECLARED = re.compile(r'(?i)"?sep=([^\w\r\n"])"?[,;\t]*(?:\r\n|\r|\n)')
_PLAIN_LINE = re.compile(r'([^"\r\n]*+)(?:\r\n|\r|\n|\Z)')
_QUOTED = r'"(?:[^"]++|"")*+"'
_CLOSED = re.compile(rf" *{_QUOTED}")


class Record(NamedTuple):
    """`fields` are as in the file, quotes included. They start at `start`, and `end` is before the line end."""

    start: int
    end: int
    fields: list[str]


@cache
def _field(delimiter: str) -> re.Pattern[str]:
    """A field whose opening quote is not closed at its end, as in `"Hi," she said`, is taken as it stands."""
    mark = re.escape(delimiter)
    space = "" if delimiter == " " else " *+"
    return re.compile(rf"({space}{_QUOTED}{space}(?={mark}|[\r\n]|\Z)|[^{mark}\r\n]*+)(?:({mark})|\r\n|\r|\n|\Z)")


def records(text: str, delimiter: str, start: int = 0) -> Iterator[Record]:
    field = _field(delimiter)
    while start < len(text):
        if plain := _PLAIN_LINE.match(text, start):
            yield Record(start, plain.end(1), plain[1].split(delimiter, WIDEST))
            start = plain.end()
            continue
        fields = []
        for found in field.finditer(text, start):
            fields.append(found[1])
            if not found[2] or len(fields) > WIDEST:
                break
        yield Record(start, found.end(1), fields)
        start = found.end()


def is_quoted(field: str) -> bool:
    return '"' in field and _CLOSED.fullmatch(field.rstrip(" ")) is not None


def is_stray(field: str) -> bool:
    """Whether a quote opens the field but does not enclose it."""
    return '"' in field and field.lstrip(" ").startswith('"') and not is_quoted(field)


def is_never_closed(text: str, start: int) -> bool:
    return _CLOSED.match(text, start) is None


def value(field: str) -> str:
    return field.strip(" ")[1:-1].replace('""', '"') if is_quoted(field) else field


def find_delimiter(text: str, usual: str, wanted: Collection[str] = ()) -> tuple[str, int]:
    """The delimiter, and where the table starts. A single column gets a delimiter that does not split it."""
    if declared := _DECLARED.match(text):
        return declared[1], declared.end()
    samples = {mark: _sample(text, mark) for mark in dict.fromkeys(usual + _DELIMITERS)}
    keys = {normalise(name) for name in wanted}
    fits = {mark: fit for mark, rows in samples.items() if (fit := _fit(rows, mark, keys))}
    if fits:
        return max(fits, key=fits.__getitem__), 0
    return min(samples, key=lambda mark: sum(len(row) > 1 for row in samples[mark])), 0


def _sample(text: str, delimiter: str) -> list[list[str]]:
    return list(islice((record.fields for record in records(text, delimiter) if record.end > record.start), TOP_ROWS))


def _fit(rows: list[list[str]], delimiter: str, keys: set[str]) -> tuple[bool, int, bool, float] | None:
    """How well the delimiter makes a table, or None if it is only punctuation in the text."""
    first = next((index for index, row in enumerate(rows) if len(row) > 1), None)
    if first is None:
        return None
    split = [row for row in rows if len(row) > 1]
    named = any(normalise(value(field)) in keys for row in split for field in row if len(field) < 300)
    if not named and any(normalise(value(row[0])) in keys for row in rows[:first]):
        return None
    width, regular = Counter(map(len, split)).most_common(1)[0]
    share = regular / (len(rows) - first)
    headed = any(len(row) >= width and looks_like_header(filter(str.strip, map(value, row))) for row in split[:5]) and (
        first == 0 or 2 * len(split) > len(rows) - first
    )
    spaced = 2 * sum(row[1].startswith(" ") and not is_quoted(row[1]) for row in split) > len(split)
    beside_quotes = any(field.startswith('"') and is_quoted(field) for row in split for field in row)
    if not (delimiter == "\t" or named or beside_quotes):
        # Under a lone heading, "Hello, world" is more likely one cell than a header below a title.
        if spaced and not (headed and share > 0.8 and (first == 0 or (width > 2 and regular > 1))):
            return None
        if not headed and 2 * len(split) <= len(rows):
            return None
    strays = sum(is_stray(field) for row in rows for field in row)
    return named, -strays, headed and not spaced, regular / len(rows)
