"""Word files, revised the way editors work: with tracked changes and comments."""

from functools import partial

from unslant import extras
from unslant.formats.document import Document, Passage, ReadOptions


def read(data: bytes, name: str, options: ReadOptions) -> Document:
    extras.require("files")
    from unslant.formats.word.contents import read_contents
    from unslant.formats.word.package import Package
    from unslant.formats.word.saving import save

    contents = read_contents(Package(data, name))
    passages = [Passage(story.text, story.locator()) for story in contents.stories]
    return Document(passages, partial(save, data, name), contents.unchecked, annotates=True)
