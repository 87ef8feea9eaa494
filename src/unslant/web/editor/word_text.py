"""A Word file as one text. Each header, footnote and the like stands under a label, so that typing has a place."""

from collections.abc import Iterator, Sequence

from unslant.formats.document import Outcome
from unslant.formats.word.contents import read_contents
from unslant.formats.word.locks import trackable
from unslant.formats.word.package import Package
from unslant.formats.word.saving import save
from unslant.formats.word.story import SEPARATOR, Story
from unslant.results import Lang, Revision
from unslant.text.edits import apply_edits
from unslant.text.faults import WordedError
from unslant.text.messages import Message
from unslant.web.editor.line_edits import line_edits

_NOT_TRACKED = Message("these changes cannot all be tracked in Word", "这些改动无法全部以 Word 修订的形式保存。")
_LABEL_MOVED = Message(
    "the line “{}” must stand once, and in its place; undo that change",
    "“{}”这一行须保留在原处，且只出现一次。请撤销对它的改动。",
)


class WordText:
    def __init__(self, data: bytes, name: str, lang: Lang) -> None:
        self._data, self._name = data, name
        self._stories = _stories(data, name)
        self._labels = _labels(self._stories, lang)

    @property
    def labels(self) -> list[str]:
        return [label for label in self._labels if label]

    @property
    def text(self) -> str:
        parts = (part for label, story in zip(self._labels, self._stories, strict=True) for part in (label, story.text))
        return SEPARATOR.join(filter(None, parts))

    def saved(self, text: str, lang: Lang) -> tuple[bytes, int]:
        """A copy with tracked changes, and the number of changes that could only be put in comments."""
        outcomes, expected, commented = [], "", 0
        for story, revised in zip(self._stories, self._parts(text), strict=True):
            edits = line_edits(story.text, revised)
            made = trackable(story, edits)
            outcomes.append(Outcome((), Revision(revised, tuple(edits))))
            expected += apply_edits(story.text, made)
            commented += len(edits) - len(made)
        copy = save(self._data, self._name, outcomes, lang)
        if "".join("".join(story.text for story in _stories(copy, self._name)).split()) != "".join(expected.split()):
            raise WordedError(_NOT_TRACKED, self._name)
        return copy, commented

    def _parts(self, text: str) -> Iterator[str]:
        for index, label in enumerate(self._labels):
            if not label:
                continue
            before, found, text = text.partition(label)
            if not found or label in text:
                raise WordedError(_LABEL_MOVED.filled(label), self._name)
            if index:
                yield before
            elif before.strip():
                raise WordedError(_NOT_TRACKED, self._name)
        yield text


def _stories(data: bytes, name: str) -> list[Story]:
    return read_contents(Package(data, name)).stories


def _labels(stories: Sequence[Story], lang: Lang) -> list[str]:
    """The body has none. No label occurs in the file's own text."""
    names = ["" if story.kind == "body" else story.label_in(lang) for story in stories]
    rule = "──"
    while True:
        labels = [name and f"{rule} {name[0].upper()}{name[1:]} {rule}" for name in names]
        ruled = [story.text for story in stories if rule in story.text]
        if not any(label in text for text in ruled for label in labels if label):
            return labels
        rule += "─"
