"""The lines of a PDF as paragraphs again, without what typesetting did to the words."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from unslant.formats.document import Place
from unslant.formats.frames import Frame
from unslant.formats.pdf_cells import RuledCell
from unslant.formats.pdf_letters import plain_letters
from unslant.formats.pdf_lines import Line
from unslant.formats.pdf_wrapping import Setting, settings
from unslant.text.lines import Lines
from unslant.text.messages import Message
from unslant.text.view import Change, View
from unslant.text.wrapping import IS_WIDE, LIST_MARKER

_PARAGRAPH = "\n\n"
_STARTS_AN_ITEM = re.compile(rf"{LIST_MARKER}|[^\s,，。:：]{{1,8}}：|[A-Z][\w ]{{1,20}}: ")
_ITEM_IN_LATIN = re.compile(rf"{LIST_MARKER}\s*[A-Za-z]")
_ENDED = re.compile(r"""[.!?。！？…;；:：]["'”’」』)）]*$""")
_LEADS_ON = re.compile(r"(?:[,，、(（“]|\b(?:an?|the|of|to|and|or|in|for|with|by|is|are|was|Mrs?\.|Ms\.|Dr\.))$")
_BROKEN_WORD = re.compile("(?<![A-Za-z-])([A-Za-z-]*[A-Za-z])[-\u00ad\u2010]$")
_BROKEN_ADDRESS = re.compile(
    r"(?a)\w@[\w-]*\n[\w-]*\.\w|\w@[\w-]+\.\n[a-z]|\w\n@[\w-]+\.|\.[a-z]+/(?:\S*[/-])?\n[a-z\d-]+$"
)
_BROKEN_RANGE = re.compile(r"[\d年月] ?[-–—~至]$")
_WORD = re.compile("[A-Za-z]+(?:-[A-Za-z]+)*")
# A hyphen that a compound has of its own looks the same at the end of a line as one that the typesetter added.
_COMPOUND = re.compile(
    r"(?:self|well|non|male|female|good|results|hard(?=-[^w]))-.*|(?:one|two|three|four|right|yes)-(?:man|men|hand)"
    r"|.*-(?:only|made|hours?|days?|weeks?|months?|years?|sized|based|dominated|oriented|driven|looking|minded|owned"
    r"|spoken|skinned|willed|hearted|nosed|getters?|takers?|free|friendly|specific)"
)


class PdfPage(NamedTuple):
    """`fault` says why some or all of its text is missing from `lines`."""

    lines: list[Line]
    fault: Message | None = None


class Paragraph(NamedTuple):
    """`size` is that of its type, with 1 as the usual. Text that was typed into a form has no `frame`."""

    text: str
    size: float
    frame: Frame | None
    cell: RuledCell | None


class _Set(NamedTuple):
    """A line with its place. `column` is where it starts, if it shares its `number` with cells before it."""

    text: str
    page: int
    number: int
    column: int
    line: Line
    setting: Setting
    is_running: bool = False


class Flow:
    """`text` has a blank line between paragraphs, and a tab between cells that stand side by side."""

    def __init__(self, pages: Sequence[PdfPage]) -> None:
        lines = _in_reading_order([list(_numbered(number, page.lines)) for number, page in enumerate(pages, 1)])
        source = "\n".join(line.text for line in lines)
        words = {word.lower() for word in _WORD.findall(source)}
        ends = accumulate(len(line.text) + 1 for line in lines)
        self._joints = [_joint(*pair, end, words) for pair, end in zip(pairwise(lines), ends, strict=False)]
        self._view, self._source, self._lines = View(source, self._joints), Lines(source), lines
        self.text = self._view.text

    def paragraphs(self) -> Iterator[Paragraph]:
        """Each cell of a ruled table has its own."""
        sizes: Counter[int] = Counter()
        for one in self._lines:
            sizes[round(one.line.size)] += len(one.text)
        usual = sizes.most_common(1)[0][0] or 1
        text, lines = "", list[_Set]()
        for one, joint in zip(self._lines, [*self._joints, Change(0, 1, _PARAGRAPH)], strict=True):
            text += one.text[: len(one.text) + 1 - (joint.end - joint.start)]
            lines.append(one)
            if joint.new == _PARAGRAPH or (joint.new == "\t" and one.line.cell):
                yield Paragraph(text, lines[0].line.size / usual, _frame(lines), one.line.cell)
                text, lines = "", []
            else:
                text += joint.new

    def locate(self, offset: int) -> Place:
        index, column = self._position(offset)
        line = self._lines[index - 1]
        return Place(line.number, line.column + column, f"page {line.page}, line {line.number}", {"page": line.page})

    def _position(self, offset: int) -> tuple[int, int]:
        offset = min(offset, len(self.text) - 1)
        return self._source.position(self._view.source_span(offset, offset + 1)[0])


