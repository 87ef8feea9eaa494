"""Reading sheets as people return them."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from unslant.corpus.annotation import key, label_studio
from unslant.corpus.annotation.assignment import REVIEWER
from unslant.corpus.annotation.forms import LABELS, RATINGS, Form
from unslant.corpus.annotation.workbook import from_cell
from unslant.formats import WORKBOOK_SUFFIXES, delimited, is_workbook, load, sheets
from unslant.formats.document import ReadOptions
from unslant.formats.tables.grid import Row, Rows
from unslant.results import InputError
from unslant.text.files import decode
from unslant.text.json_values import parse_json

logger = logging.getLogger(__name__)

REPORT = "report.json"

_UNREADABLE = (".et", ".numbers")
_SHEETS = (*WORKBOOK_SUFFIXES, *_UNREADABLE, ".csv", ".tsv")
_MAYBE_SHEETS = (".json", ".txt")
_BESIDE_TASKS = (key.NAME, REPORT, "config.xml", "guidelines.html")


class _NoSheetError(InputError):
    pass


@dataclass(frozen=True, slots=True)
class ReturnedRow:
    """One row. `cells` go by the names of the form's columns."""

    file: Path
    place: str
    annotator: str
    cells: dict[str, str]

    def __getitem__(self, name: str) -> str:
        return self.cells.get(name, "")


def read_sheets(paths: Sequence[Path], form: Form, *, encoding: str | None = None) -> list[ReturnedRow]:
    """The rows of these files, and of those below these folders."""
    entries, seen = [], set()
    for path in paths:
        for file in _files_below(path) if path.is_dir() else [path]:
            if file.name in _BESIDE_TASKS or file.name.startswith("~$") or file.resolve() in seen:
                continue
            seen.add(file.resolve())
            try:
                entries += read_sheet(file, form, encoding=encoding)
            except _NoSheetError:
                if file == path or file.suffix.lower() not in _MAYBE_SHEETS:
                    raise
                logger.warning("%s: not a sheet, and skipped", file)
    if not entries:
        raise InputError(f"{', '.join(map(str, paths))}: no sheets with sentences; expected .xlsx, .csv or .json files")
    _warn_of_copies(entries, form)
    return entries


def _warn_of_copies(entries: Sequence[ReturnedRow], form: Form) -> None:
    """Two people who fill in copies of one sheet would pass for one."""
    first: dict[tuple[str, str], Path] = {}
    copies = {}
    for entry in entries:
        if entry.annotator != REVIEWER and any(entry[name] for name in form.needed):
            earlier = first.setdefault((entry.annotator, entry["id"] or entry["text"]), entry.file)
            if earlier != entry.file:
                copies[earlier, entry.file] = entry.annotator
    for files, name in copies.items():
        logger.warning("%s and %s both count as %s's; if they are not, change the annotator column", *files, name)


def _files_below(folder: Path) -> list[Path]:
    return sorted(
        file
        for file in folder.rglob("*")
        if file.suffix.lower() in (*_SHEETS, *_MAYBE_SHEETS)
        and file.is_file()
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    )


def read_sheet(file: Path, form: Form, *, encoding: str | None = None) -> list[ReturnedRow]:
    rows = [(place, cells) for place, cells in _rows(file, form, encoding) if any(cells.values())]
    names = {cells["annotator"] for _, cells in rows if cells.get("annotator")}
    usual = names.pop() if len(names) == 1 else file.stem
    return [ReturnedRow(file, place, cells.get("annotator") or usual, cells) for place, cells in rows]


def _rows(file: Path, form: Form, encoding: str | None) -> Iterable[tuple[str, dict[str, str]]]:
    name, suffix = str(file), file.suffix.lower()
    if suffix in _UNREADABLE:
        raise InputError(f"{name}: {suffix} files cannot be read; open it and save it as .xlsx")
    data = load(file, name)
    if is_workbook(name) or data.startswith(b"PK\x03\x04"):
        tables = {f"{name}: {title}, row": rows for title, rows in sheets.read_sheets(data, name).items()}
    else:
        # One --encoding serves many people's files, so it is kept for those that need it.
        encoding = None if data.decode("utf-8", "ignore").encode() == data else encoding
        if suffix == ".json":
            return _tasks(decode(data, name, encoding=encoding).text, name)
        tables = {f"{name}: row": delimited.parse(data, name, ReadOptions(encoding=encoding)).table.rows}
    found = [rows for place, table in tables.items() if (rows := _table(place, table, form)) is not None]
    if not found:
        raise _no_sheet(name, form, tables.values())
    return [row for rows in found for row in rows]


def _tasks(text: str, name: str) -> list[tuple[str, dict[str, str]]]:
    tasks = parse_json(text, name)
    if not isinstance(tasks, list) or not all(isinstance(t, dict) and t.keys() & {"data", "text"} for t in tasks):
        raise _NoSheetError(f"{name}: not an export from Label Studio, which is a list of tasks")
    return label_studio.export_rows((f"{name}: task {number}", task) for number, task in enumerate(tasks, 1))


def _header(row: Row, form: Form) -> Row | None:
    names = {column: name for column, text in row.items() if len(text) < 80 and (name := form.name_of(text))}
    found = set(names.values())
    return names if found & {"id", "text"} and found & set(form.needed) else None


def _table(place: str, rows: Rows, form: Form) -> list[tuple[str, dict[str, str]]] | None:
    """A header may stand anywhere, as when it was sorted with the rest, and again where sheets were pasted together."""
    first = next(iter(rows.values()), {})
    if label_studio.ID in first.values():
        body = list(rows.items())[1:]
        return label_studio.export_rows(
            (f"{place} {number + 1}", {first[c]: text for c, text in row.items() if c in first}) for number, row in body
        )
    headers = {number: header for number, row in rows.items() if (header := _header(row, form))}
    return list(_body(place, rows, headers)) if headers else None


def _body(place: str, rows: Rows, headers: Rows) -> Iterator[tuple[str, dict[str, str]]]:
    top, names = next(iter(headers.items()))
    for number, row in rows.items():
        names = headers.get(number, names)
        cells = {names[column]: from_cell(text) for column, text in reversed(row.items()) if column in names}
        is_title = number < top and len(row) < 3
        if number not in headers and not is_title:
            yield f"{place} {number + 1}", cells


def _no_sheet(name: str, form: Form, tables: Iterable[Rows]) -> InputError:
    other, command = (LABELS, "merge") if form is RATINGS else (RATINGS, "rate score")
    if any(_header(row, other) for table in tables for row in table.values()):
        return InputError(f"{name}: this is a sheet of {other.kind}, for `annotate {command}`")
    return _NoSheetError(
        f'{name}: no row has the headings "id" or "text", and "{form.needed[0]}"; restore the header, '
        "or save the tab of sentences and not the guidelines"
    )
