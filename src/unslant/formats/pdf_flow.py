"""The lines of a PDF as paragraphs again, without what typesetting did to the words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from statistics import median_low
from typing import NamedTuple

from unslant.formats.document import Place
from unslant.formats.pdf_letters import plain_letters
from unslant.text.lines import Lines
from unslant.text.view import Change, View
from unslant.text.wrapping import LIST_MARKER, WIDE

_PARAGRAPH = "\n\n"
_ACROSS_A_PAGE = 600
"""In letters times their size in points."""
_IS_WIDE = re.compile(f"[{WIDE}“”]")
_STARTS_AN_ITEM = re.compile(rf"{LIST_MARKER}|[^\s,，。:：]{{1,8}}：|[A-Z][\w ]{{1,20}}: ")
_ITEM_IN_LATIN = re.compile(rf"{LIST_MARKER}\s*[A-Za-z]")
_ENDED = re.compile(r"""[.!?。！？…;；:：]["'”’」』)）]*$""")
_LEADS_ON = re.compile(r"(?:[,，、(（“]|\b(?:an?|the|of|to|and|or|in|for|with|by|is|are|was|Mrs?\.|Ms\.|Dr\.))$")
_BROKEN_WORD = re.compile("(?<![A-Za-z-])([A-Za-z-]*[A-Za-z])[-\u00ad\u2010]$")
_BROKEN_ADDRESS = re.compile(
    r"(?a)\w@[\w-]*\n[\w-]*\.\w|\w@[\w-]+\.\n[a-z]|\w\n@[\w-]+\.|\.[a-z]+/(?:\S*[/-])?\n[a-z\d-]+$"
)
_WORD = re.compile("[A-Za-z]+(?:-[A-Za-z]+)*")
# A hyphen that a compound has of its own looks the same at the end of a line as one that the typesetter added.
_COMPOUND = re.compile(
    r"(?:self|well|non|male|female|good|results|hard(?=-[^w]))-.*|(?:one|two|three|four|right|yes)-(?:man|men|hand)"
    r"|.*-(?:only|made|hours?|days?|weeks?|months?|years?|sized|based|dominated|oriented|driven|looking|minded|owned"
    r"|spoken|skinned|willed|hearted|nosed|getters?|takers?|free|friendly|specific)"
)


class Line(NamedTuple):
    text: str
    height: float
    size: float


class Page(NamedTuple):
    """`fault` says why some or all of its text is missing from `lines`."""

    lines: list[Line]
    fault: str = ""


class _Set(NamedTuple):
    """A line with its place, and whether it reaches the margin and has the next one close below it."""

    text: str
    page: int
    number: int
    size: float
    full: bool
    close: bool


class Flow:
    """`text` has a blank line between paragraphs. `sizes` has their type sizes by offset, with 1 as the usual."""

    def __init__(self, pages: Sequence[Page]) -> None:
        lines = _in_reading_order([list(_measured(number, page.lines)) for number, page in enumerate(pages, 1)])
        source = "\n".join(line.text for line in lines)
        words = {word.lower() for word in _WORD.findall(source)}
        ends = accumulate(len(line.text) + 1 for line in lines)
        joints = [_joint(*pair, end, words) for pair, end in zip(pairwise(lines), ends, strict=False)]
        self._view, self._source = View(source, joints), Lines(source)
        self._places = [(line.page, line.number) for line in lines]
        self.text = self._view.text
        sizes: Counter[int] = Counter()
        for line in lines:
            sizes[round(line.size)] += len(line.text)
        usual = sizes.most_common(1)[0][0] or 1
        starts = (found.start() for found in re.finditer("[^\n]+", self.text))
        self.sizes = {start: lines[self._position(start)[0] - 1].size / usual for start in starts}

    def locate(self, offset: int) -> Place:
        index, column = self._position(offset)
        page, line = self._places[index - 1]
        return Place(line, column, f"page {page}, line {line}", {"page": page})

    def _position(self, offset: int) -> tuple[int, int]:
        offset = min(offset, len(self.text) - 1)
        return self._source.position(self._view.source_span(offset, offset + 1)[0])


