"""A Word file as its visible paragraphs, with their roles and nothing else."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from unslant.formats.frames import Frame
from unslant.formats.word.contents import read_contents
from unslant.formats.word.markup import Element, attribute, find, kind
from unslant.formats.word.package import Package
from unslant.formats.word.positions import Positions
from unslant.formats.word.story import Cell, Paragraph, Piece, Story
from unslant.text.messages import Message
from unslant.text.wrapping import half_widths

_USUAL_SIZE = 22
_INSET = 7
_ALIGNMENTS = {"center": 0.5, "right": 1, "end": 1}
PAGE_NUMBER = re.compile(r"(?i)(?:[\W\d]|page|of|[第页頁共])*")


@dataclass(frozen=True, slots=True)
class Block:
    """`heading` is a level from 1. An item of a list has a `level` from 0, and a `numbering` unless it has a bullet.

    `size` is that of its type, and serves only to compare it with the others. The blocks of a text box share a `frame`.
    """

    text: str
    cells: tuple[Cell, ...] = ()
    heading: int = 0
    level: int | None = None
    numbering: str = ""
    bold: bool = False
    size: float = 0
    frame: Frame | None = None


def read_blocks(data: bytes, name: str) -> tuple[list[Block], list[Message]]:
    """Headers, the body with its text boxes, and then the rest; and what could not be read."""
    package = Package(data, name)
    contents, reader = read_contents(package), _Reader(package)
    blocks: list[Block] = []
    for story in sorted(contents.flows, key=lambda story: story.kind != "header"):
        found = list(reader.blocks(story))
        if story.kind in ("header", "footer"):
            said = {block.text for block in blocks}
            found = [block for block in found if block.text not in said and not PAGE_NUMBER.fullmatch(block.text)]
        blocks += found
    return blocks, contents.unchecked


def heading_test(package: Package) -> Callable[[Story, Paragraph], bool]:
    """Whether a paragraph is a heading, by its style or by being all bold. Styles are read only once this is asked."""
    reader = cache(lambda: _Reader(package))

    def is_heading(story: Story, paragraph: Paragraph) -> bool:
        block = reader().block(story, paragraph)
        return bool(block.heading) or block.bold

    return is_heading


class _Reader:
    def __init__(self, package: Package) -> None:
        def listed(role: str, name: str, key: str) -> dict[str | None, Element]:
            children = (child for part in package.related(role).values() for child in package.root(part))
            return {attribute(child, key): child for child in children if kind(child) == name}

        self._styles = listed("styles", "style", "styleId")
        self._lists = listed("numbering", "num", "numId")
        self._designs = listed("numbering", "abstractNum", "abstractNumId")
        root = package.root(package.main)
        self._positions = Positions(next((child for child in root if kind(child) == "body"), root))
        self._tables: dict[tuple[Story, int], int] = {}

    def blocks(self, story: Story) -> Iterator[Block]:
        boxes = story.boxes[::-1]
        table: int | None = None
        for index, paragraph in enumerate(story.paragraphs):
            previous, table = table, paragraph.cells[0].table if paragraph.cells else None
            # A box that is anchored in a table waits for the table's end.
            while boxes and boxes[-1][0] <= index and (table is None or table != previous):
                yield from self._box(boxes.pop()[1])
            if (block := self.block(story, paragraph)).text:
                yield block
        for _, box in reversed(boxes):
            yield from self._box(box)

    def _box(self, story: Story) -> list[Block]:
        blocks = list(self.blocks(story))
        frame = self._positions.frame(story.paragraphs[0].element) if story.paragraphs and blocks else None
        frame = frame and _around_the_text(frame, blocks, story.paragraphs[0].element)
        return [replace(block, frame=frame) for block in blocks]

    def block(self, story: Story, paragraph: Paragraph) -> Block:
        pieces = [piece for piece in paragraph.pieces if not _is_set(piece, "vanish")]
        cells = paragraph.cells
        if cells:
            number = self._tables.setdefault((story, cells[0].table), len(self._tables) + 1)
            cells = (cells[0]._replace(table=number), *cells[1:])
        sources = [paragraph.element]
        while len(sources) < 10:
            link = find(sources[-1], "basedOn") if sources[1:] else find(sources[0], "pPr", "pStyle")
            if link is None or attribute(link) not in self._styles:
                break
            sources.append(self._styles[attribute(link)])

        def setting(*path: str) -> str:
            values = (attribute(find(source, "pPr", *path)) for source in sources)
            return next((value for value in values if value is not None), "")

        names = (attribute(find(style, "name")) or "" for style in sources[1:])
        named = next((found for name in names if (found := re.fullmatch(r"(?i)title|heading ([1-9])", name))), None)
        outline = setting("outlineLvl")
        heading = int(named[1] or 1) if named else int(outline) + 1 if re.fullmatch("[0-8]", outline) else 0
        key, depth = setting("numPr", "numId"), setting("numPr", "ilvl")
        level = None if heading or key in ("", "0") else int(depth) if re.fullmatch("[0-8]", depth) else 0
        styled = (*(piece.element.getparent() for piece in pieces[:1]), *sources[1:])
        sizes = (attribute(find(source, "rPr", "sz")) or "" for source in styled)
        return Block(
            "".join(piece.text for piece in pieces).replace("\u00ad", "").strip(),
            cells,
            heading,
            level,
            key if level is not None and self._is_numbered(key, level) else "",
            all(_is_set(piece, "b") for piece in pieces if piece.text.strip()),
            next((int(size) for size in sizes if re.fullmatch("[0-9]{1,4}", size)), _USUAL_SIZE),
        )

    def _is_numbered(self, key: str, level: int) -> bool:
        design = self._designs.get(attribute(find(self._lists.get(key), "abstractNumId")))
        levels = (child for child in (() if design is None else design) if attribute(child, "ilvl") == str(level))
        return attribute(find(next(levels, None), "numFmt")) not in (None, "bullet", "none")


def _around_the_text(frame: Frame, blocks: list[Block], first: Element) -> Frame:
    """A box is often drawn far larger than its text, over its neighbours."""
    room = max(frame.right - frame.left - 2 * _INSET, 1)
    lines = [(line, block.size / 2) for block in blocks for line in block.text.splitlines()]
    widths = [half_widths(line) * size / 2 for line, size in lines]
    height = sum((1 + width // room) * size for width, (_, size) in zip(widths, lines, strict=True))
    spare = max(room - max(widths), 0)
    left = frame.left + _INSET + spare * _ALIGNMENTS.get(attribute(find(first, "pPr", "jc")) or "", 0)
    return Frame(frame.page, left, frame.top, left + room - spare, min(frame.top + height, frame.bottom))


def _is_set(piece: Piece, name: str) -> bool:
    switch = find(piece.element.getparent(), "rPr", name)
    return switch is not None and attribute(switch) not in ("0", "false", "off")
