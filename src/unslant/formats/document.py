"""What every file format is read into."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from unslant.results import Finding, Lang, Markup, Revision
from unslant.text.messages import Message

NOT_CHECKED = Message("not checked: {}", "未检查：{}")


@dataclass(frozen=True, slots=True)
class Place:
    """Where a user finds a character.

    `line` and `column` count from 1, in characters, in whatever comes nearest to lines in the format. Where those do
    not lead a user there, `label` does ("paragraph 12", "page 3", "Ads!C7"), and `fields` say the same to a program.
    """

    line: int
    column: int
    label: str = ""
    fields: Mapping[str, str | int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Passage:
    """Text that is checked as one piece: a whole text file, a Word file's body, a cell.

    `row_id` is what a cell's row holds in the table's column of ids, which is no prose and so no passage.
    """

    text: str
    locate: Callable[[int], Place]
    markup: Markup = "plain"
    row_id: str = ""


@dataclass(frozen=True, slots=True)
class Outcome:
    """What became of one passage. Offsets are into its text. A table gives `verdict`, on the whole row, a column."""

    findings: Sequence[Finding]
    revision: Revision
    verdict: str = ""


@dataclass(frozen=True, slots=True)
class Document:
    """`save` gives the revised file from one outcome for each passage, and is None where the format is read only.

    `unchecked` names the parts that hold text which could not be read, each with its cause. `encoding` is None for a
    binary format. A format that `annotates` writes the findings into the file. `saved_as` is the suffix of what `save`
    gives, where that is another format than the one that was read.
    """

    passages: Sequence[Passage]
    save: Callable[[Sequence[Outcome], Lang], bytes] | None
    unchecked: Sequence[Message] = ()
    encoding: str | None = None
    annotates: bool = False
    saved_as: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class ReadOptions:
    """`columns` are the columns or JSON keys to take; with none, all that hold prose."""

    encoding: str | None = None
    markup: Markup | None = None
    columns: tuple[str, ...] = ()
