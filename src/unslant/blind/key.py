"""The key: a CSV file that says whose each blind copy is. A later run reads it back, as a spreadsheet saved it."""

import codecs
import csv
import hashlib
import io
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from unslant.formats.delimited import FORMULA_START
from unslant.formats.tables.dialect import find_delimiter, records, value
from unslant.results import SettingsError
from unslant.text.files import file_error, read_text, write_atomically

Row = dict[str, str]

COLUMNS = ("candidate", "original file", "notes", "status", "fingerprint")
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f]")
_CANDIDATE = re.compile(r"candidate-(\d{1,9})")


def fingerprint(data: bytes) -> str:
    # With its prefix, no spreadsheet takes it for a number.
    return f"sha256:{hashlib.sha256(data).hexdigest()[:16]}"


class Key:
    """Rows and columns that a run does not touch, such as a recruiter's scores, stay as they are."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.rows: list[Row] = []
        self._columns = list(COLUMNS)
        if path.exists():
            self._read()

    def _read(self) -> None:
        text = read_text(self.path).text
        delimiter, start = find_delimiter(text, ",", COLUMNS)
        table = [list(map(value, record.fields)) for record in records(text, delimiter, start)]
        header, *body = [cells for cells in table if any(cells)] or [[]]
        header = [name.strip().lower() if name.strip().lower() in COLUMNS else name for name in header]
        if not {*COLUMNS[:3]} <= {*header} or len({*header}) < len(header):
            raise SettingsError(
                f"{self.path}: this is no key, as its first row must name the columns {', '.join(COLUMNS[:3])}, "
                "and none twice; mend it or name another"
            )
        if any(any(cells[len(header) :]) for cells in body):
            raise SettingsError(f"{self.path}: a column has no heading; give it one")
        self._columns = list(dict.fromkeys((*header, *COLUMNS)))
        self.rows = [dict.fromkeys(self._columns, "") | dict(zip(header, cells, strict=False)) for cells in body]
        copies = [row["candidate"] for row in self.rows if row["candidate"]]
        if len({*copies}) < len(copies) or not all(map(_CANDIDATE.fullmatch, copies)):
            raise SettingsError(f"{self.path}: each candidate must stand once, as candidate-001 and so on; mend it")

    @property
    def last_number(self) -> int:
        return max((int(row["candidate"].partition("-")[2]) for row in self.rows if row["candidate"]), default=0)

    def rows_of(self, paths: Iterable[Path], fingerprint_of: Callable[[Path], str]) -> dict[Path, Row]:
        """The earlier row of each file: by its contents if it was moved, and by its place if it was changed.

        Only a file that may have a row is asked for its fingerprint.
        """
        found: dict[Path, Row] = {}
        free, places = (
            [row for row in self.rows if row["candidate"]],
            {path: _place(_cell(str(path))) for path in paths},
        )
        for by_place, by_contents in ((True, True), (False, True), (True, False)):
            index: dict[object, dict[object, list[Row]]] = {}
            for row in free:
                at_its_place = index.setdefault(by_place and _place(row["original file"]), {})
                at_its_place.setdefault(by_contents and row["fingerprint"], []).append(row)
            for path in sorted(places.keys() - found.keys()):
                if at_its_place := index.get(by_place and places[path], {}):
                    contents = by_contents and fingerprint_of(path)
                    if contents != "" and (rows := at_its_place.get(contents)):
                        found[path] = rows.pop(0)
            free = [row for at_its_place in index.values() for rows in at_its_place.values() for row in rows]
        return found

    def record(self, earlier: Row | None, cells: Row) -> None:
        """Each row is written at once, so that a run which is stopped still has its key. Call `save` first."""
        cells = {column: _cell(text) for column, text in cells.items()}
        if earlier is None:
            # A file that could not be read last time has a row with no number.
            unread = (row for row in self.rows if not row["candidate"])
            earlier = next((row for row in unread if row["original file"] == cells["original file"]), None)
        if earlier is None:
            self.rows.append(row := dict.fromkeys(self._columns, "") | cells)
            self._append(row)
        elif earlier | cells != earlier:
            earlier.update(cells)
            self.save()

    def _append(self, row: Row) -> None:
        try:
            with self.path.open("ab") as file:
                file.write(self._lines([row]))
        except OSError as error:
            raise file_error(self.path, error) from None

    def _lines(self, rows: Iterable[Row]) -> bytes:
        # Quotes keep Excel from splitting at semicolons in locales that use them.
        csv.DictWriter(buffer := io.StringIO(), self._columns, quoting=csv.QUOTE_ALL).writerows(rows)
        return buffer.getvalue().encode("utf-8", "backslashreplace")

    def save(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(mode=0o600)
        except OSError as error:
            raise file_error(self.path, error) from None
        # Excel needs the mark to read UTF-8.
        header = {column: column for column in self._columns}
        write_atomically(self.path, codecs.BOM_UTF8 + self._lines([header, *self.rows]))


def _cell(text: str) -> str:
    safe = "'" * bool(FORMULA_START.match(text)) + _CONTROLS.sub(" ", text)
    return safe.encode("utf-8", "backslashreplace").decode()


def _place(cell: str) -> Path:
    is_escaped = cell.startswith("'") and FORMULA_START.match(cell, 1)
    return Path(_CONTROLS.sub(" ", cell[1:] if is_escaped else cell)).resolve()
