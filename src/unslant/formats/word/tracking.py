"""Edits as tracked changes, and the marks that anchor comments."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from copy import deepcopy
from datetime import UTC, datetime
from typing import NamedTuple

from unslant.formats.word.markup import Element, add, find, kind, make, qualified, write_text
from unslant.formats.word.runs import Atom, cut, lift_out
from unslant.formats.word.spread import spread
from unslant.formats.word.story import Paragraph, Story
from unslant.formats.word.walker import next_paragraph
from unslant.results import Edit
from unslant.text.view import Change

AUTHOR = "unslant"
_TOKEN = re.compile(r"[A-Za-z0-9'’]+|.", re.DOTALL)
_NOT_TEXT = ("drawing", "pict", "object", "footnoteReference", "endnoteReference", "sectPr", ":oMath")


class Anchor(NamedTuple):
    """The span of a comment, within the paragraph of this index."""

    paragraph: int
    start: int
    end: int
    key: str


class Tracker:
    def __init__(self, ids: Iterator[str]) -> None:
        self._ids = ids
        self._date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

    def signed(self, like: Element, name: str) -> Element:
        return make(like, name, id=next(self._ids), author=AUTHOR, date=self._date)

    def revise(self, story: Story, edits: Sequence[Edit], anchors: Sequence[Anchor] = ()) -> None:
        shared = spread(story.text, [paragraph.span for paragraph in story.paragraphs], edits)
        anchored: dict[int, list[Anchor]] = {}
        for anchor in anchors:
            anchored.setdefault(anchor.paragraph, []).append(anchor)
        emptied = set()
        for index in sorted({*shared.changes, *anchored}):
            paragraph = story.paragraphs[index]
            changes = [_narrowed(story.text, change) for change in shared.changes.get(index, ())]
            start, end = paragraph.span
            if sum(change.end - change.start for change in changes) == end - start and not any(c.new for c in changes):
                emptied.add(index)
            self._paragraph(paragraph, changes, anchored.get(index, ()))
        for index in sorted(emptied):
            element = story.paragraphs[index].element
            if next_paragraph(element) is not None and not any(kind(inner) in _NOT_TEXT for inner in element.iter()):
                self._delete_mark(element)
        for index in sorted(shared.joined - emptied):
            after = index + 1
            while after in emptied and after in shared.joined:
                after += 1
            element = story.paragraphs[index].element
            if after not in emptied and next_paragraph(element) is story.paragraphs[index + 1].element:
                self._delete_mark(element)

    def _paragraph(self, paragraph: Paragraph, changes: Sequence[Change], anchors: Sequence[Anchor]) -> None:
        spans = [change[:2] for change in changes] + [(anchor.start, anchor.end) for anchor in anchors]
        atoms = cut(paragraph, spans, self._ids)
        starts = [atom.start for atom in atoms]
        # The first and the last element that stand for each atom, once it is wrapped or has an insertion beside it.
        heads, tails = [atom.run for atom in atoms], [atom.run for atom in atoms]
        added = []
        for start, end, new in changes:
            first, last = bisect_left(starts, start), bisect_left(starts, end)
            for index in range(first, last):
                heads[index] = tails[index] = self._delete(atoms[index])
            if not new:
                continue
            beside = max(last - 1, 0)
            # Text that runs out of a link takes the look of where it lands.
            together = first < last and heads[first].getparent() is heads[beside].getparent()
            insertion = self._insertion(atoms[first if together else beside].run, new)
            added.append(insertion)
            if last:
                tails[beside].addnext(insertion)
                tails[beside] = insertion
            else:
                heads[0].addprevious(insertion)
        for anchor in anchors:
            opening, closing, reference = comment_marks(paragraph.element, anchor.key)
            heads[bisect_left(starts, anchor.start)].addprevious(opening)
            index = bisect_left(starts, anchor.end) - 1
            tails[index].addnext(closing)
            closing.addnext(reference)
            tails[index] = reference
            added += opening, closing, reference
        lift_out(added, self._ids)

    def _delete(self, atom: Atom) -> Element:
        deletion = self.signed(atom.run, "del")
        atom.run.addprevious(deletion)
        deletion.append(atom.run)
        if (text := find(atom.run, "t")) is not None:
            text.tag = qualified(text, "delText")
        return deletion

    def _insertion(self, model: Element, text: str) -> Element:
        insertion = self.signed(model, "ins")
        run = add(insertion, "r")
        if (style := find(model, "rPr")) is not None:
            run.append(style := deepcopy(style))
            for earlier in [child for child in style if kind(child) in ("rPrChange", "ins", "del")]:
                style.remove(earlier)
        write_text(run, text)
        return insertion

    def _delete_mark(self, paragraph: Element) -> None:
        if (properties := find(paragraph, "pPr")) is None:
            paragraph.insert(0, properties := make(paragraph, "pPr"))
        if (mark := find(properties, "rPr")) is None:
            # The schema fixes the order of both sets of children, and Word holds files to it.
            place = sum(kind(child) not in ("sectPr", "pPrChange") for child in properties)
            properties.insert(place, mark := make(paragraph, "rPr"))
        mark.insert(find(mark, "ins") is not None, self.signed(paragraph, "del"))


def comment_marks(like: Element, key: str) -> tuple[Element, Element, Element]:
    """What goes before a comment's text, and the two elements that go after it."""
    reference = make(like, "r")
    add(reference, "commentReference", id=key)
    return make(like, "commentRangeStart", id=key), make(like, "commentRangeEnd", id=key), reference


def _narrowed(text: str, change: Change) -> Change:
    """Without the words that stay at either end, which so keep their own formatting."""
    old, new = _TOKEN.findall(text, change.start, change.end), _TOKEN.findall(change.new)
    most = min(len(old), len(new))
    lead = next((index for index in range(most) if old[index] != new[index]), most)
    trail = next((index for index in range(most - lead) if old[~index] != new[~index]), most - lead)
    before, after = sum(map(len, old[:lead])), sum(map(len, old[len(old) - trail :]))
    return Change(change.start + before, change.end - after, change.new[before : len(change.new) - after])
