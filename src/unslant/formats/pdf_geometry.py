"""Where a page's text and ruled lines stand. pypdf gives the text, but not where a piece of it ends.

pdfminer.six would tell, but its layout analysis reads a table by column, which parts each value from its label and each
job from its dates.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple

from pypdf import PageObject, mult
from pypdf.generic import ArrayObject, ContentStream, IndirectObject, NameObject

from unslant.text.wrapping import half_widths

Matrix = list[float]

_IDENTITY = [1.0, 0.0, 0.0, 1.0, 0.0, 0.0]
_SHOWS_TEXT = (b"Tj", b"TJ", b"'", b'"')
_MOVES_THE_PEN = (b"BT", b"Td", b"TD", b"Tm", b"T*", b"'", b'"')
_SPACINGS = {b"Tc": "letter_spacing", b"Tw": "word_spacing", b"Tz": "scale"}
_STROKES = (b"S", b"s", b"B", b"B*", b"b", b"b*")
_FILLS = (b"f", b"F", b"f*")
_THICKEST_RULE = 3.0
_LONG_MOVE = 700
"""In thousandths of the type size."""


class Run(NamedTuple):
    """A piece of text on one baseline, in points. Where a font gives no widths, `right` may be out by `doubt`."""

    text: str
    left: float
    right: float
    height: float
    size: float
    doubt: float = 0


class Rule(NamedTuple):
    """An upright line stands at x = `at`, and a level one at y = `at`."""

    is_upright: bool
    at: float
    start: float
    end: float


@dataclass(frozen=True, slots=True)
class _State:
    """The part of the graphics state that pypdf keeps to itself. `outer` places the drawing that is being read."""

    resources: Any
    outer: Matrix
    letter_spacing: float = 0
    word_spacing: float = 0
    scale: float = 100


class _Shown(NamedTuple):
    """`parts` are strings of codes and moves between them. It `goes_on` where the text before it ended."""

    parts: Sequence[Any]
    matrix: Matrix
    goes_on: bool
    state: _State


def hand_over_text_in_pieces(page: PageObject) -> None:
    """pypdf reports a whole line at once, across cells, unless the matrix changes. So it is changed to itself."""
    if page.get_contents() is None:
        return
    contents = ContentStream(page["/Contents"], page.pdf, "bytes")
    operations: list[tuple[Any, bytes]] = []
    for operands, operator in contents.operations:
        if operator == b"TJ" and operands and isinstance(parts := operands[0], list):
            cuts = [
                index for index, part in enumerate(parts) if isinstance(part, int | float) and abs(part) > _LONG_MOVE
            ]
            for start, end in pairwise([0, *cuts, len(parts)]):
                operations += ([ArrayObject(parts[start:end])], operator), (_IDENTITY, b"cm")
        else:
            operations += [(operands, operator)] + [(_IDENTITY, b"cm")] * (operator in _SHOWS_TEXT)
    contents.operations = operations
    page[NameObject("/Contents")] = contents


class Pen:
    """Follows a page's operations as pypdf visits them."""

    def __init__(self, page: PageObject) -> None:
        self.rules: list[Rule] = []
        self._state = _State(page.get("/Resources"), _IDENTITY)
        self._saved: list[_State] = []
        self._callers: list[tuple[_State, list[_State]]] = []
        self._shown: list[_Shown] = []
        self._paths: list[list[tuple[float, float]]] = []
        self._has_moved, self._advance = True, 0.0
        self._widths: dict[int, _Widths] = {}

    def before(self, operator: bytes, operands: Any, matrix: Matrix) -> None:
        if operator == b"Do":
            self._callers.append((self._state, self._saved))
            form = _entry(_entry(self._state.resources, "/XObject"), operands[0] if operands else "")
            own = _numbers(_entry(form, "/Matrix"), 6) or _IDENTITY
            outer = mult(mult(own, matrix), self._state.outer)
            self._state, self._saved = replace(self._state, resources=_entry(form, "/Resources"), outer=outer), []

    def after(self, operator: bytes, operands: Any, matrix: Matrix, text_matrix: Matrix) -> None:
        self._has_moved |= operator in _MOVES_THE_PEN
        if operator in _SHOWS_TEXT and operands:
            parts = operands[-1] if isinstance(operands[-1], list) else operands[-1:]
            placed = mult(mult(text_matrix, matrix), self._state.outer)
            self._shown.append(_Shown(parts, placed, not self._has_moved, self._state))
            self._has_moved = False
        elif operator in _SPACINGS and (values := _numbers(operands, 1)):
            self._state = replace(self._state, **{_SPACINGS[operator]: values[0]})  # type: ignore[arg-type]
        elif operator == b"q":
            self._saved.append(self._state)
        elif operator == b"Q" and self._saved:
            self._state = self._saved.pop()
        elif operator == b"Do":
            self._state, self._saved = self._callers.pop()
        elif operator in (b"m", b"l", b"re"):
            self._draw(operator, operands, mult(matrix, self._state.outer))
        elif operator in (b"c", b"v", b"y"):
            self._draw(b"m", operands[-2:], mult(matrix, self._state.outer))
        elif operator in (*_STROKES, *_FILLS, b"n"):
            for path in self._paths if operator != b"n" else ():
                self.rules += _rules_of(path, is_stroked=operator in _STROKES)
            self._paths = []

    def place(self, text: str, font: Any, size: float) -> Run | None:
        """`text` is what pypdf made of all that was shown since the last call."""
        shown, self._shown = self._shown, []
        if id(font) not in self._widths:
            self._widths[id(font)] = _Widths(font)
        widths, edges = self._widths[id(font)], list[float]()
        codes = sum(len(part) for one in shown for part in one.parts if isinstance(part, bytes))
        guess = half_widths(text) / 2 / max(codes, 1)
        height = scale = 0.0
        for one in shown:
            a, b, c, d, x, y = one.matrix
            # Measured along the line, so that a turned page reads as an upright one.
            length = math.hypot(a, b) or 1
            origin, height, scale = (x * a + y * b) / length, (y * a - x * b) / length, math.hypot(c, d)
            self._advance *= one.goes_on
            for part in one.parts:
                if isinstance(part, bytes):
                    edges.append(origin + self._advance * length)
                    self._advance += widths.of(part, size, one.state, guess) * one.state.scale / 100
                    edges.append(origin + self._advance * length)
                elif isinstance(part, int | float):
                    self._advance -= part / 1000 * size * one.state.scale / 100
        if not edges:
            return None
        left, right = min(edges), max(edges)
        return Run(text, left, right, height, abs(size) * scale, 0 if widths.are_known else (right - left) / 3)

    def _draw(self, operator: bytes, operands: Any, matrix: Matrix) -> None:
        if not (values := _numbers(operands, 4 if operator == b"re" else 2)):
            return
        x, y, width, height = (*values, 0, 0)[:4]
        corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)]
        if operator != b"l" or not self._paths:
            self._paths.append([])
        a, b, c, d, e, f = matrix
        self._paths[-1] += ((x * a + y * c + e, x * b + y * d + f) for x, y in corners[: 5 if values[2:] else 1])


