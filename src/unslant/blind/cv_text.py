"""A CV in any format as blocks, and the blocks as one text that can be revised."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import PurePath

from unslant.blind.cutting import as_edits
from unslant.blind.markup import SOURCES, Source
from unslant.blind.reading_order import in_reading_order
from unslant.blind.sections import is_a_heading
from unslant.blind.title import with_the_name_first
from unslant.formats.pdf import read_flow
from unslant.formats.pdf_flow import Flow
from unslant.formats.word.blocks import PAGE_NUMBER, Block, read_blocks
from unslant.formats.word.spread import spread
from unslant.formats.word.story import Cell
from unslant.results import Edit
from unslant.text import size_limits
from unslant.text.edits import apply_changes, apply_edits
from unslant.text.faults import WordedError
from unslant.text.files import decode
from unslant.text.lines import LINE_END
from unslant.text.markup.suffixes import MARKUP_BY_SUFFIX
from unslant.text.messages import Message
from unslant.text.view import Change
from unslant.text.wrapping import line_breaks

_BULLET = re.compile(r"[•·●▪◦■◆➢✓]\s*|[-*–]\s+")
_GOES_ON = re.compile(r"[a-z]+[,.]?(?:\s|$)")
_PADDING = re.compile(" {5,}")
_HEADING = re.compile(r"(#{1,6}) +")
_ONLY_THE_STAND_IN = re.compile(
    r"(?i)(?:(?:the )?candidate|[该該]?候[选選]人)(?:['’]s)?\W*"
    r"(?:cv|r[eé]sum[eé]|curriculum vitae|的?(?:个人|個人)?[简簡履][历歷])?"
)
_MARKDOWN = re.compile(r"!\[[^\[\]]*\]\([^()]*\)|\[([^\[\]]*)\]\([^()]*\)|\*\*|<[A-Za-z/!][^<>@]*>")


@dataclass(frozen=True, slots=True)
class CV:
    """`spans` say where each block stands in `text`, in which a table's row is a line with tabs between its cells."""

    blocks: Sequence[Block]
    text: str
    spans: Sequence[tuple[int, int]]
    unchecked: Sequence[Message]

    def revised(self, edits: Sequence[Edit]) -> list[Block]:
        changes = spread(self.text, self.spans, edits).changes
        blocks = []
        for index, (block, (start, _)) in enumerate(zip(self.blocks, self.spans, strict=True)):
            moved = (Change(a - start, b - start, new) for a, b, new in changes.get(index, ()))
            blocks.append(replace(block, text=_PADDING.sub("    ", apply_changes(block.text, moved).strip())))
        return [block for block in _without_emptied_sections(_with_one_stand_in(blocks)) if block.text]


def _with_one_stand_in(blocks: list[Block]) -> list[Block]:
    """A name in a running head, a title and a signature would leave three lines that say "Candidate"."""
    repeats = [index for index, block in enumerate(blocks) if _ONLY_THE_STAND_IN.fullmatch(block.text)][1:]
    for index in repeats:
        blocks[index] = replace(blocks[index], text="")
    return blocks


def _without_emptied_sections(blocks: list[Block]) -> list[Block]:
    """A heading goes if it had blocks below it, and blinding removed them all."""
    headings = [index for index, block in enumerate(blocks) if block.text and _is_a_heading(block)]
    for start, end in pairwise([*headings, len(blocks)]):
        body = blocks[start + 1 : end]
        is_a_title = not start or _ONLY_THE_STAND_IN.fullmatch(blocks[start].text)
        has_subsections = end < len(blocks) and blocks[end].heading > blocks[start].heading > 0
        # A large line may also be a job title, which is worth keeping.
        is_a_section = is_a_heading(blocks[start].text)
        if body and is_a_section and not (is_a_title or has_subsections or any(block.text for block in body)):
            blocks[start] = replace(blocks[start], text="")
    return blocks


def _is_a_heading(block: Block) -> bool:
    return bool(block.heading) or is_a_heading(block.text)


