"""The columns that we add: findings, the revised text of each column that has any, and verdicts if there are some."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from unslant.formats.document import Outcome
from unslant.formats.tables.cells import Cell, Selection
from unslant.formats.tables.grid import FINDINGS, JOINER, OF_VERDICTS, REVISED, VERDICT, Computed, Rows, Table, letters
from unslant.formats.tables.values import changes_after
from unslant.results import Lang
from unslant.text.edits import apply_changes
from unslant.text.messages import Message
from unslant.text.offering import APPLIED

_LONGEST_QUOTE = 80
_NO_PROSE = Message("No text to check.", "没有可检查的文字。")


@dataclass(frozen=True, slots=True)
class Additions:
    """`cells` are to be written, or emptied where they are "". `new` are the columns that were not there before."""

    cells: Rows
    findings_column: int
    verdict_column: int | None
    new: range


def additions(selection: Selection, outcomes: Sequence[Outcome], lang: Lang, free: int) -> Additions:
    """`free` is the first column that nothing uses. A clean table, of which no column was named, gains nothing.

    A revised column holds the unchanged rows too, so that it can take the place of its source.
    """
    table, names = selection.table, _names(selection.table)
    remarks: dict[int, list[str]] = {}
    revised: dict[int, dict[int, str]] = {column: {} for column in selection.named}
    for cell, outcome in zip(selection.cells, outcomes, strict=True):
        for remark in _remarks(outcome, lang):
            remarks.setdefault(cell.row, []).append(f"{_source(table, cell, names)}: {remark}")
        if outcome.revision.edits:
            changes = changes_after(len(cell.lead), outcome.revision.edits)
            revised.setdefault(cell.column, {})[cell.row] = apply_changes(cell.text, changes)

    earlier = {source: column for column, source in table.ours.items()}
    for column in {cell.column for cell in selection.cells}:
        if names.get(column, letters(column)) in earlier:
            revised.setdefault(column, {})
    verdicts = _verdicts(selection, outcomes, lang)
    if not (remarks or revised or verdicts or (earlier and selection.cells)):
        return Additions({}, free, None, range(0))

    # An earlier run's verdicts would be out of date, so they are emptied if this one has none.
    contents = {OF_VERDICTS: (VERDICT.in_language(lang), verdicts)} if verdicts or OF_VERDICTS in earlier else {}
    contents[""] = (FINDINGS.in_language(lang), {row: JOINER.join(texts) for row, texts in remarks.items()})
    for column, changed in sorted(revised.items()):
        name = names.get(column, letters(column))
        contents[name] = (REVISED.in_language(lang) + name, _texts(table, column) | changed)
    fresh = {source: column for column, source in enumerate((s for s in contents if s not in earlier), free)}
    columns = earlier | fresh
    cells: Rows = {}
    for source, (heading, texts) in contents.items():
        column = columns[source]
        stale = {number: "" for number, row in table.rows.items() if column in row}
        # The first row may have findings of its own, and a row cannot be added without moving the user's cells.
        top = JOINER.join(filter(None, (heading, texts.get(table.top))))
        for number, text in (stale | texts | {table.top: top}).items():
            cells.setdefault(number, {})[column] = text
    return Additions(cells, columns[""], columns.get(OF_VERDICTS), range(free, free + len(fresh)))


def _verdicts(selection: Selection, outcomes: Sequence[Outcome], lang: Lang) -> dict[int, str]:
    """One for every row of data, or none at all."""
    table = selection.table
    given = {cell.row: each.verdict for cell, each in zip(selection.cells, outcomes, strict=True) if each.verdict}
    rows = (number for number, row in table.rows.items() if number >= table.body and row.keys() - table.ours.keys())
    return {number: given.get(number, _NO_PROSE.in_language(lang)) for number in rows} if given else {}


def _names(table: Table) -> dict[int, str]:
    """Each heading as ours quote it: short, on one line, and with its letter if another is the same."""
    names = {c: " ".join(heading.replace("|", "/").split())[:60].strip() for c, heading in table.headings.items()}
    counts = Counter(names.values())
    return {c: name if counts[name] == 1 else f"{name} ({letters(c)})" for c, name in names.items()}


def _source(table: Table, cell: Cell, names: dict[int, str]) -> str:
    name = names.get(cell.column) if cell.row >= table.body else None
    return name or f"{letters(cell.column)}{cell.row + 1}"


def _texts(table: Table, column: int) -> dict[int, str]:
    return {
        number: row[column]
        for number, row in table.rows.items()
        if number >= table.body and number != table.top and not isinstance(row.get(column, Computed()), Computed)
    }


def _remarks(outcome: Outcome, lang: Lang) -> Iterator[str]:
    """Each finding, and each note that says something more, once."""
    said = {""}
    for finding in outcome.findings:
        said.add(finding.message)
        quote = " ".join(finding.text.split())
        quote = quote if len(quote) <= _LONGEST_QUOTE else quote[:_LONGEST_QUOTE] + "..."
        shown = "" if quote in finding.message else f"[{quote}] "
        yield f"{shown}{finding.message} ({finding.rule})"
    for note in outcome.revision.notes:
        within = (each.message for each in outcome.findings if note.start <= each.start and each.end <= note.end)
        more = note.message.removeprefix(next(filter(note.message.startswith, within), "")).strip()
        if more not in said:
            said.add(more)
            yield more
    if not all(edit.safe for edit in outcome.revision.edits):
        yield APPLIED.in_language(lang)
