"""The rows of a CSV, TSV, Excel or JSON Lines file as records."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import Any

from unslant.formats import delimited
from unslant.formats.document import ReadOptions
from unslant.formats.tables.cells import select
from unslant.formats.tables.grid import Table, find_header
from unslant.formats.tables.values import normalise
from unslant.results import InputError
from unslant.text.files import decode
from unslant.text.lines import LINE_END

__all__ = ["normalise", "read_records"]

Record = dict[str, object]


def read_records(data: bytes, name: str, options: ReadOptions) -> Iterator[tuple[str, Record]]:
    """Each record after its place, keyed by `normalise(heading)`.

    A table must have `options.columns`, which also help to find its header; sheets with none of them are left out.
    Cells are text as stored, "" if empty, and of two columns with one name the first that is filled counts.
    """
    suffix = PurePath(name).suffix.lower()
    if suffix in (".csv", ".tsv"):
        yield from _rows([(f"{name}: row", delimited.parse(data, name, options).table)], name, options)
    elif suffix in (".xlsx", ".xlsm"):
        from unslant.formats.excel.workbook import open_workbook

        sheets = open_workbook(data, name).sheets
        tables = [(f"{name}: {sheet.title}, row", find_header(sheet.rows, options.columns)) for sheet in sheets]
        yield from _rows(tables, name, options)
    elif suffix in (".jsonl", ".ndjson", ".json"):
        yield from _objects(decode(data, name, encoding=options.encoding).text, name)
    else:
        raise InputError(f"{name}: expected a .csv, .tsv, .xlsx or .jsonl file")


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


def _objects(text: str, name: str) -> Iterator[tuple[str, Record]]:
    """JSON Lines, or one list of objects."""
    if re.match(r"\s*\[", text):
        values = [(f"{name}: item {number}", item) for number, item in enumerate(_loaded(text, name), 1)]
    else:
        lines = ((f"{name}:{number}", line) for number, line in enumerate(LINE_END.split(text), 1) if line.strip())
        values = [(place, _loaded(line, place)) for place, line in lines]
    for place, value in values:
        if not isinstance(value, dict):
            raise InputError(f"{place}: expected a JSON object")
        yield place, {normalise(key): item for key, item in value.items()}


def _loaded(text: str, place: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{place}: not valid JSON ({getattr(error, 'msg', 'too deep or too long')})") from None
