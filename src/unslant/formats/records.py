"""The rows of a CSV, TSV or JSON Lines file, or of a workbook, as records."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from unslant.formats import delimited, format_of, is_workbook
from unslant.formats.document import ReadOptions
from unslant.formats.sheets import read_sheets
from unslant.formats.tables.cells import select
from unslant.formats.tables.grid import Table, find_header
from unslant.formats.tables.values import normalise
from unslant.results import InputError
from unslant.text.files import decode
from unslant.text.json_values import as_object, json_lines, parse_json

__all__ = ["normalise", "read_objects", "read_records"]

Record = dict[str, object]


def read_records(data: bytes, name: str, options: ReadOptions) -> Iterator[tuple[str, Record]]:
    """Each record after its place, keyed by `normalise(heading)`.

    A table must have `options.columns`, which also help to find its header; sheets with none of them are left out.
    Cells are text as stored, "" if empty, and of two columns with one name the first that is filled counts.
    """
    if format_of(name) == "delimited":
        yield from _rows([(f"{name}: row", delimited.parse(data, name, options).table)], name, options)
    elif is_workbook(name):
        sheets = read_sheets(data, name).items()
        tables = [(f"{name}: {title}, row", find_header(rows, options.columns)) for title, rows in sheets]
        yield from _rows(tables, name, options)
    elif format_of(name) == "json_strings":
        for place, value in read_objects(data, name, options):
            yield place, {normalise(key): item for key, item in value.items()}
    else:
        raise InputError(f"{name}: expected a .csv, .tsv, .xlsx, .xls, .ods or .jsonl file")


def _rows(tables: Sequence[tuple[str, Table]], name: str, options: ReadOptions) -> Iterator[tuple[str, Record]]:
    selections = select([table for _, table in tables], options.columns, name)
    if any(table.rows for _, table in tables) and not any(table.headings for _, table in tables):
        raise InputError(f"{name}: no row names the columns; add a header")
    for (place, table), selection in zip(tables, selections, strict=True):
        if not table.headings or (options.columns and not selection.named):
            continue
        keys = {column: normalise(heading) for column, heading in table.headings.items()}
        for number, row in table.rows.items():
            if number >= table.body:
                filled = {keys[column]: text for column, text in reversed(row.items()) if column in keys}
                yield f"{place} {number + 1}", {key: filled.get(key, "") for key in keys.values()}


def read_objects(data: bytes, name: str, options: ReadOptions) -> Iterator[tuple[str, dict[str, Any]]]:
    """JSON Lines, or one list of objects, with their keys as they are."""
    text = decode(data, name, encoding=options.encoding).text
    if not re.match(r"\s*\[", text):
        yield from json_lines(text, name)
        return
    for number, item in enumerate(parse_json(text, name), 1):
        place = f"{name}: item {number}"
        yield place, as_object(item, place)