def _numbered(page: int, lines: Sequence[Line]) -> Iterator[_Set]:
    number, column, height = 0, 0, math.nan
    for line, setting in zip(lines, settings(lines), strict=True):
        if not abs(line.height - height) < line.size / 2:
            number, column, height = number + 1, 0, line.height
        text = "\t".join(map(plain_letters, line.text.split("\t")))
        yield _Set(text, page, number, column, line, setting)
        column += len(text) + 1


def _frame(lines: Sequence[_Set]) -> Frame | None:
    """Around as much of a paragraph as stands in its first column."""
    first = lines[0]
    if first.is_running or not first.line.size:
        return None
    shown = [one.line for one in lines if one.page == first.page and one.line.height <= first.line.height + 1]
    left, right = min(line.left for line in shown), max(line.right for line in shown)
    return Frame(first.page, left, -first.line.height - 0.8 * first.line.size, right, -min(one.height for one in shown))


def _in_reading_order(pages: Sequence[list[_Set]]) -> list[_Set]:
    """Running heads and page numbers go last, as they would cut in two a sentence that goes over the page."""

    def pattern(line: _Set) -> str:
        return re.sub(r"\d+", "0", line.text)

    edges = [{one for one in (*page[:2], *page[-2:]) if not one.line.cell} for page in pages]
    counts = Counter(text for edge in edges for text in {pattern(line) for line in edge})
    usual = max(2, len(pages) // 3)
    running = {line for edge in edges for line in edge if counts[pattern(line)] >= usual and not line.setting.full}
    # At the very top it cuts nothing, and may be the title.
    running.difference_update(pages[0][:2])
    lines = [line for page in pages for line in page]
    return [
        *(line for line in lines if line not in running),
        *(
            line._replace(setting=line.setting._replace(close=False), is_running=True)
            for line in lines
            if line in running
        ),
    ]


def _joint(above: _Set, below: _Set, end: int, words: set[str]) -> Change:
    """What stands for the line break that ends at `end`."""
    tail, setting, cell, next_cell = above.text[-40:], above.setting, above.line.cell, below.line.cell
    if cell != next_cell:
        is_one_row = (
            cell and next_cell and (above.page, cell.table, cell.top) == (below.page, next_cell.table, next_cell.top)
        )
        return Change(end - 1, end, "\t" if is_one_row else _PARAGRAPH)
    if setting.ends_a_cell:
        return Change(end - 1, end, "\t")
    if _BROKEN_ADDRESS.search(f"{tail}\n{below.text[:60]}"):
        return Change(end - 1, end, "")
    if (broken := _BROKEN_WORD.search(tail)) and (rest := _WORD.match(below.text)) and (setting.close or setting.full):
        keep = not tail.endswith("\u00ad") and _is_compound(broken[1], rest[0], words)
        return Change(end - 2, end, "-" if keep else "")
    if _BROKEN_RANGE.search(tail) and below.text[0].isalnum() and setting.close:
        return Change(end - 1, end, " " * tail[-2].isspace())
    if not _wraps(above, below):
        return Change(end - 1, end, _PARAGRAPH)
    is_tight = IS_WIDE.match(tail[-1]) and IS_WIDE.match(below.text)
    return Change(end - 1, end, "" if is_tight or setting.breaks_a_word else " ")


def _wraps(above: _Set, below: _Set) -> bool:
    tail, full, close = above.text[-40:], above.setting.full, above.setting.close
    is_same_type = abs(above.line.size - below.line.size) <= 0.06 * above.line.size
    if not is_same_type or _STARTS_AN_ITEM.match(below.text[:30]) or below.page > above.page + 1:
        return False
    if "\t" in below.text and not above.line.cell:
        return False
    if _LEADS_ON.search(tail):
        return close or full
    if below.text[0].islower() and not _ENDED.search(tail):
        return full or (close and not re.match(r"\S+[@.]\S", below.text[:60]))
    # An item often has no full stop, so a capital after it more likely starts something new, unless it is indented.
    is_indented = below.line.left > above.line.left + 0.3 * above.line.size
    follows_an_item = below.text[0].isupper() and _ITEM_IN_LATIN.match(above.text) and not is_indented
    return close and full and not follows_an_item


def _is_compound(head: str, rest: str, words: set[str]) -> bool:
    """The document's own spelling elsewhere decides first."""
    joined, hyphenated = (head + rest).lower(), f"{head}-{rest}".lower()
    if joined in words or hyphenated in words:
        return hyphenated in words
    return "-" in joined or (rest[0].isupper() and not head.isupper()) or bool(_COMPOUND.fullmatch(hyphenated))
