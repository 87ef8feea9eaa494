"""Naming the columns of a CSV file or a sheet."""

from collections.abc import Sequence

from unslant.formats.tables.grid import Table, letters
from unslant.formats.tables.values import normalise

ABOVE_HEADER = "the rows above the header"
NOTES = "notes and text boxes"


def has_title(table: Table) -> bool:
    return any(number < table.top for number in table.rows)


def column_names(table: Table, width: int) -> list[str]:
    """A column with no heading goes by its letter, and the second with one heading has its letter added."""
    headings = table.headings | {c: text for c, text in table.rows.get(table.top, {}).items() if c in table.ours}
    names: dict[str, None] = {}
    for column in range(max(width, max(headings, default=-1) + 1)):
        name = headings.get(column, letters(column))
        names[_again(name, column) if name in names else name] = None
    return list(names)


def with_letters(wanted: Sequence[str], names: Sequence[str]) -> tuple[str, ...]:
    """The names that the user's stand for: every column with that heading, or else the one with that letter."""
    chosen = []
    for name in wanted:
        same = [n for c, n in enumerate(names) if normalise(n) in (normalise(name), normalise(_again(name, c)))]
        chosen += same or [n for c, n in enumerate(names) if letters(c) == name.upper()] or [name]
    return tuple(chosen)


def _again(name: str, column: int) -> str:
    return f"{name} ({letters(column)})"
