"""What a corpus is read into, and what is written back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from unslant.formats.json_scan import Path as Key
from unslant.formats.json_scan import label
from unslant.results import Edit, Markup
from unslant.text.edits import apply_changes
from unslant.text.view import Change

__all__ = ["Key", "Record", "Reject", "Text", "Written"]


@dataclass(frozen=True, slots=True)
class Text:
    """One value of a row. It lies at `start:end` of `context`, which is what `unslant check` would read.

    That is the value itself, but for a paragraph, which has its document around it, and a bare value such as 男, which
    has the words of its heading before it. A value that `is_incidental` is from a column other than the row's main
    text, such as a title, and is checked but neither scored nor counted among the mentions.
    """

    key: Key
    context: str
    start: int
    end: int
    markup: Markup = "plain"
    is_incidental: bool = False
    role: str = ""
    """Who says it, where the row is read as a chat."""

    @property
    def text(self) -> str:
        return self.context[self.start : self.end]

    @property
    def column(self) -> str:
        """As in messages[2].content."""
        return str(self.key[0]) if len(self.key) == 1 else label(self.key)

    def revised(self, edits: Sequence[Edit]) -> str:
        """The value after these edits of the context."""
        start, end = self.start, self.end
        changes = [Change(max(e.start, start) - start, min(e.end, end) - start, e.new) for e in edits]
        return apply_changes(self.text, changes)


@dataclass(frozen=True, slots=True)
class Record:
    """`number` counts lines from 1, or rows in a format without lines. `raw` is for the format's own use.

    A row `has_own_columns` on a workbook's sheet that has none of the columns that were guessed for the file.
    """

    path: str
    number: int
    fields: Mapping[str, Any]
    texts: tuple[Text, ...] = ()
    raw: Any = None
    label: str = ""
    has_own_columns: bool = False

    @property
    def main_texts(self) -> list[Text]:
        """These come first among the texts."""
        return [text for text in self.texts if not text.is_incidental]

    @property
    def place(self) -> str:
        return f"{self.path}:{self.number}" + (f" ({self.label})" if self.label else "")


@dataclass(frozen=True, slots=True)
class Reject:
    """A row that cannot be checked, as `raw` has it. With no `number`, it is a file or a part of one."""

    path: str
    number: int | None
    reason: str
    raw: str = ""

    @property
    def place(self) -> str:
        return self.path if self.number is None else f"{self.path}:{self.number}"


@dataclass(frozen=True, slots=True)
class Written:
    """A row to write: a record, the edits of its texts, and the columns that it gains."""

    record: Record
    edits: Mapping[Text, Sequence[Edit]] = field(default_factory=dict)
    added: Mapping[str, Any] = field(default_factory=dict)

    @property
    def changes(self) -> dict[Key, str]:
        return {text.key: text.revised(edits) for text, edits in self.edits.items() if edits}

    @property
    def fields(self) -> dict[str, Any]:
        fields = dict(self.record.fields)
        for key, text in self.changes.items():
            fields = with_value(fields, key, text)
        return {**fields, **self.added}


def with_value(value: Any, key: Key, new: str) -> Any:
    """A copy with `new` at `key`."""
    if not key:
        return new
    copy = value.copy()
    copy[key[0]] = with_value(value[key[0]], key[1:], new)
    return copy
