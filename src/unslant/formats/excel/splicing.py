"""Writing our cells into a worksheet's XML, and leaving the rest of its bytes alone."""

import re
from collections.abc import Iterator, Sequence
from html import escape

from unslant.formats.excel.sheet import LAST_COLUMN, Sheet
from unslant.formats.tables.additions import Additions
from unslant.formats.tables.grid import Row, column_number, letters
from unslant.text.faults import WordedError
from unslant.text.messages import Message

_LONGEST = 32_767
"""What a cell can hold, in UTF-16 units."""
_CUT = " […]"
COLUMN_WIDTH = 60
_NEEDS_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)|[\x00-\x08\x0b-\x1f\ufffe\uffff]")
_START_TAG = re.compile(rb"""<(?P<prefix>[\w.-]+:|)(?:[^>"']|"[^"]*"|'[^']*')*+>""")
_STYLE = re.compile(rb"""\ss=["']\d+["']""")
_SPANS = re.compile(rb"""\sspans=["'][^"']*["']""")
_SHEET_DATA = re.compile(rb"<([\w.-]+:|)sheetData[\s>]")
_DIMENSION = re.compile(rb"""(dimension\s+ref=["'])([A-Z]+\d+)(?::([A-Z]{1,3})(\d+))?(?=["'])""")
_COLUMN = re.compile(rb"<(?:[\w.-]+:)?col\s([^<>]*?)(?:/>|>\s*</[^<>]*>)")
_BOUND = re.compile(rb"""\b(min|max)=["'](\d{1,9})["']\s*""")
_COLUMNS = re.compile(rb"(?s)<(?:[\w.-]+:)?cols\s*(?:/>|>(.*)</(?:[\w.-]+:)?cols\s*>)")


def splice(xml: bytes, sheet: Sheet, added: Additions, top: int, name: str) -> bytes:
    """`top` is the row of our headings, which take the style of their neighbour."""
    if added.new.stop > LAST_COLUMN + 1:
        cause = Message(
            "sheet {} uses the last column, so there is no room for ours; clear it",
            "工作表 {} 用到了最后一列，无法添加结果。请清空该列。",
        )
        raise WordedError(cause.filled(repr(sheet.title)), name)
    data = _SHEET_DATA.search(xml)
    assert data, "a sheet with cells has sheetData"
    cursor, prefix = data.start(), data[1]
    parts = [_with_columns(xml[:cursor], prefix, added.new, max(sheet.rows))]
    for number in sorted(added.cells, key=lambda row: sheet.offsets[row][0]):
        offsets = sheet.offsets[number]
        parts += xml[cursor : offsets[0]], *_row(xml, offsets, number, added.cells[number], prefix, number == top)
        cursor = offsets[-1]
    return b"".join((*parts, xml[cursor:]))


def _row(xml: bytes, offsets: Sequence[int], number: int, texts: Row, prefix: bytes, is_top: bool) -> Iterator[bytes]:
    columns, starts = offsets[1:-1:2], [*offsets[2:-1:2], offsets[-1]]
    cells = {column: xml[start:end] for column, start, end in zip(columns, starts, starts[1:], strict=False)}
    beside = max((column for column in cells if column < min(texts) and not cells[column].endswith(b"/>")), default=-1)
    for column, text in texts.items():
        tag = _START_TAG.match(cells.get(beside if is_top else column, b""))
        style = _STYLE.search(tag[0]) if tag else None
        cells[column] = _cell(
            f"{letters(column)}{number + 1}", text, style[0].decode() if style else "", prefix.decode()
        )
    # `spans` is a hint at which columns the row uses, and would now be wrong.
    yield _SPANS.sub(b"", xml[offsets[0] : starts[0]])
    yield from (cells[column] for column in sorted(cells))


def _cell(reference: str, text: str, style: str, p: str) -> bytes:
    """An inline string is text whatever it starts with, so it cannot be a formula."""
    if not text:
        return f'<{p}c r="{reference}"{style}/>'.encode()
    content = f'<{p}is><{p}t xml:space="preserve">{escape(as_stored(text), quote=False)}</{p}t></{p}is>'
    return f'<{p}c r="{reference}"{style} t="inlineStr">{content}</{p}c>'.encode()


def as_stored(text: str) -> str:
    """Cut to what a cell holds, and with Excel's escapes for the characters that XML lacks."""
    units = text.encode("utf-16-le", "replace")
    if len(units) > 2 * _LONGEST:
        units = units[: 2 * (_LONGEST - len(_CUT))] + _CUT.encode("utf-16-le")
    return _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", units.decode("utf-16-le", "ignore"))


def _with_columns(head: bytes, prefix: bytes, new: range, last_row: int) -> bytes:
    """What comes before the cells, with our columns inside the sheet's stated size, wide enough and not hidden."""
    if not new:
        return head

    def widened(size: re.Match[bytes]) -> bytes:
        last = max(column_number((size[3] or b"A").decode()), new[-1])
        return b"%b%b:%b%b" % (size[1], size[2], letters(last).encode(), size[4] or b"%d" % (last_row + 1))

    head = _DIMENSION.sub(widened, head, count=1)
    listed = _COLUMNS.search(head)
    ranges = [(new.start + 1, new.stop, b'width="%d" customWidth="1"' % COLUMN_WIDTH)]
    for column in _COLUMN.finditer(listed[1] or b"" if listed else b""):
        bounds, rest = dict(_BOUND.findall(column[1])), _BOUND.sub(b"", column[1])
        first, last = int(bounds.get(b"min", 1)), int(bounds.get(b"max", 1))
        ranges += (first, min(last, new.start), rest), (max(first, new.stop + 1), last, rest)
    entries = (b'<%bcol min="%d" max="%d" %b/>' % (prefix, *one) for one in sorted(ranges) if one[0] <= one[1])
    start, end = listed.span() if listed else (len(head), len(head))
    return head[:start] + b"<%bcols>%b</%bcols>" % (prefix, b"".join(entries), prefix) + head[end:]
