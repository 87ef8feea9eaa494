"""New paragraphs as tracked changes. A paragraph's look is held by its end mark, which is tracked like a letter."""

from collections.abc import Callable, Sequence
from copy import deepcopy

from unslant.formats.word.markup import Element, add, find, kind, make
from unslant.formats.word.runs import parent_of
from unslant.formats.word.story import Paragraph
from unslant.formats.word.walker import next_paragraph

Sign = Callable[[Element, str], Element]

_AFTER_THE_LOOK = ("rPr", "sectPr", "pPrChange")


def track_mark(paragraph: Element, revision: Element) -> None:
    """`revision` is an empty insertion or deletion."""
    properties = _properties(paragraph)
    if (mark := find(properties, "rPr")) is None:
        # The schema fixes the order of both sets of children, and Word holds files to it.
        place = sum(kind(child) not in _AFTER_THE_LOOK for child in properties)
        properties.insert(place, mark := make(paragraph, "rPr"))
    mark.insert(find(mark, "ins") is not None, revision)


def new_paragraph(content: Element, model: Element | None) -> Element:
    """It looks like `model`, but ends no section and takes over no earlier revision."""
    paragraph = make(content, "p")
    _properties(paragraph).extend(_look(model))
    paragraph.append(content)
    return paragraph


def split_after(last: Element, sign: Sign) -> None:
    """End a paragraph after this child. Its own mark stays with the second half."""
    paragraph = parent_of(last)
    children = [child for child in list(paragraph)[: paragraph.index(last) + 1] if kind(child) != "pPr"]
    first_half = new_paragraph(children[0], paragraph)
    first_half.extend(children[1:])
    track_mark(first_half, sign(paragraph, "ins"))
    paragraph.addprevious(first_half)


def put_between(before: Paragraph | None, after: Paragraph | None, new: Sequence[Element], sign: Sign) -> None:
    """Outside any table or control that only one of the two neighbours lies in."""
    if after and (before is None or before.pieces[-1].locked):
        following = _outermost(after.element, before)
        for paragraph in new:
            following.addprevious(paragraph)
    else:
        assert before is not None
        previous = _outermost(before.element, after)
        ends_section = find(previous, "pPr", "sectPr") is not None
        is_last = kind(previous) == "p" and (ends_section or next_paragraph(previous) is None)
        for paragraph in reversed(new):
            previous.addnext(paragraph)
        if is_last:
            # Rejecting cannot remove the last mark of a cell or section, so the new mark is the one before the text.
            _hand_on_mark(previous, new[-1], sign)
            new = [previous, *new[:-1]]
    for paragraph in new:
        track_mark(paragraph, sign(paragraph, "ins"))


def _hand_on_mark(giver: Element, taker: Element, sign: Sign) -> None:
    given, taken = _properties(giver), _properties(taker)
    old_look, new_look = _look(giver), _look(taker)
    taken.extend([child for child in given if kind(child) in ("rPr", "sectPr")])
    if _outline(old_look) != _outline(new_look):
        taken.append(change := sign(taker, "pPrChange"))
        add(change, "pPr").extend(old_look)


def _outermost(paragraph: Element, neighbour: Paragraph | None) -> Element:
    shared = set() if neighbour is None else set(neighbour.element.iterancestors())
    found = paragraph
    for ancestor in paragraph.iterancestors():
        if ancestor in shared or kind(ancestor) == "txbxContent":
            break
        # A control can also be wrapped around a row or a cell, and no paragraph may stand beside that one.
        if kind(ancestor) in ("tbl", "sdt") and kind(parent_of(ancestor)) not in ("tbl", "tr"):
            found = ancestor
    return found


def _properties(paragraph: Element) -> Element:
    if (properties := find(paragraph, "pPr")) is None:
        paragraph.insert(0, properties := make(paragraph, "pPr"))
    return properties


def _look(paragraph: Element | None) -> list[Element]:
    properties = find(paragraph, "pPr")
    return [] if properties is None else [deepcopy(child) for child in properties if kind(child) not in _AFTER_THE_LOOK]


def _outline(look: Sequence[Element]) -> list[object]:
    return [(inner.tag, inner.items()) for child in look for inner in child.iter()]
