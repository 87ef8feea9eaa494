"""The words in SmartArt and charts. They are drawings, in which Word tracks no changes."""

from collections.abc import Iterator

from unslant.formats.word.markup import Element, kind
from unslant.formats.word.package import Package
from unslant.formats.word.story import SEPARATOR, Paragraph, Piece, Story
from unslant.formats.word.walker import Sightings

_KINDS = {"diagramData": "SmartArt", "chart": "chart"}


def graphics(package: Package, seen: Sightings, first: Element) -> Iterator[Story]:
    for role, name in _KINDS.items():
        parts = package.related(role)
        used = [key for used_role, key in seen.hosts if used_role == "graphic" and key in parts]
        for number, key in enumerate(dict.fromkeys((*used, *parts)), 1):
            story, start = Story(name, parts[key], number, editable=False), 0
            texts = dict(_texts(package.root(parts[key])))
            for text, element in texts.items():
                piece = Piece(start, text, element, seen.hosts.get(("graphic", key), first))
                story.paragraphs.append(Paragraph(element, (), [piece]))
                start = piece.end + len(SEPARATOR)
            story.text = SEPARATOR.join(texts)
            yield story


def _texts(root: Element) -> Iterator[tuple[str, Element]]:
    """Paragraphs, and the labels that a chart takes from its sheet."""
    for element in root.iter("{*}p", "{*}v"):
        text = "".join(inner.text or "" for inner in element.iter() if kind(inner) in (":t", ":v"))
        if any(character.isalpha() for character in text):
            yield text, element
