"""Runs cut at given offsets, so that markup can go between them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from itertools import pairwise
from typing import NamedTuple

from unslant.formats.word.markup import Element, add, find, kind, make, qualified, set_text
from unslant.formats.word.story import Paragraph, Piece


class Atom(NamedTuple):
    """A run that holds this span of the text and nothing else."""

    start: int
    end: int
    run: Element


def parent_of(element: Element) -> Element:
    parent = element.getparent()
    assert parent is not None
    return parent


def cut(paragraph: Paragraph, spans: Iterable[tuple[int, int]], ids: Iterator[str]) -> list[Atom]:
    """The atoms in and beside these spans. A run is taken apart once, however many cuts it has."""
    pieces = paragraph.pieces
    offsets: set[int] = set()
    touched: dict[int, Piece] = {}
    reach = 0
    for start, end in sorted(spans):
        offsets |= {start, end}
        first = max(bisect_left(pieces, start, key=lambda piece: piece.end), reach)
        last = bisect_right(pieces, end, key=lambda piece: piece.start)
        touched.update((index, pieces[index]) for index in range(first, last))
        reach = max(reach, last)
    cuts = sorted(offsets)
    by_run: dict[Element, dict[Element, Piece]] = {}
    for piece in touched.values():
        by_run.setdefault(parent_of(piece.element), {})[piece.element] = piece
    atoms = [atom for run, inside in by_run.items() for atom in _take_apart(run, inside, cuts, ids)]
    return sorted(atoms, key=lambda atom: atom.start)


def _take_apart(run: Element, pieces: dict[Element, Piece], cuts: Sequence[int], ids: Iterator[str]) -> Iterator[Atom]:
    style = find(run, "rPr")
    fresh = False

    def new_run() -> Element:
        nonlocal fresh
        made = make(run, "r")
        made.attrib.update(dict(run.items()))
        if style is not None:
            made.append(deepcopy(style))
            if fresh:
                _renumber(made, ids)
        fresh = True
        run.addprevious(made)
        return made

    others: Element | None = None
    for child in [child for child in run if child is not style]:
        if (piece := pieces.get(child)) is None:
            others = new_run() if others is None else others
            others.append(child)
            continue
        others = None
        inner = cuts[bisect_right(cuts, piece.start) : bisect_left(cuts, piece.end)]
        source = child.text or ""
        for start, end in pairwise((piece.start, *inner, piece.end)):
            atom = Atom(start, end, new_run())
            if kind(child) == "t":
                set_text(add(atom.run, "t"), source[start - piece.start : end - piece.start])
            else:
                atom.run.append(child)
            yield atom
    parent_of(run).remove(run)


def _renumber(copy: Element, ids: Iterator[str]) -> None:
    """A tracked change of formatting has an id, which its copies may not share."""
    for element in copy.iter():
        if element.get(qualified(element, "id")) is not None:
            element.set(qualified(element, "id"), next(ids))


def lift_out(added: Sequence[Element], ids: Iterator[str]) -> None:
    """Part each earlier insertion around what was added inside it, so that either can be rejected alone."""
    ours = set(added)
    while wrappers := dict.fromkeys(p for child in added if kind(p := parent_of(child)) in ("ins", "moveTo")):
        for wrapper in wrappers:
            last, holder = wrapper, wrapper
            for child in list(wrapper):
                if child in ours:
                    last.addnext(child)
                    last = child
                elif last is not wrapper:
                    if last is not holder:
                        holder = make(wrapper, kind(wrapper))
                        holder.attrib.update(dict(wrapper.items()))
                        _renumber(holder, ids)
                        last.addnext(holder)
                        last = holder
                    holder.append(child)
            if len(wrapper) == 0:
                parent_of(wrapper).remove(wrapper)