def _rules_of(path: list[tuple[float, float]], *, is_stroked: bool) -> Iterator[Rule]:
    """Word draws a table's lines as thin, filled boxes."""
    xs, ys = [x for x, _ in path], [y for _, y in path]
    for (x, y), (next_x, next_y) in pairwise(path if is_stroked else [(min(xs), min(ys)), (max(xs), max(ys))]):
        width, height = abs(next_x - x), abs(next_y - y)
        if width < _THICKEST_RULE < height:
            yield Rule(True, (x + next_x) / 2, min(y, next_y), max(y, next_y))
        elif height < _THICKEST_RULE < width:
            yield Rule(False, (y + next_y) / 2, min(x, next_x), max(x, next_x))


class _Widths:
    """A font's table of widths. The standard fonts need none, and one whose codes need decoding is passed over."""

    def __init__(self, font: Any) -> None:
        self._font = font  # Keeps its id from being given to another.
        self._table: dict[int, float] = {}
        self._ranges: list[list[float]] = []
        self._is_composite = _entry(font, "/Encoding") == "/Identity-H"
        self._unit = (_numbers(_entry(font, "/FontMatrix"), 6) or [0.001])[0]
        descendants = _listed(_entry(font, "/DescendantFonts"))
        holder = descendants[0] if descendants and self._is_composite else font
        self._usual = (_numbers([_entry(holder, "/DW")], 1) or [1000 if self._is_composite else 500])[0]
        items = _listed(_entry(holder, "/W")) or [_entry(font, "/FirstChar"), _entry(font, "/Widths")]
        index = 0
        while index + 1 < len(items) and isinstance(first := items[index], int | float):
            if isinstance(widths := items[index + 1], list):
                self._table.update(enumerate(_numbers(widths, len(widths)), int(first)))
            elif span := _numbers(items[index : index + 3], 3):
                self._ranges.append(span)
            index += 2 if isinstance(widths, list) else 3
        self.are_known = self._is_composite or bool(self._table)

    def of(self, codes: bytes, size: float, state: _State, guess: float) -> float:
        """`guess` is a byte's share of the type size, for a font with no table."""
        if not self.are_known:
            return len(codes) * guess * size
        pairs = zip(codes[::2], codes[1::2], strict=False)
        glyphs = [high << 8 | low for high, low in pairs] if self._is_composite else list(codes)
        for glyph in set(glyphs) - self._table.keys():
            widths = (width for first, last, width in self._ranges if first <= glyph <= last)
            self._table[glyph] = next(widths, self._usual)
        spacing = len(glyphs) * state.letter_spacing + (not self._is_composite) * codes.count(32) * state.word_spacing
        return sum(map(self._table.__getitem__, glyphs)) * self._unit * size + spacing


def _entry(dictionary: Any, key: Any) -> Any:
    dictionary = None if dictionary is None else dictionary.get_object()
    return dictionary[key] if isinstance(dictionary, dict) and isinstance(key, str) and key in dictionary else None


def _listed(array: Any) -> list[Any]:
    items = array if isinstance(array, list) else []
    return [item.get_object() if isinstance(item, IndirectObject) else item for item in items]


def _numbers(array: Any, count: int) -> list[float]:
    """Empty if the file has anything else there."""
    numbers = [float(item) for item in _listed(array) if isinstance(item, int | float)]
    return numbers if len(numbers) == count else []
