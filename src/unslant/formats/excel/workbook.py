"""Finding a workbook's sheets, strings, notes and text boxes among its parts."""

import posixpath
import zipfile
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from unslant.formats.archive import damaged, misnamed, open_office_file, parse_xml
from unslant.formats.excel.sheet import Sheet, Tally, cell_address, read_sheet
from unslant.formats.excel.stream import Reader, as_utf8
from unslant.formats.tables.grid import CELLS
from unslant.text import size_limits
from unslant.text.faults import WordedError


class Link(NamedTuple):
    kind: str
    part: str


class Aside(NamedTuple):
    """Text that lies over a cell and not in it."""

    kind: str
    sheet: str
    row: int
    column: int
    text: str


class Workbook:
    def __init__(self, archive: zipfile.ZipFile, name: str) -> None:
        self.archive, self.name = archive, name
        self.sheets: list[Sheet] = []
        self.counts_from_1904 = False
        self._parts = {part.lower(): part for part in archive.namelist()}
        self.main = next((link.part for link in self.links("").values() if link.kind == "officeDocument"), "")

    def xml(self, part: str) -> bytes:
        if part not in self.archive.NameToInfo:
            raise damaged(self.name)
        return as_utf8(self.archive.read(part))

    def links(self, part: str) -> dict[str, Link]:
        """What a part refers to, by id. The part "" is the file itself."""
        folder, file = posixpath.split(part)
        if not (listing := self._parts.get(posixpath.join(folder, "_rels", f"{file}.rels").lower())):
            return {}
        links = {}
        for link in parse_xml(self.xml(listing), self.name):
            target = unquote(link.get("Target", "")).replace("\\", "/")
            path = posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")
            links[link.get("Id", "")] = Link(link.get("Type", "").rpartition("/")[2], self._parts.get(path.lower(), ""))
        return links

    def asides(self) -> Iterator[Aside]:
        seen = {""}
        for sheet in self.sheets:
            for kind, part in self.links(sheet.part).values():
                if kind in ("comments", "drawing") and part not in seen:
                    seen.add(part)
                    reader = _AsideReader(sheet.title, self.name)
                    reader.run(self.xml(part))
                    yield from reader.asides


def open_workbook(data: bytes, name: str) -> Workbook:
    book = Workbook(open_office_file(data, name), name)
    if book.main.endswith(".bin"):
        raise WordedError(misnamed("it is a binary workbook, despite its name", ".xlsx"), name)
    root, links = parse_xml(book.xml(book.main), name), book.links(book.main)
    if not root.tag.endswith("}workbook"):
        raise WordedError(misnamed("it is another kind of Office file, not a workbook"), name)
    book.counts_from_1904 = any(each.get("date1904") in ("1", "true") for each in root.iterfind("{*}workbookPr"))
    strings, tally = _StringReader(name), Tally()
    if shared := next((link.part for link in links.values() if link.kind == "sharedStrings"), None):
        strings.run(book.xml(shared))
    for position, entry in enumerate(root.iterfind("{*}sheets/{*}sheet")):
        key = next((value for attribute, value in entry.items() if str(attribute).endswith("}id")), "")
        if (link := links.pop(str(key), None)) is None or any(link.part == sheet.part for sheet in book.sheets):
            raise damaged(name)
        if link.kind == "worksheet":
            book.sheets.append(Sheet(entry.get("name", ""), link.part, position))
            read_sheet(book.sheets[-1], book.xml(link.part), strings.strings, tally, name)
    return book


class _StringReader(Reader):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.strings: list[str] = []

    def end(self, tag: str) -> None:
        if tag == "si":
            self.strings.append(self.take_text())
            size_limits.enforce(self.name, "the number of cells", len(self.strings), CELLS)


class _AsideReader(Reader):
    """Reads a part of notes, or a drawing, whose shapes are placed by the cell under their top left corner."""

    def __init__(self, sheet: str, name: str) -> None:
        super().__init__(name)
        self.asides: list[Aside] = []
        self._sheet = sheet
        self._corner = {"row": 0, "col": 0}
        self._paragraphs: list[str] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "comment":
            self._corner["row"], self._corner["col"] = cell_address(attributes["ref"])
        elif tag == "br":
            self._paragraphs.append(self.take_text())

    def holds_text(self) -> bool:
        return super().holds_text() or self.path[-2:] in (["from", "row"], ["from", "col"])

    def end(self, tag: str) -> None:
        if tag in self._corner and self.path[-1:] == ["from"]:
            self._corner[tag] = max(int(self.take_text()), 0)
        elif tag == "p":
            self._paragraphs.append(self.take_text())
        elif tag in ("comment", "txBody"):
            text = "\n\n".join(filter(None, (*self._paragraphs, self.take_text())))
            self._paragraphs.clear()
            # A fallback repeats its shape for older programs, or is their notice that they cannot show it.
            if text.strip() and "Fallback" not in self.path:
                kind = "note" if tag == "comment" else "text box"
                self.asides.append(Aside(kind, self._sheet, self._corner["row"], self._corner["col"], text))
                size_limits.enforce(self.name, "the number of notes and text boxes", len(self.asides), CELLS)