def read_cv(data: bytes, name: str, encoding: str | None) -> CV:
    suffix = PurePath(name).suffix.lower()
    unchecked: list[Message] = []
    if suffix == ".pdf" or data.startswith(b"%PDF-"):
        flow, unchecked = read_flow(data, name, is_a_heading)
        blocks = in_reading_order(list(_printed(flow)), is_printed=True)
    elif suffix in (".docx", ".docm", ".dotx"):
        blocks, unchecked = read_blocks(data, name)
        blocks = in_reading_order(blocks, is_printed=False)
    elif suffix in (".txt", ".text", ".md", ".markdown"):
        text = decode(data, name, encoding=encoding).text
        blocks = list(_lines(text if suffix in (".txt", ".text") else _MARKDOWN.sub(r"\1", text)))
    elif syntax := SOURCES.get(MARKUP_BY_SUFFIX.get(suffix, "plain")):
        blocks = list(_lines(_without_marks(syntax, decode(data, name, encoding=encoding).text)))
    else:
        cause = Message(
            "a CV must be a Word, PDF or text file; open it and save it as .docx",
            "简历须为 Word、PDF 或文本文件。请打开后另存为 .docx。",
        )
        raise WordedError(cause, name)
    blocks = [block for block in blocks if block.text]
    if not blocks:
        raise WordedError(Message("it has no text; ask for the CV again", "文件中没有文字，请重新索取简历。"), name)
    size_limits.enforce(
        name, "the number of characters", sum(len(block.text) for block in blocks), size_limits.CHARACTERS
    )
    blocks = with_the_name_first([_as_a_heading(block) for block in blocks], PurePath(name).stem)
    parts: list[str] = []
    spans, length = [], 0
    for index, block in enumerate(blocks):
        gap = _gap(blocks, index)
        parts += gap, block.text
        spans.append((length + len(gap), length := length + len(gap) + len(block.text)))
    return CV(blocks, "".join(parts), spans, unchecked)


def _without_marks(syntax: type[Source], text: str) -> str:
    source = syntax(text)
    removals = as_edits(text, [*source.personal_parts(), *source.personal_links(frozenset())], "")
    labelled = "".join(f"Name: {name}\n\n" for name in source.stated_names())
    return labelled + syntax(apply_edits(text, removals)).as_printed()


def _as_a_heading(block: Block) -> Block:
    """Templates show a heading by its colour or a picture, which the copy does not have."""
    is_plain = not (block.heading or block.cells) and block.level is None and block.text[-1] not in ":："
    return replace(block, heading=2) if is_plain and is_a_heading(block.text) else block


def _printed(flow: Flow) -> Iterator[Block]:
    rows: dict[tuple[int, int, float], int] = {}
    tables: dict[tuple[int, int], int] = {}
    said: set[str] = set()
    for text, size, frame, cell in flow.paragraphs():
        is_a_running_head = frame is None and size > 0
        if is_a_running_head and (text in said or PAGE_NUMBER.fullmatch(text)):
            continue
        said.add(text)
        block = replace(_block(text, size), frame=frame)
        if frame and cell:
            table = tables.setdefault((frame.page, cell.table), len(tables) + 1)
            row = rows.setdefault((frame.page, cell.table, cell.top), len(rows) + 1)
            # A tab would be taken for the end of the cell.
            block = replace(block, text=block.text.replace("\t", "  "), cells=(Cell(table, row, cell.column),))
        yield block


def _lines(text: str) -> Iterator[Block]:
    # Only a line that goes on in lower case is surely wrapped: the others may each be a field.
    wraps = [gap for gap in line_breaks(text) if gap.new == " " and _GOES_ON.match(text, gap.end)]
    return (_block(line.strip()) for line in LINE_END.split(apply_changes(text, wraps)))


def _block(line: str, size: float = 1) -> Block:
    if marker := _HEADING.match(line):
        return Block(line[marker.end() :], heading=len(marker[1]))
    if marker := _BULLET.match(line):
        return Block(line[marker.end() :], level=0)
    is_short = len(line) < 60
    return Block(line, heading=2 if size > 1.5 and is_short else 0, bold=size > 1.12 and is_short, size=size)


def _gap(blocks: Sequence[Block], index: int) -> str:
    """Cells that hold several paragraphs are there for layout, and read better one below the other."""
    if not index:
        return ""
    before, here = blocks[index - 1].cells, blocks[index].cells
    if not before or not here or before == here or (before[:-1], before[-1].table) != (here[:-1], here[-1].table):
        return "\n\n"
    if before[-1].row != here[-1].row:
        return "\n" + "\t" * (here[-1].column - 1)
    if index > 1 and blocks[index - 2].cells == before:
        return "\n\n"
    return "\t" * (here[-1].column - before[-1].column)
