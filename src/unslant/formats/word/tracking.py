"""Edits as tracked changes, and the marks that anchor comments."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from datetime import UTC, datetime
from typing import NamedTuple

from unslant.formats.word.markup import Element, add, find, kind, make, qualified, write_text
from unslant.formats.word.paragraphs import new_paragraph, put_between, split_after, track_mark
from unslant.formats.word.runs import Atom, cut, lift_out, parent_of
from unslant.formats.word.spread import spread
from unslant.formats.word.story import SEPARATOR, Paragraph, Story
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
    """A blank line in an edit's new text starts a new paragraph."""

    def __init__(self, ids: Iterator[str], is_heading: Callable[[Story, Paragraph], bool]) -> None:
        self._ids, self._is_heading = ids, is_heading
        self._date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

    def signed(self, like: Element, name: str) -> Element:
        return make(like, name, id=next(self._ids), author=AUTHOR, date=self._date)

    def revise(self, story: Story, edits: Sequence[Edit], anchors: Sequence[Anchor] = ()) -> None:
        spans = [paragraph.span for paragraph in story.paragraphs]
        places = {edit: place for edit in edits if (place := _place_of_new_paragraphs(edit, spans)) is not None}
        # These take their look from runs that the other edits will cut up.
        additions = [(place, self._new_paragraphs(story, place, edit.new)) for edit, place in places.items()]
        shared = spread(story.text, spans, [edit for edit in edits if edit not in places])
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
        for place, paragraphs in additions:
            put_between(*_neighbours(story, place), paragraphs, self.signed)
        for element in _losing_their_marks(story, emptied, shared.joined):
            track_mark(element, self.signed(element, "del"))

    def _new_paragraphs(self, story: Story, place: int, text: str) -> list[Element]:
        """They look like the paragraph before, or else the one after, but never like a heading or another cell."""
        before, after = _neighbours(story, place)
        in_one_table = (
            before and after and before.cells and after.cells and before.cells[0].table == after.cells[0].table
        )
        if before and in_one_table:
            model: Paragraph | None = before
        else:
            outside = (one for one in (before, after) if one and not one.cells and not one.pieces[-1].locked)
            model = next((one for one in outside if not self._is_heading(story, one)), None)
        like = story.paragraphs[0].element
        run = parent_of(max(model.pieces, key=lambda piece: len(piece.text)).element) if model else make(like, "r")
        look = model.element if model else None
        return [new_paragraph(self._insertion(run, words), look) for words in text.strip("\n").split(SEPARATOR)]

    def _paragraph(self, paragraph: Paragraph, changes: Sequence[Change], anchors: Sequence[Anchor]) -> None:
        spans = [change[:2] for change in changes] + [(anchor.start, anchor.end) for anchor in anchors]
        atoms = cut(paragraph, spans, self._ids)
        starts = [atom.start for atom in atoms]
        # The first and the last element that stand for each atom, once it is wrapped or has an insertion beside it.
        heads, tails = [atom.run for atom in atoms], [atom.run for atom in atoms]
        added: list[Element] = []
        paragraph_ends: list[Element] = []
        for start, end, new in changes:
            first, last = bisect_left(starts, start), bisect_left(starts, end)
            for index in range(first, last):
                heads[index] = tails[index] = self._delete(atoms[index])
            if not new:
                continue
            follows_lock = first == last > 0 and paragraph.is_locked_at(start - 1) and last < len(atoms)
            beside = last if follows_lock else max(last - 1, 0)
            # Text that runs out of a link takes the look of where it lands.
            together = first < last and heads[first].getparent() is heads[beside].getparent()
            model = atoms[first if together else beside].run
            insertions = [self._insertion(model, words) for words in new.split(SEPARATOR)]
            added += insertions
            paragraph_ends += insertions[:-1]
            for insertion in insertions:
                if last and not follows_lock:
                    tails[beside].addnext(insertion)
                    tails[beside] = insertion
                else:
                    heads[beside].addprevious(insertion)
        for anchor in anchors:
            opening, closing, reference = comment_marks(paragraph.element, anchor.key)
            heads[bisect_left(starts, anchor.start)].addprevious(opening)
            index = bisect_left(starts, anchor.end) - 1
            tails[index].addnext(closing)
            closing.addnext(reference)
            tails[index] = reference
            added += opening, closing, reference
        lift_out(added, self._ids)
        for insertion in paragraph_ends:
            if kind(parent_of(insertion)) == "p":
                split_after(insertion, self.signed)
            else:
                # A link or a control cannot span two paragraphs.
                write_text(insertion[0], SEPARATOR)
        for insertion in [each for each in added if kind(each) == "ins" and all(kind(c) == "rPr" for c in each[0])]:
            parent_of(insertion).remove(insertion)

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


def _place_of_new_paragraphs(edit: Edit, spans: Sequence[tuple[int, int]]) -> int | None:
    """The index of the paragraph that they go before, if the edit adds whole paragraphs and does nothing else."""
    if edit.start < edit.end or not edit.new.strip():
        return None
    index = min(bisect_left(spans, edit.start, key=lambda span: span[1]), len(spans) - 1)
    if edit.start == spans[index][1] and edit.new.startswith(SEPARATOR):
        return index + 1
    return index if edit.start == spans[index][0] and edit.new.endswith(SEPARATOR) else None


def _neighbours(story: Story, place: int) -> tuple[Paragraph | None, Paragraph | None]:
    paragraphs = story.paragraphs
    return paragraphs[place - 1] if place else None, paragraphs[place] if place < len(paragraphs) else None


def _losing_their_marks(story: Story, emptied: set[int], joined: set[int]) -> Iterator[Element]:
    paragraphs = story.paragraphs
    for index in sorted(emptied):
        element = paragraphs[index].element
        if any(kind(inner) in _NOT_TEXT for inner in element.iter()):
            continue
        following = element.getnext()
        # Two tables with nothing between them would become one.
        earlier = (paragraphs[at] for at in reversed(range(index)) if at not in emptied or paragraphs[at].cells)
        leads_to_table = (
            following is not None and kind(following) == "tbl" and not next(earlier, paragraphs[index]).cells
        )
        if leads_to_table or next_paragraph(element) is not None:
            yield element
    for index in sorted(joined - emptied):
        after = index + 1
        while after in emptied and after in joined:
            after += 1
        element = paragraphs[index].element
        if after not in emptied and next_paragraph(element) is paragraphs[index + 1].element:
            yield element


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
