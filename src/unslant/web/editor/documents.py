"""A file opened in the editor as one text, and saved again with whatever was done to that text."""

from collections.abc import Sequence
from dataclasses import dataclass

from unslant.formats import format_of, read_document
from unslant.formats.document import Document, Outcome, ReadOptions
from unslant.reporting.revised import revised_bytes
from unslant.results import Lang, Markup, Revision
from unslant.text.faults import WordedError
from unslant.text.lines import LINE_END
from unslant.text.messages import Message, joined

_NO_TEXT = Message("it has no text", "文件中没有文字。")
_A_TABLE = Message("a table cannot be edited as one text", "表格不能作为一篇文本来编辑。请在“批量”中添加。")


@dataclass(frozen=True, slots=True)
class Opened:
    """`unchecked` has each part in both languages. `labels` are the lines that head a Word file's other parts."""

    text: str
    markup: Markup
    unchecked: Sequence[dict[str, str]]
    can_save: bool
    labels: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Saved:
    """`commented` counts the changes to a Word file that are not made, and stand in comments."""

    data: bytes
    commented: int = 0


def open_file(data: bytes, name: str, lang: Lang = "en") -> Opened:
    document = _read(data, name)
    refuse_without_text(document, name)
    unchecked = [part._asdict() for part in document.unchecked]
    if _is_word(document, name):
        from unslant.web.editor.word_text import WordText

        word = WordText(data, name, lang)
        return Opened(word.text, "plain", unchecked, True, word.labels)
    (passage,) = document.passages
    return Opened(LINE_END.sub("\n", passage.text), passage.markup, unchecked, document.save is not None)


def save_file(data: bytes, name: str, text: str, lang: Lang = "en", opened_in: Lang = "en") -> Saved:
    """A text file keeps its encoding and line ends. A Word file, labelled in `opened_in`, tracks the changes."""
    document = _read(data, name)
    if _is_word(document, name):
        from unslant.web.editor.word_text import WordText

        return Saved(*WordText(data, name, opened_in).saved(text, lang))
    line_end = LINE_END.search(document.passages[0].text)
    text = text.replace("\n", line_end[0]) if line_end else text
    return Saved(revised_bytes(document, [Outcome((), Revision(text))], lang))


def refuse_without_text(document: Document, name: str) -> None:
    if not any(passage.text.strip() for passage in document.passages):
        raise WordedError(joined(document.unchecked or [_NO_TEXT], Message("; ", "")), name)


def _read(data: bytes, name: str) -> Document:
    if format_of(name) not in ("plain", "word", "pdf"):
        raise WordedError(_A_TABLE, name)
    return read_document(data, name, ReadOptions())


def _is_word(document: Document, name: str) -> bool:
    """A PDF is read as one whatever its name, and cannot be saved."""
    return format_of(name) == "word" and document.save is not None