def _measured(page: int, lines: Sequence[Line]) -> Iterator[_Set]:
    texts = [plain_letters(line.text) for line in lines]
    widths = [(len(t) + len(_IS_WIDE.findall(t))) * line.size for t, line in zip(texts, lines, strict=True)]
    drops = [above.height - below.height for above, below in pairwise(lines)]
    for index, (text, line) in enumerate(zip(texts, lines, strict=True)):
        near = slice(max(index - 6, 0), index + 7)
        following = _WORD.match(texts[index + 1]) if index + 1 < len(texts) else None
        width = widths[index] + (len(following[0]) * line.size if following else 0)
        margin = 0.85 * max(widths[near])
        # Among a few short lines, the longest says nothing about where the margin is.
        has_margin = margin >= _ACROSS_A_PAGE or sum(other >= margin for other in widths[near]) >= 3
        full = has_margin and width >= margin and widths[index] >= 24 * line.size > 0
        downward = sorted(drop for drop in drops[near] if drop > 0.8 * line.size)
        spacing = median_low(downward[:3]) if downward else 0
        # The last line of a column or page has no line below it, and may well go on in the next.
        close = index == len(drops) or drops[index] <= 1.2 * spacing
        yield _Set(text, page, index + 1, line.size, full, close)


def _in_reading_order(pages: Sequence[list[_Set]]) -> list[_Set]:
    """Running heads and page numbers go last, as they would cut in two a sentence that goes over the page."""

    def pattern(line: _Set) -> str:
        return re.sub(r"\d+", "0", line.text)

    edges = [{*page[:2], *page[-2:]} for page in pages]
    counts = Counter(text for edge in edges for text in {pattern(line) for line in edge})
    usual = max(2, len(pages) // 3)
    running = {line for edge in edges for line in edge if counts[pattern(line)] >= usual and not line.full}
    # At the very top it cuts nothing, and may be the title.
    running.difference_update(pages[0][:2])
    lines = [line for page in pages for line in page]
    return [
        *(line for line in lines if line not in running),
        *(line._replace(close=False) for line in lines if line in running),
    ]


def _joint(above: _Set, below: _Set, end: int, words: set[str]) -> Change:
    """What stands for the line break that ends at `end`."""
    tail, same_type = above.text[-40:], abs(above.size - below.size) <= 0.06 * above.size
    if _BROKEN_ADDRESS.search(f"{tail}\n{below.text[:60]}"):
        return Change(end - 1, end, "")
    if (broken := _BROKEN_WORD.search(tail)) and (rest := _WORD.match(below.text)) and (above.close or above.full):
        keep = not tail.endswith("\u00ad") and _is_compound(broken[1], rest[0], words)
        return Change(end - 2, end, "-" if keep else "")
    if not same_type or _STARTS_AN_ITEM.match(below.text[:30]) or below.page > above.page + 1:
        wraps = False
    elif _LEADS_ON.search(tail):
        wraps = above.close or above.full
    elif below.text[0].islower() and not _ENDED.search(tail):
        wraps = above.full or (above.close and not re.match(r"\S+[@.]\S", below.text[:60]))
    else:
        # An item often has no full stop, so a capital after it more likely starts something new.
        wraps = above.close and above.full and not (below.text[0].isupper() and _ITEM_IN_LATIN.match(above.text))
    tight = _IS_WIDE.match(tail[-1]) and _IS_WIDE.match(below.text)
    return Change(end - 1, end, ("" if tight else " ") if wraps else _PARAGRAPH)


def _is_compound(head: str, rest: str, words: set[str]) -> bool:
    """The document's own spelling elsewhere decides first."""
    joined, hyphenated = (head + rest).lower(), f"{head}-{rest}".lower()
    if joined in words or hyphenated in words:
        return hyphenated in words
    return "-" in joined or (rest[0].isupper() and not head.isupper()) or bool(_COMPOUND.fullmatch(hyphenated))
