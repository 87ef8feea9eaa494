"""Text, Markdown and HTML files."""

from pathlib import PurePath

from unslant.formats.document import Document, Passage, Place, ReadOptions
from unslant.results import Markup
from unslant.text.files import decode
from unslant.text.lines import Lines

MARKUP_BY_SUFFIX: dict[str, Markup] = {
    **dict.fromkeys((".txt", ".text", ".rst", ".adoc"), "plain"),
    **dict.fromkeys((".md", ".markdown", ".mdx"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
}


def read(data: bytes, name: str, options: ReadOptions) -> Document:
    file = decode(data, name, encoding=options.encoding)
    lines = Lines(file.text)
    markup = options.markup or MARKUP_BY_SUFFIX.get(PurePath(name).suffix.lower(), "plain")
    return Document(
        [Passage(file.text, lambda offset: Place(*lines.position(offset)), markup)],
        lambda outcomes, _: file.encode(outcomes[0].revision.text, name),
        encoding=file.encoding,
    )
