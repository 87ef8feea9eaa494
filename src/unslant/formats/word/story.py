"""A story is Word's name for one flow of text: the body, a header, a footnote, a text box."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from unslant.formats.document import Place
from unslant.formats.word.markup import Element
from unslant.results import Lang

SEPARATOR = "\n\n"
_KINDS_IN_CHINESE = {
    "body": "正文",
    "header": "页眉",
    "footer": "页脚",
    "footnote": "脚注",
    "endnote": "尾注",
    "text box": "文本框",
    "SmartArt": "SmartArt 图形",
    "chart": "图表",
}


class Cell(NamedTuple):
    table: int
    row: int
    column: int


class Piece(NamedTuple):
    """A child of a run that stands for text. `host` takes its comments where it can have none itself.

    It is `locked` in a field's result or a locked control.
    """

    start: int
    text: str
    element: Element
    host: Element | None
    locked: bool = False

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(slots=True)
class Paragraph:
    """`cells` are those that it lies in, outermost first. `element` holds its mark."""

    element: Element
    cells: tuple[Cell, ...]
    pieces: list[Piece]

    @property
    def span(self) -> tuple[int, int]:
        return self.pieces[0].start, self.pieces[-1].end

    def is_locked_at(self, offset: int) -> bool:
        index = bisect_right(self.pieces, offset, key=lambda piece: piece.end)
        return index < len(self.pieces) and self.pieces[index].locked


@dataclass(slots=True, eq=False)
class Story:
    """Only paragraphs with text are listed.

    `twins` are copies that older programs show in its place. `boxes` are its text boxes, each after the number of
    paragraphs before it. `comments` gives the offset at which each earlier comment starts.
    """

    kind: str
    part: str
    number: int = 0
    editable: bool = True
    text: str = ""
    paragraphs: list[Paragraph] = field(default_factory=list)
    twins: list["Story"] = field(default_factory=list)
    boxes: list[tuple[int, "Story"]] = field(default_factory=list)
    comments: dict[str, int] = field(default_factory=dict)

    @property
    def label(self) -> str:
        return f"{self.kind} {self.number}" if self.number else self.kind

    def label_in(self, lang: Lang) -> str:
        return f"{_KINDS_IN_CHINESE[self.kind]}{self.number or ''}" if lang == "zh" else self.label

    def locator(self) -> Callable[[int], Place]:
        """It holds no elements, so the tree can be freed while the text is checked."""
        starts = [paragraph.span[0] for paragraph in self.paragraphs]
        places: list[tuple[Cell, ...] | int] = []
        outside_tables = 0
        for paragraph in self.paragraphs:
            outside_tables += not paragraph.cells
            places.append(paragraph.cells or outside_tables)
        story, is_body = self.label, self.kind == "body"

        def locate(offset: int) -> Place:
            line = max(bisect_right(starts, offset), 1)
            place = places[line - 1]
            labels = [] if is_body else [story]
            fields: dict[str, str | int] = {"part": story}
            if isinstance(place, int):
                fields["paragraph"] = place
                labels += [f"paragraph {place}"] if is_body or outside_tables > 1 else []
            else:
                fields |= {"table": place[0].table, "row": place[0].row, "cell": place[0].column}
                labels += [f"table {cell.table}, row {cell.row}, column {cell.column}" for cell in place]
            return Place(line, offset - starts[line - 1] + 1, ", ".join(labels), fields)

        return locate
