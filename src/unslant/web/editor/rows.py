"""A file's passages as the rows of a batch: one for each ad, biography or CV."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from unslant.formats import format_of
from unslant.formats.document import Passage
from unslant.formats.tables.naming import is_title
from unslant.genwriter.job_ads import Balance
from unslant.results import Finding, Revision

_LONGEST_TITLE = 80
_STAMP_BYTES = 150
_RECORD = re.compile(r"[^\[]*\[\d+\]")


@dataclass(frozen=True, slots=True)
class Part:
    """What became of a passage. `left` are the findings in its revised text, and `unread` counts characters."""

    heading: str
    text: str
    findings: Sequence[Finding]
    revision: Revision
    balance: Balance = field(default_factory=Balance)
    left: Sequence[Finding] = ()
    unread: int = 0


@dataclass(frozen=True, slots=True)
class Row:
    """`place` is empty where the row is the whole file. `parts` are those of which there is something to say.

    `notes` concern no one place. Little or nothing of an `unread` row could be checked.
    """

    place: str
    title: str
    parts: list[Part] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unread: bool = False
    partly_read: bool = False
    needs_review: bool = False


def record_of(passage: Passage, name: str) -> str:
    """What the passages of one ad share: a table's row, a line of JSON Lines, or an item of a JSON list."""
    place = passage.locate(0)
    if "sheet" in place.fields:
        return f"{place.fields['sheet']}!{place.line}"
    if "row" in place.fields and format_of(name) == "delimited":
        return str(place.fields["row"])
    if name.lower().endswith(".json"):
        return found[0] if (found := _RECORD.match(place.label)) else ""
    return str(place.line) if "key" in place.fields else ""


def rows_of(records: dict[str, list[tuple[Passage, Part]]], unchecked: Sequence[str]) -> list[Row]:
    """`unchecked` goes with the row that is the whole file, or else has a row of its own."""
    headed = {_sheet(place) for place, members in records.items() if any(part.heading for _, part in members)}
    rows = []
    for place, members in records.items():
        row = _row(place, members, () if place else unchecked)
        # A table's title and header are checked too, but they are no ads.
        if row.parts or _sheet(place) not in headed or any(part.heading for _, part in members):
            rows.append(row)
    if unchecked and "" not in records:
        rows.append(Row("", "", notes=list(unchecked), unread=True))
    return rows


def _sheet(record: str) -> str:
    return record.rpartition("!")[0]


def _row(place: str, members: list[tuple[Passage, Part]], unchecked: Sequence[str]) -> Row:
    parts = [part for _, part in members]
    unread = sum(part.unread for part in parts)
    # All that a scan gives is the scanner's stamp, on each page.
    lines = {line for part in parts for line in part.text.splitlines()} if unchecked else set()
    is_scan = bool(unchecked) and len("".join(lines).encode("utf-8", "replace")) < _STAMP_BYTES
    return Row(
        place,
        _title(members),
        [part for part in parts if part.findings or part.revision.edits or part.revision.notes],
        list(unchecked),
        unread=is_scan or 2 * unread > sum(len(part.text) for part in parts),
        partly_read=bool(unread or unchecked),
        needs_review=any(part.revision.needs_review for part in parts),
    )


def _title(members: list[tuple[Passage, Part]]) -> str:
    row_id = members[0][0].row_id
    parts = sorted((part for _, part in members), key=lambda part: not is_title(part.heading.rpartition(".")[2]))
    first_lines = (part.text.strip().partition("\n")[0].lstrip("# ")[:_LONGEST_TITLE] for part in parts)
    title = next((line for line in first_lines if line and line != row_id), "")
    return " · ".join(filter(None, (row_id[:_LONGEST_TITLE], title)))
