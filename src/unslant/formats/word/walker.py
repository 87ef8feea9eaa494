"""The text of one story, as it reads with its earlier revisions accepted."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, takewhile

from unslant.formats.word.markup import Element, attribute, find, kind
from unslant.formats.word.story import SEPARATOR, Cell, Paragraph, Piece, Story
from unslant.text.messages import Message

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "\u2011", "softHyphen": "\u00ad"}
_AS_WORD_SHOWS = str.maketrans("\r\n", "  ")
_PASSED_OVER = {"del", "moveFrom", "rt", "rPr", "sdtPr", "tblPr", "tblGrid", "trPr", "tcPr", ":Fallback"}
_GRAPHICS = {"drawing", "pict", "object", ":AlternateContent"}


@dataclass(slots=True)
class Sightings:
    """What the stories of one file point to.

    `hosts` has, for each note, header, footer and graphic in order of use, the body's paragraph that it is with.
    """

    hosts: dict[tuple[str, str], Element] = field(default_factory=dict)
    unreadable: dict[Message, None] = field(default_factory=dict)
    pictures: bool = False


class Walker:
    """`host` is the paragraph of the body that takes the comments on any other story.

    Word allows no comment in a header, text box, or plain-text or locked control, and LibreOffice 7 will not open a
    file with one in a footnote.
    """

    def __init__(self, story: Story, seen: Sightings, host: Element) -> None:
        self._story, self._seen, self._host = story, seen, host
        self._section: Element | None = None
        self._pieces: list[Piece] = []
        self._length = 0
        self._in_instruction: list[bool] = []
        self._closed_controls = 0
        self._locks = 0

    def read(self, root: Element) -> Story:
        self._walk(root, (), count(1))
        self._end_paragraph(root, ())
        texts = ("".join(piece.text for piece in paragraph.pieces) for paragraph in self._story.paragraphs)
        self._story.text = SEPARATOR.join(texts)
        return self._story

    def _walk(self, parent: Element, cells: tuple[Cell, ...], tables: Iterator[int]) -> None:
        for child in parent:
            name = kind(child)
            if name == "r":
                self._run(child)
            elif name == "p":
                self._paragraph(child, cells, tables)
            elif name == "tbl":
                self._table(child, cells, next(tables))
            elif name == "commentRangeStart":
                self._story.comments[attribute(child, "id") or ""] = self._length
            elif name in ("pPr", "sectPr"):
                self._end_section(child if name == "sectPr" else find(child, "sectPr"))
            elif name == "altChunk":
                self._seen.unreadable[Message("an inserted file", "插入的文件")] = None
            elif name not in _PASSED_OVER:
                self._wrapper(child, cells, tables)

    def _wrapper(self, element: Element, cells: tuple[Cell, ...], tables: Iterator[int]) -> None:
        is_control = kind(element) == "sdt"
        is_closed = is_control and (_is_locked(element) or find(element, "sdtPr", "text") is not None)
        locks = kind(element) == "fldSimple" or (is_control and _is_locked(element))
        self._closed_controls += is_closed
        self._locks += locks
        self._walk(element, cells, tables)
        self._closed_controls -= is_closed
        self._locks -= locks

    def _paragraph(self, element: Element, cells: tuple[Cell, ...], tables: Iterator[int]) -> None:
        if self._story.kind == "body" and not self._closed_controls:
            self._host = element
        if self._section is None:
            self._section = self._host
        self._walk(element, cells, tables)
        # A field that is never closed must not hide the rest of the document. A result can run on, as contents do.
        self._in_instruction = [False] * self._in_instruction.count(False)
        mark = find(element, "pPr", "rPr")
        removed = mark is not None and any(kind(child) in ("del", "moveFrom") for child in mark)
        if not removed or next_paragraph(element) is None:
            self._end_paragraph(element, cells)

    def _end_paragraph(self, element: Element, cells: tuple[Cell, ...]) -> None:
        if any(piece.text.strip() for piece in self._pieces):
            self._story.paragraphs.append(Paragraph(element, cells, self._pieces))
            self._length += len(SEPARATOR)
        elif self._pieces:
            self._length = self._pieces[0].start
        self._pieces = []

    def _end_section(self, section: Element | None) -> None:
        if section is not None:
            for reference in section:
                for key in (value for name, value in reference.items() if str(name).endswith("}id")):
                    host = self._host if self._section is None else self._section
                    self._seen.hosts.setdefault((kind(reference).removesuffix("Reference"), str(key)), host)
            self._section = None

    def _table(self, table: Element, cells: tuple[Cell, ...], number: int) -> None:
        rows = (row for row in _within(table, "tr") if find(row, "trPr", "del") is None)
        for row_number, row in enumerate(rows, 1):
            for column, cell in enumerate(_within(row, "tc"), 1):
                controls = takewhile(lambda outer: outer is not table, cell.iterancestors())
                locks = any(kind(outer) == "sdt" and _is_locked(outer) for outer in controls)
                self._locks += locks
                self._walk(cell, (*cells, Cell(number, row_number, column)), count(1))
                self._locks -= locks

    def _run(self, run: Element) -> None:
        for child in run:
            name = kind(child)
            text = (child.text or "").translate(_AS_WORD_SHOWS) if name == "t" else _CHARACTERS.get(name)
            if text and not any(self._in_instruction):
                allowed = self._story.kind == "body" and not self._closed_controls
                locked = bool(self._locks or self._in_instruction)
                self._pieces.append(Piece(self._length, text, child, None if allowed else self._host, locked))
                self._length += len(text)
            elif name == "fldChar":
                self._field(attribute(child, "fldCharType"))
            elif name in ("footnoteReference", "endnoteReference"):
                key = name.removesuffix("Reference"), attribute(child, "id") or ""
                self._seen.hosts.setdefault(key, self._host)
            elif name == "ruby":
                self._walk(child, (), count(1))
            elif name in _GRAPHICS:
                self._story.boxes += ((len(self._story.paragraphs), box) for box in self._boxes(child))

    def _field(self, step: str | None) -> None:
        if step != "begin" and self._in_instruction:
            self._in_instruction.pop()
        if step != "end":
            self._in_instruction.append(step == "begin")

    def _boxes(self, element: Element) -> list[Story]:
        name = kind(element)
        if name == "txbxContent":
            walker = Walker(Story("text box", self._story.part), self._seen, self._host)
            return [walker.read(element)]
        self._seen.pictures |= name in (":blip", ":imagedata")
        if name == ":textpath" and _is_word_art(element):
            self._seen.unreadable[Message("WordArt", "艺术字")] = None
        if name in (":relIds", ":chart") and self._story.kind == "body":
            for key in element.values():
                self._seen.hosts.setdefault(("graphic", str(key)), self._host)
        branches = [self._boxes(child) for child in element]
        if name != ":AlternateContent" or not branches:
            return [box for branch in branches for box in branch]
        shown = branches[0]
        for branch in branches[1:]:
            originals: dict[str, list[Story]] = {}
            for box in reversed(shown):
                originals.setdefault(box.text, []).append(box)
            for box in branch:
                (originals[box.text].pop().twins if originals.get(box.text) else shown).append(box)
        return shown


def next_paragraph(paragraph: Element) -> Element | None:
    """The one that this paragraph runs into if its mark is deleted."""
    for sibling in paragraph.itersiblings():
        if kind(sibling) in ("p", "tbl", "sdt", "customXml"):
            return sibling if kind(sibling) == "p" else None
    return None


def _within(parent: Element, name: str) -> Iterator[Element]:
    """Rows and cells can be wrapped in content controls."""
    for child in parent:
        if kind(child) == name:
            yield child
        elif kind(child) in ("sdt", "sdtContent", "customXml"):
            yield from _within(child, name)


def _is_locked(control: Element) -> bool:
    return attribute(find(control, "sdtPr", "lock")) in ("contentLocked", "sdtContentLocked")


def _is_word_art(path: Element) -> bool:
    """A watermark such as DRAFT is drawn the same way, and is not worth a report."""
    shape = path.getparent()
    return bool(path.get("string")) and shape is not None and "watermark" not in shape.get("id", "").lower()
