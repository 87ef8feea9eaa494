"""Roughly where Word puts a floating text box. The file lists boxes in the order that they were drawn."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from unslant.formats.frames import Frame
from unslant.formats.word.markup import Element, attribute, find, kind

_EMU, _TWIPS = 12700, 20
_POINTS_IN = {"pt": 1, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "px": 0.75, "": 1}
_ALIGNMENTS = {"center": 0.5, "right": 1, "bottom": 1, "outside": 1}
_LINE = 1.3
"""A line's height, in type sizes."""


class _Extent(NamedTuple):
    """Along one axis."""

    start: float
    length: float


class Positions:
    def __init__(self, body: Element) -> None:
        section = find(body, "sectPr")
        size, margins = find(section, "pgSz"), find(section, "pgMar")
        width, height = _twips(size, "w", 595), _twips(size, "h", 842)
        left, top = _twips(margins, "left", 72), _twips(margins, "top", 72)
        self._page = _Extent(0, width), _Extent(0, height)
        self._text = (
            _Extent(left, width - left - _twips(margins, "right", 72)),
            _Extent(top, height - top - _twips(margins, "bottom", 72)),
        )
        grid = find(section, "docGrid")
        self._pitch = _twips(grid, "linePitch", 0) if attribute(grid, "type") not in (None, "default") else 0
        self._hosts = dict(self._flow(body))

    def frame(self, inside: Element) -> Frame | None:
        """That of the box which holds this element, unless it stands in a line, a table or another box."""
        shapes = list(inside.iterancestors())
        index = next((index for index, shape in enumerate(shapes) if kind(shape) == "p"), None)
        if index is None or shapes[index] not in self._hosts:
            return None
        page, host_top = self._hosts[shapes[index]]
        across, down = (self._extent(shapes[:index], axis, host_top) for axis in (0, 1))
        if across is None or down is None:
            return None
        return Frame(page, across.start, down.start, sum(across), sum(down))

    def _flow(self, body: Element) -> Iterator[tuple[Element, tuple[int, float]]]:
        """The page and top of each paragraph. Templates reach their next page with empty ones."""
        page, used = 1, 0.0
        for element in body.iter("{*}p", "{*}tr"):
            if any(kind(outer) in ("p", "tr") for outer in element.iterancestors()):
                continue
            marks = [mark for run in element if kind(run) == "r" for mark in run]
            height = self._height(element, marks)
            is_new_page = find(element, "pPr", "pageBreakBefore") is not None
            is_new_page |= any(kind(mark) == "lastRenderedPageBreak" for mark in marks)
            if used and (is_new_page or used + height > self._text[1].length):
                page, used = page + 1, 0.0
            yield element, (page, self._text[1].start + used)
            used += height
            section = find(element, "pPr", "sectPr")
            ends_a_page = section is not None and attribute(find(section, "type")) != "continuous"
            if ends_a_page or any(kind(mark) == "br" and attribute(mark, "type") == "page" for mark in marks):
                page, used = page + 1, 0.0

    def _height(self, element: Element, marks: list[Element]) -> float:
        size = _number(attribute(find(element, "pPr", "rPr", "sz")), 21) / 2
        spacing = find(element, "pPr", "spacing")
        if attribute(spacing, "lineRule") == "exact":
            line = _twips(spacing, "line", size)
        else:
            line = math.ceil(size * _LINE / self._pitch) * self._pitch if self._pitch > 0 else size * _LINE
            line *= _number(attribute(spacing, "line"), 240) / 240 if attribute(spacing, "lineRule") == "auto" else 1
        width = sum(len((mark.text or "").encode()) for mark in marks if kind(mark) == "t") * size * 0.4
        lines = 1 + width // max(self._text[0].length, 1) + sum(kind(mark) == "br" for mark in marks)
        own = max(lines * line, _twips(find(element, "trPr", "trHeight"), "val", 0))
        return own + _twips(spacing, "before", 0) + _twips(spacing, "after", 0)

    def _extent(self, shapes: list[Element], axis: int, host_top: float) -> _Extent | None:
        """From the box out through its groups, each of which has units of its own."""
        extent: _Extent | None = None
        for shape in shapes:
            name = kind(shape)
            if name == ":anchor":
                return self._anchored(shape, extent, axis, host_top)
            own, units = _in_vml(shape, axis) if shape.get("style") else _in_drawingml(shape, axis)
            if own and extent and units:
                scale = own.length / (units.length or 1)
                extent = _Extent(own.start + (extent.start - units.start) * scale, extent.length * scale)
            elif own and not extent:
                extent = own
            if own and name == ":wgp" and extent:
                extent = extent._replace(start=extent.start - own.start)
            if extent and kind(_parent(shape)) == "pict" and _style(shape).get("position") == "absolute":
                base = _style(shape).get(f"mso-position-{('horizontal', 'vertical')[axis]}-relative", "text")
                return extent._replace(start=extent.start + self._base(base, axis, host_top).start)
            if name == ":wsp" and kind(_parent(shape)) == ":graphicData":
                extent = None
        return None

    def _anchored(self, anchor: Element, inner: _Extent | None, axis: int, host_top: float) -> _Extent:
        position, size = find(anchor, (":positionH", ":positionV")[axis]), find(anchor, ":extent")
        length = _number(_get(size, ("cx", "cy")[axis])) / _EMU
        base = self._base(_get(position, "relativeFrom") or "", axis, host_top)
        offset, alignment = find(position, ":posOffset"), find(position, ":align")
        start = base.start + _number(None if offset is None else offset.text) / _EMU
        start += (base.length - length) * _ALIGNMENTS.get("" if alignment is None else alignment.text or "", 0)
        return _Extent(start + inner.start / _EMU, inner.length / _EMU) if inner else _Extent(start, length)

    def _base(self, name: str, axis: int, host_top: float) -> _Extent:
        if name in ("page", "leftMargin", "topMargin"):
            return self._page[axis]
        if name in ("rightMargin", "bottomMargin"):
            return _Extent(sum(self._text[axis]), 0)
        return _Extent(host_top, 0) if axis and name != "margin" else self._text[axis]


