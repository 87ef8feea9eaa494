"""Text files, in any markup or programming language."""

from unslant.formats.document import Document, Passage, Place, ReadOptions
from unslant.text.files import decode
from unslant.text.lines import Lines
from unslant.text.markup.suffixes import markup_of


def read(data: bytes, name: str, options: ReadOptions) -> Document:
    file = decode(data, name, encoding=options.encoding)
    lines = Lines(file.text)
    markup = options.markup or markup_of(name, file.text)
    return Document(
        [Passage(file.text, lambda offset: Place(*lines.position(offset)), markup)],
        lambda outcomes, _: file.encode(outcomes[0].revision.text, name),
        encoding=file.encoding,
    )
