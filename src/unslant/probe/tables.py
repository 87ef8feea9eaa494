"""The tables that a probe writes, and tables of scores as a source."""

import csv
import io
import math
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from unslant.formats import WORKBOOK_SUFFIXES
from unslant.formats.delimited import FORMULA_START
from unslant.probe.columns import read_columns
from unslant.probe.outcome import Probe
from unslant.results import InputError
from unslant.text.files import write_atomically

FORMAT = 1
SCORES, MISSING, CORRELATIONS = "scores.csv", "missing.csv", "correlations.csv"

Scores = dict[str, dict[str, float]]
"""Each source's score for each word."""


def write_tables(result: Probe, folder: Path) -> None:
    _write(
        folder / SCORES,
        ("list", "source", "word", "score", "gold"),
        ((one.word_list, one.source, one.word, one.score, result.gold.get(one.word, "")) for one in result.scores),
    )
    missing = ((source, word) for source, words in result.missing.items() for word in words)
    _write(folder / MISSING, ("source", "word"), missing)
    _write(
        folder / CORRELATIONS,
        ("list", "first", "second", "words", "signs", "scores"),
        ((one.word_list, one.first, one.second, one.words, one.signs, one.scores) for one in result.correlations),
    )


def is_table(given: object) -> bool:
    return isinstance(given, str | Path) and Path(given).suffix.lower() in (".csv", *WORKBOOK_SUFFIXES)


def read_scores(path: Path, *, encoding: str | None = None) -> Scores:
    """Our own `scores.csv`, or a table with a column of words and a `score…` column for each source."""
    table = read_columns(path, encoding=encoding)
    columns = {column: text for column, text in table.headings.items() if text.lower().startswith("score")}
    if not columns:
        raise InputError(f"{path}: as a source, a table needs a score column; give a list of words with --words")
    words, source, version = table.word_column(), *(table.matching(re.compile(key)) for key in ("source", "format"))
    scores: Scores = {}
    for index, row in table.rows.items():
        if version is not None and (table.value(index, version) or 0) > FORMAT:
            raise InputError(f"{path}: written by a newer unslant, in format {row[version]}; upgrade to read it")
        for column, heading in columns.items():
            if words in row and (score := table.value(index, column)) is not None:
                named = row.get(source) if source is not None and len(columns) == 1 else None
                name = named or heading[len("score") :].strip("_ -") or path.stem
                scores.setdefault(_unguarded(name), {})[_unguarded(row[words])] = score
    if not scores:
        raise InputError(f"{path}: no scores in it")
    return scores


def _write(path: Path, header: Sequence[str], rows: Iterable[Sequence[str | float]]) -> None:
    """Excel needs the byte order mark. It lands on `format`, so a reader that trips on it loses no other column."""
    text = io.StringIO()
    csv.writer(text).writerows([("format", *header), *((FORMAT, *map(_cell, row)) for row in rows)])
    write_atomically(path, text.getvalue().encode("utf-8-sig", "backslashreplace"))


def _cell(value: str | float) -> str:
    if isinstance(value, str):
        return "'" + value if FORMULA_START.match(value) else value
    return "" if math.isnan(value) else f"{value:.6g}"


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA_START.match(cell, 1) else cell
