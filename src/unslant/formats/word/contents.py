"""Every story of a Word file, in the order that a reader meets them."""

from collections.abc import Iterator
from dataclasses import dataclass

from unslant.formats.document import NOT_CHECKED
from unslant.formats.word.graphics import graphics
from unslant.formats.word.markup import Element, attribute, kind
from unslant.formats.word.package import Package
from unslant.formats.word.story import Story
from unslant.formats.word.walker import Sightings, Walker
from unslant.text.faults import WordedError
from unslant.text.messages import Message

_UNREADABLE = Message(
    "{}: its text cannot be read; copy it into the body to check it", "{}无法读取。请把其中的文字复制到正文中再检查。"
)
_ONLY_PICTURES = Message(
    "it holds only pictures; run text recognition (OCR) on them", "只有图片。请先做文字识别（OCR）。"
)


@dataclass(frozen=True, slots=True)
class Contents:
    """`flows` are the stories that are not text boxes. `stories` are all that have text."""

    flows: list[Story]
    stories: list[Story]
    unchecked: list[Message]


def read_contents(package: Package) -> Contents:
    root, seen = package.root(package.main), Sightings()
    first = next((element for element in root.iter() if kind(element) == "p"), root)
    body = Walker(Story("body", package.main), seen, first).read(root)
    flows = [body, *graphics(package, seen, first)]
    for role in ("footnote", "endnote"):
        flows += _notes(package, role, seen, first)
    has_text = any(story.text for flow in flows for story in _with_boxes(flow))
    only_pictures = seen.pictures and not has_text
    for role in ("header", "footer"):
        flows += _margins(package, role, seen, first)
    stories = [story for flow in flows for story in _with_boxes(flow) if story.text]
    for number, box in enumerate((story for story in stories if story.kind == "text box"), 1):
        box.number = number
    unchecked = [_UNREADABLE.filled(what) for what in seen.unreadable]
    if only_pictures:
        unchecked.append(Message("the body: {}", "正文{}").filled(_ONLY_PICTURES))
    if unchecked and not stories:
        raise WordedError(NOT_CHECKED.filled(_ONLY_PICTURES if only_pictures else unchecked[-1]), package.name)
    return Contents(flows, stories, unchecked)


def _with_boxes(story: Story) -> Iterator[Story]:
    yield story
    for _, box in story.boxes:
        yield from _with_boxes(box)


def _notes(package: Package, role: str, seen: Sightings, first: Element) -> Iterator[Story]:
    """Word numbers notes by the order of their references, whatever their ids."""
    for part in dict.fromkeys(package.related(f"{role}s").values()):
        notes = {attribute(n, "id") or "": n for n in package.root(part) if attribute(n, "type") in (None, "normal")}
        cited = [key for cited_role, key in seen.hosts if cited_role == role and key in notes]
        for number, key in enumerate(dict.fromkeys((*cited, *notes)), 1):
            host = seen.hosts.get((role, key), first)
            yield Walker(Story(role, part, number), seen, host).read(notes[key])


def _margins(package: Package, role: str, seen: Sightings, first: Element) -> list[Story]:
    parts = package.related(role)
    used = [key for used_role, key in seen.hosts if used_role == role and key in parts]
    hosts: dict[str, Element] = {}
    for key in (*used, *parts):
        hosts.setdefault(parts[key], seen.hosts.get((role, key), first))
    stories = [Walker(Story(role, part), seen, host).read(package.root(part)) for part, host in hosts.items()]
    written = [story for story in stories if story.text]
    for number, story in enumerate(written, 1):
        story.number = number if len(written) > 1 else 0
    return stories