def _in_drawingml(shape: Element, axis: int) -> tuple[_Extent | None, _Extent | None]:
    """A shape's extent, and for a group, the same in the units of its members."""
    transform = find(shape, ":spPr" if kind(shape) == ":wsp" else ":grpSpPr", ":xfrm")

    def read(offset: str, size: str) -> _Extent | None:
        length = _get(find(transform, size), ("cx", "cy")[axis])
        return _Extent(_number(_get(find(transform, offset), "xy"[axis])), _number(length)) if length else None

    return read(":off", ":ext"), read(":chOff", ":chExt")


def _in_vml(shape: Element, axis: int) -> tuple[_Extent | None, _Extent | None]:
    """The same, as files from before Word 2010 give it."""
    style, side = _style(shape), ("left", "top")[axis]
    if not (length := style.get(("width", "height")[axis])):
        return None, None
    own = _Extent(_length(style.get(side, "")) + _length(style.get(f"margin-{side}", "")), _length(length))
    start, size = (_number(f"{shape.get(name, '')},".split(",")[axis]) for name in ("coordorigin", "coordsize"))
    return own, _Extent(start, size) if kind(shape) == ":group" else None


def _style(shape: Element) -> dict[str, str]:
    return dict(re.findall(r"([\w-]+)\s*:\s*([^;]*)", shape.get("style", "")))


def _length(text: str) -> float:
    found = re.fullmatch(r"(-?[\d.]+)([a-z]*)", text.strip())
    return _number(found[1]) * _POINTS_IN.get(found[2], 1) if found else 0


def _parent(element: Element) -> Element:
    return element if (parent := element.getparent()) is None else parent


def _get(element: Element | None, name: str) -> str | None:
    return None if element is None else element.get(name)


def _twips(element: Element | None, name: str, default: float) -> float:
    return _number(attribute(element, name), default * _TWIPS) / _TWIPS


def _number(text: str | None, default: float = 0) -> float:
    return float(text) if text and re.fullmatch(r"-?[0-9]{0,12}\.?[0-9]{1,12}", text) else default
