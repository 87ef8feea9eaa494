"""Extending a sheet's table and filter over our columns.

Sorting moves only the cells inside them, so a revision outside would end up beside another row.
"""

import logging
import re
from typing import TYPE_CHECKING, NamedTuple

from unslant.formats.archive import damaged, parse_xml
from unslant.formats.excel.sheet import Sheet, cell_address
from unslant.formats.excel.splicing import as_stored
from unslant.formats.excel.workbook import Workbook
from unslant.formats.tables.additions import Additions
from unslant.formats.tables.grid import Table, letters

if TYPE_CHECKING:
    from lxml.etree import _Element

logger = logging.getLogger(__name__)

_AREA = re.compile(r"\$?[A-Z]{1,3}\$?\d{1,7}(?::\$?[A-Z]{1,3}\$?\d{1,7})?")
_FILTER = re.compile(rb"""(<(?:[\w.-]+:)?(?:autoFilter|sortState)\b[^<>]*?\sref=["'])([^"']*)""")
_MERGED = re.compile(rb"""<(?:[\w.-]+:)?mergeCell\s+ref=["']([^"']*)""")
_FILTER_NAME = re.compile(rb"(<(?:[\w.-]+:)?definedName\s[^<>]*_xlnm\._FilterDatabase[^<>]*>[^<>]*!)([^<>!]*)")
_LONGEST_NAME = 250
"""A table's column may have a name of 255 characters, and we may have to add a number."""


class _Area(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def of(cls, reference: str) -> "_Area | None":
        corners = reference.replace("$", "").split(":")
        return cls(*cell_address(corners[0]), *cell_address(corners[-1])) if _AREA.fullmatch(reference) else None

    def reference(self, fixed: str = "") -> str:
        corners = ((self.left, self.top), (self.right, self.bottom))
        return ":".join(f"{fixed}{letters(column)}{fixed}{row + 1}" for column, row in corners)


class Ranges:
    """Those of one sheet. One that other cells part from our columns is left alone, with a warning."""

    def __init__(self, book: Workbook, sheet: Sheet, table: Table, added: Additions) -> None:
        self._book, self._sheet, self._top, self._added = book, sheet, table.top, added
        self._ours = {*table.ours, *added.new}
        self._last = max(self._ours)
        self._filters: dict[_Area, _Area] = {}

    def extend_tables(self) -> dict[str, bytes]:
        """The parts that change. A table's names must equal its header's cells, so this also mends the additions."""
        from lxml import etree

        revised = {}
        for part in (link.part for link in self._book.links(self._sheet.part).values() if link.kind == "table"):
            root = parse_xml(self._book.xml(part), self._book.name)
            area, columns = _Area.of(root.get("ref", "")), root.find("{*}tableColumns")
            if area is None or columns is None or len(columns) == 0:
                raise damaged(self._book.name)
            has_header = root.get("headerRowCount") != "0"
            has_our_header = area.top == self._top or not has_header
            # A query's table lists its columns a second time, in the query.
            is_plain = root.get("tableType", "worksheet") == "worksheet"
            if area.right < self._last and has_our_header and is_plain and self._is_clear_up_to_ours(area):
                for element in (root, *root.iter("{*}autoFilter", "{*}sortState")):
                    if own := _Area.of(element.get("ref", "")):
                        element.set("ref", own._replace(right=self._last).reference())
                _add_columns(columns, self._last - area.right)
            elif area.right < self._last:
                self._warn("table", area)
            if has_our_header:
                self._name_columns(columns, area, has_header=has_header)
                revised[part] = etree.tostring(root, encoding="UTF-8", xml_declaration=True, standalone=True)
        return revised

    def _name_columns(self, columns: "_Element", area: _Area, *, has_header: bool) -> None:
        by_column = dict(enumerate(columns, area.left))
        header = self._added.cells[self._top]
        ours = {c: element for c, element in by_column.items() if c in header or c > area.right}
        taken = {element.get("name", "").casefold() for c, element in by_column.items() if c not in ours}
        for column, element in ours.items():
            heading = header.get(column) or self._sheet.rows[self._top].get(column, "")
            name = " ".join(heading.split())[:_LONGEST_NAME] or f"Column {letters(column)}"
            name = f"{name} | {letters(column)}" if name.casefold() in taken else name
            taken.add(name.casefold())
            element.set("name", as_stored(name))
            for formula in element.findall("{*}calculatedColumnFormula"):
                element.remove(formula)
            if has_header:
                header[column] = name

    def extend_filters(self, xml: bytes) -> bytes:
        def extended(found: re.Match[bytes]) -> bytes:
            area = _Area.of(found[2].decode())
            if area is None or area.right >= self._last:
                return found[0]
            if not (self._is_clear_up_to_ours(area) or self._has_headings_up_to_ours(area)):
                if b"autoFilter" in found[1]:
                    self._warn("filter", area)
                return found[0]
            self._filters[area] = area._replace(right=self._last)
            return found[1] + self._filters[area].reference().encode()

        return _FILTER.sub(extended, xml)

    def extend_filter_name(self, workbook: bytes) -> bytes:
        """The workbook repeats each sheet's filter under a hidden name, which is what LibreOffice reads."""

        def extended(found: re.Match[bytes]) -> bytes:
            is_this_sheet = re.search(rb"""localSheetId=["']%d["']""" % self._sheet.position, found[1])
            area = _Area.of(found[2].decode())
            if is_this_sheet and area in self._filters:
                return found[1] + self._filters[area].reference("$").encode()
            return found[0]

        return _FILTER_NAME.sub(extended, workbook)

    def _between(self, area: _Area) -> set[int]:
        return set(range(area.right + 1, self._last)) - self._ours

    def _is_clear_up_to_ours(self, area: _Area) -> bool:
        """A title that is merged across more columns than the table has leaves empty ones before ours."""
        if not (between := self._between(area)):
            return True
        merged = filter(None, (_Area.of(each.decode()) for each in _MERGED.findall(self._book.xml(self._sheet.part))))
        if any(each.right > area.right and each.top <= area.bottom and each.bottom >= area.top for each in merged):
            return False
        return all(between.isdisjoint(row) for n, row in self._sheet.rows.items() if area.top <= n <= area.bottom)

    def _has_headings_up_to_ours(self, area: _Area) -> bool:
        """Columns that were added after the filter was set belong to the same rows."""
        return self._between(area) <= self._sheet.rows.get(self._top, {}).keys()

    def _warn(self, kind: str, area: _Area) -> None:
        logger.warning(
            "sheet %r: the %s in %s could not be extended over our columns; do that before you sort it",
            *(self._sheet.title, kind, area.reference()),
        )


def _add_columns(columns: "_Element", count: int) -> None:
    first = max((int(each.get("id", "")) for each in columns if each.get("id", "").isdecimal()), default=0) + 1
    for number in range(first, first + count):
        columns.append(columns.makeelement(columns[0].tag, {"id": str(number)}))
    columns.set("count", str(len(columns)))
