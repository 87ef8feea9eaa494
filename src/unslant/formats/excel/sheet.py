"""One worksheet's values, and where its cells lie in the XML."""

import re
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from unslant.formats.excel.stream import Reader
from unslant.formats.tables.grid import CELLS, Computed, Row, Rows, column_number
from unslant.text import size_limits

LAST_COLUMN = 16_383

_EMPTY_ROWS = re.compile(rb'(?:<row r="\d++"[^<>/]*+(?:/>|>(?:<c [^<>/]*+/>)*+</row>))++')
_UNNUMBERED_ROW = re.compile(rb'<row(?! r=")[ >/]')
_column = lru_cache(maxsize=LAST_COLUMN)(column_number)


class Stored(Computed):
    """A number, a date or a formula's result, with the `t` and `s` of its cell."""

    __slots__ = ("kind", "style")
    kind: str
    style: str


@dataclass(slots=True)
class Sheet:
    """`free` is the first column that no value, formula or merged range reaches.

    `offsets` holds, for each row with a value: where the row starts, then the column and the start of each cell, and
    last where its cells end. `position` counts all of the workbook's tabs, and `blanks` are text cells of white space.
    """

    title: str
    part: str
    position: int
    rows: Rows = field(default_factory=dict)
    offsets: dict[int, Sequence[int]] = field(default_factory=dict)
    free: int = 0
    blanks: Rows = field(default_factory=dict)


@dataclass(slots=True)
class Tally:
    """A few bytes can point a million cells at one long string, so a workbook is counted as it is read."""

    cells: int = 0
    characters: int = 0


def read_sheet(sheet: Sheet, xml: bytes, strings: Sequence[str], tally: Tally, name: str) -> None:
    if not _UNNUMBERED_ROW.search(xml):
        # Formatting a whole column can leave a million empty rows. Spaces keep the offsets, and cost nothing to parse.
        xml = _EMPTY_ROWS.sub(lambda rows: b" " * (rows.end() - rows.start()), xml)
    _SheetReader(sheet, strings, tally, name).run(xml)


def cell_address(reference: str) -> tuple[int, int]:
    """The row and column of "C7", from 0."""
    name = reference.rstrip("0123456789")
    if not re.fullmatch("[A-Za-z]{1,3}", name):
        raise ValueError(reference)
    return int(reference[len(name) :] or 1) - 1, _column(name.upper())


class _SheetReader(Reader):
    def __init__(self, sheet: Sheet, strings: Sequence[str], tally: Tally, name: str) -> None:
        super().__init__(name)
        self._sheet, self._strings, self._tally = sheet, strings, tally
        self._number = self._column = -1
        self._row: Row = {}
        self._offsets = array("q")
        self._cells_end = 0
        self._kind, self._style, self._is_formula = "", "0", False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        depth = len(self.path)
        if tag == "c" and depth == 4:
            self._column = cell_address(attributes["r"])[1] if "r" in attributes else self._column + 1
            self._kind, self._style, self._is_formula = attributes.get("t", "n"), attributes.get("s", "0"), False
            self._offsets.extend((self._column, self.parser.CurrentByteIndex))
        elif tag == "f":
            self._is_formula = True
        elif tag == "row" and depth == 3:
            self._number = int(attributes["r"]) - 1 if "r" in attributes else self._number + 1
            self._column, self._row, self._cells_end = -1, {}, 0
            self._offsets = array("q", (self.parser.CurrentByteIndex,))
        elif tag == "extLst" and depth == 4:
            self._cells_end = self.parser.CurrentByteIndex
        elif tag == "mergeCell":
            last = cell_address(attributes["ref"].rpartition(":")[2].replace("$", ""))[1]
            # A banner merged across a whole row would leave no room at all.
            if last < LAST_COLUMN:
                self._sheet.free = max(self._sheet.free, last + 1)

    def end(self, tag: str) -> None:
        depth = len(self.path)
        if tag == "c" and depth == 3:
            self._end_cell(self.take_text())
        elif tag == "row" and depth == 2 and self._row:
            self._offsets.append(self._cells_end or self.parser.CurrentByteIndex)
            self._sheet.rows[self._number], self._sheet.offsets[self._number] = self._row, self._offsets

    def _end_cell(self, text: str) -> None:
        if not text and not self._is_formula:
            return
        self._sheet.free = max(self._sheet.free, self._column + 1)
        if self._kind == "s" and text:
            text = self._strings[int(text)]
        if text.strip():
            is_text = self._kind in ("s", "inlineStr", "str") and not self._is_formula
            self._row[self._column] = text if is_text else self._stored(text)
        elif text or self._kind == "s":
            self._sheet.blanks.setdefault(self._number, {})[self._column] = text
        self._tally.cells += 1
        self._tally.characters += len(text)
        size_limits.enforce(self.name, "the number of cells", self._tally.cells, CELLS)
        size_limits.enforce(self.name, "the number of characters", self._tally.characters, size_limits.CHARACTERS)

    def _stored(self, text: str) -> Stored:
        cell = Stored(text)
        cell.kind, cell.style = self._kind, self._style
        return cell
