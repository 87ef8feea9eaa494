"""Which line breaks only wrap a paragraph, and which end a heading, an item or a passage."""

import re
from collections.abc import Iterator

from unslant.text.view import Change

WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff01-\uff60\U00020000-\U0002fa1f"
IS_WIDE = re.compile(f"[{WIDE}“”]")
LIST_MARKER = (
    r"(?:[-*+–—>]+(?=\s)|[•·●▪◦■◆★①-⑳]|[(（]?(?:\d{1,2}|[一二三四五六七八九十]{1,2})(?:[、)）]|[.．](?!\d))"
    r"|(?:\(?[a-z]|\((?:[A-Z]|[ivx]{2,4}))\)(?=\s))"
)

_LINE = re.compile(r"[^\s](?:[^\r\n\x0b\x0c\x85\u2028\u2029]*[^\s])?")
_ONE_BREAK = re.compile(r"[ \t]*(?:\r\n|\r|\n)[ \t]*")
_STARTS_AN_ITEM = re.compile(rf"{LIST_MARKER}|#|[^\s,，。:：]{{1,8}}：|[A-Z][\w ]{{1,20}}: ")
_ENDS_A_SENTENCE = re.compile(r"""[.!?。！？…;；:：]["'”’」』)）]*$""")
_LEADS_ON = re.compile(
    r"(?:[,，、(（“]|\b(?:an?|the|of|to|and|or|in|on|for|with|by|that|is|are|was|Mrs?\.|Ms\.|Dr\.))$"
)
_WIDEST_WRAP = 140


def half_widths(text: str) -> int:
    """A Chinese character is as wide as two letters."""
    return len(text) + len(IS_WIDE.findall(text))


def line_breaks(text: str) -> Iterator[Change]:
    """The white space around each line: a newline where a paragraph ends, else a space, or nothing in Chinese."""
    block: list[re.Match[str]] = []
    for line in _LINE.finditer(text):
        if block and not _ONE_BREAK.fullmatch(text, block[-1].end(), line.start()):
            yield from _breaks_in(block)
            yield Change(block[-1].end(), line.start(), "\n")
            block = []
        block.append(line)
    yield from _breaks_in(block)


def _breaks_in(block: list[re.Match[str]]) -> Iterator[Change]:
    if len(block) < 2:
        return
    lines = [line[0] for line in block]
    widths = [len(line) + len(IS_WIDE.findall(line, 0, _WIDEST_WRAP)) for line in lines]
    ended = [_ENDS_A_SENTENCE.search(line[-6:]) is not None for line in lines]
    gaps = range(len(lines) - 1)
    full = [_is_full(lines, widths, index) for index in gaps]
    wraps = [_wraps(lines, widths, ended, full, index) for index in gaps]
    for index in gaps:
        # A sentence can end just where its line does, and the paragraph still goes on.
        by_chance = ended[index] and full[index] and any(wraps[max(index - 2, 0) : index + 3])
        if (wraps[index] or by_chance) and not _STARTS_AN_ITEM.match(lines[index + 1]):
            stand_in = joint(lines[index], lines[index + 1])
        else:
            stand_in = "\n"
        yield Change(block[index].end(), block[index + 1].start(), stand_in)


def joint(line: str, following: str) -> str:
    """What joins two lines of one paragraph."""
    return "" if IS_WIDE.match(line[-1:]) and IS_WIDE.match(following) else " "


def _is_full(lines: list[str], widths: list[int], index: int) -> bool:
    margin = max(widths[max(index - 3, 0) : index + 4])
    next_word = re.match(r"[!-~]*", lines[index + 1][:30])
    return margin <= _WIDEST_WRAP and widths[index] + (next_word.end() if next_word else 0) >= 0.75 * margin


def _wraps(lines: list[str], widths: list[int], ended: list[bool], full: list[bool], index: int) -> bool:
    if _LEADS_ON.search(lines[index][-8:]):
        return True
    if ended[index]:
        return False
    if lines[index + 1][0].islower():
        return True
    # Lists and headings have no full stop, so one further on is the sign of running prose.
    narrowest = 12 if IS_WIDE.match(lines[index][-1]) else 50
    return full[index] and widths[index] >= narrowest and any(ended[index + 1 : index + 12])
