"""Personal fields in tables, where a label stands beside its value or above a column."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from unslant.blind.cutting import cut
from unslant.lang.fields import Field, fields_labelled
from unslant.lang.zh.script import simplify
from unslant.text.prose import Prose
from unslant.text.view import Change

_PIPES = re.compile(r"(?m)(?:^[ \t]*\|.*\|[ \t\r]*(?:\n|\Z))+"), r"[^\r\n]+", r"(?<=\|)(?P<inner>(?:\\\||[^|])*)\|"
_TABS = re.compile(r"(?m)(?:^[^\t\n]+\t.*(?:\n|\Z)){2,}"), r"[^\r\n]+", r"(?:\t|(?<![^\n]))(?P<inner>[^\t]*)"
_BORDERLESS = (
    re.compile(r"(?m)^[^|\n]+\|.*\n *:?-+:? *\|[-|: \r]+\n(?:[^|\n]+\|.*(?:\n|\Z))*"),
    r"[^\r\n]+",
    r"(?:\||(?<![^\n]))(?P<inner>[^|]*)",
)
_HTML = (
    re.compile(r"(?is)<table\b.*?</table>"),
    r"(?is)<tr\b.*?</tr>",
    r"(?is)<t[dh]\b[^<>]*>(?P<inner>.*?)</t[dh]>",
)
_RULE = re.compile(r":?-+:?")
_ADDRESS = re.compile(r"@|://|www\.|\.\w{2,3}/")
_OTHER_LABEL = re.compile(
    "(?i)age|degree|education|role|position|phone|title|company|date.*|年龄|学历|民族|籍贯|电话|职[位务称]|出生.*"
)


class Cell(NamedTuple):
    outer: tuple[int, int]
    inner: tuple[int, int]
    text: str


class Row(NamedTuple):
    span: tuple[int, int]
    cells: list[Cell]


class Tables:
    """`changes` remove the fields, and `names` are the values of those that give a name."""

    def __init__(self, prose: Prose, is_a_name: Callable[[str], bool]) -> None:
        self._prose, self._is_a_name = prose, is_a_name
        self.names: list[str] = []
        self.changes = [change for rows in self._tables() for change in self._without_fields(rows)]

    def _tables(self) -> Iterator[list[Row]]:
        source = self._prose.source
        kinds = {"plain": (_PIPES, _TABS), "markdown": (_PIPES, _BORDERLESS, _HTML), "html": (_HTML,)}[
            self._prose.markup
        ]
        for table, row, cell in kinds:
            for found in table.finditer(source) if re.search(r"[|\t<]", source) else ():
                if not self._prose.is_code(found.start()):
                    rows = (one.span() for one in re.compile(row).finditer(source, *found.span()))
                    yield [Row(span, list(map(_cell, re.compile(cell).finditer(source, *span)))) for span in rows]

    def _without_fields(self, rows: list[Row]) -> Iterator[Change]:
        body = [row for row in rows[1:] if not _is_a_rule(row)]
        if rows and body and (columns := self._columns(rows[0], body)):
            if len(columns) == len(rows[0].cells):
                yield from (self._cut(row) for row in rows)
                return
            for row in rows:
                yield from _without_columns(self._prose.source, row, columns)
            return
        for row, following in zip(rows, [*rows[1:], None], strict=False):
            pairs = zip(row.cells, row.cells[1:], strict=False)
            gone = [cell for label, value in pairs if self._is_a_field(label, value) for cell in (label, value)]
            if gone and all(cell in gone or not cell.text for cell in row.cells):
                # A Markdown table cannot do without its first row.
                yield Change(*row.span, "|" + " |" * len(row.cells)) if _is_a_rule(following) else self._cut(row)
            else:
                yield from (
                    Change(*cell.inner, " " * self._prose.source.endswith("|", 0, cell.outer[1])) for cell in gone
                )

    def _cut(self, row: Row) -> Change:
        source = self._prose.source
        return cut(source, *row.span, "html" if source[row.span[0]] == "<" else "plain")

    def _columns(self, header: Row, body: list[Row]) -> list[int]:
        labels = [fields_labelled(cell.text) for cell in header.cells]
        second = header.cells[1].text if len(header.cells) > 1 else ""
        if second and not _OTHER_LABEL.fullmatch(second) and any(self._takes(field, second) for field in labels[0]):
            return []
        cells = body[0].cells
        return [i for i, label in enumerate(header.cells[: len(cells)]) if self._is_a_field(label, cells[i])]

    def _is_a_field(self, label: Cell, value: Cell) -> bool:
        if not label.text or len(label.text) > 30:
            return False
        field = next((field for field in fields_labelled(label.text) if self._takes(field, value.text)), None)
        if field and field.kind in ("name", "alias"):
            self.names.append(value.text)
        return field is not None

    def _takes(self, field: Field, value: str) -> bool:
        if not value or fields_labelled(value):
            return False
        if field.kind == "name":
            return self._is_a_name(value)
        if field.kind == "contact":
            return bool(_ADDRESS.search(value))
        return field.takes(value) if field.values else True


def _cell(found: re.Match[str]) -> Cell:
    text = re.sub(r"</?[A-Za-z]+(?: [^<>]*)?/?>|\*+|&nbsp;", "", found["inner"])
    return Cell(found.span(), found.span("inner"), simplify(text).strip())


def _is_a_rule(row: Row | None) -> bool:
    return row is not None and bool(row.cells) and all(_RULE.fullmatch(cell.text) for cell in row.cells)


def _without_columns(source: str, row: Row, columns: list[int]) -> Iterator[Change]:
    yield from (Change(*cell.outer, "") for index, cell in enumerate(row.cells) if index in columns)
    first = next((cell for index, cell in enumerate(row.cells) if index not in columns), None)
    if first and 0 in columns and source[first.outer[0]] in "\t|":
        yield Change(first.outer[0], first.outer[0] + 1, "")
