"""From the user's inputs to sources, each with its format and its columns settled."""

import re
from collections.abc import Sequence
from pathlib import Path, PurePath

from unslant.corpus.sources import columns
from unslant.corpus.sources.chat_layouts import ASSISTANT, LAYOUTS, SYSTEM, USER, turns
from unslant.corpus.sources.formats.delimited import Delimited
from unslant.corpus.sources.formats.documents import Documents, Unreadable
from unslant.corpus.sources.formats.excel import Excel
from unslant.corpus.sources.formats.json_rows import JsonArray, JsonLines, holds_json_lines
from unslant.corpus.sources.formats.lines import PlainLines
from unslant.corpus.sources.formats.parquet import Parquet
from unslant.corpus.sources.guessing import checked_columns, guess_columns, is_below, prose_columns, text_columns
from unslant.corpus.sources.listing import list_files
from unslant.corpus.sources.rows import Record
from unslant.corpus.sources.source import File, Reading, Source
from unslant.corpus.sources.streams import find_encoding, read_head
from unslant.formats import FOLDER_SUFFIXES, is_workbook
from unslant.formats.tables.values import normalise, unknown_name
from unslant.results import InputError, SettingsError
from unslant.settings import choose
from unslant.text.markup.suffixes import markup_of

_LINE_BY_LINE = {".txt", ".text", ".json", ".jsonl", ".ndjson", ".csv", ".tsv"}


def open_sources(inputs: Sequence[str | Path], reading: Reading, *, as_check_does: bool = False) -> list[Source]:
    """A file that cannot be opened becomes a source that says so, unless none can be.

    With no columns named, the one column of prose is read, or `as_check_does` every value that may be words.
    """
    if reading.chat and reading.columns:
        raise SettingsError("--chat finds the turns itself; leave out --column")
    sources = []
    guesses: dict[tuple[str, ...], list[str]] = {}
    for file in list_files(inputs):
        try:
            source = _open(file, reading)
            if source.has_columns and reading.chat:
                _find_turns(source)
            elif source.has_columns and not reading.columns:
                _guess(source, guesses, as_check_does=as_check_does)
        except InputError as error:
            source = Unreadable(file, reading, error)
        sources.append(source)
    if all(isinstance(source, Unreadable) for source in sources):
        raise next(source.error for source in sources if isinstance(source, Unreadable))
    require_columns(sources, reading.columns)
    if reading.chat:
        _require_chats(sources, reading.roles)
    else:
        _require_roles(sources, reading.roles)
    return sources


def _open(file: File, reading: Reading) -> Source:
    suffix = PurePath(file.unpacked).suffix.lower()
    head = read_head(file.path, file.name)
    if suffix in (".parquet", ".pq") or (head.startswith(b"PAR1") and b"\0" in head):
        return Parquet(file, reading)
    if is_workbook(file.unpacked):
        return Excel(file, reading)
    if suffix in FOLDER_SUFFIXES - _LINE_BY_LINE or head.startswith(b"%PDF-"):
        return Documents(file, reading)
    encoding, marked = find_encoding(head, file.name, reading.encoding)
    start = head.decode(encoding, "ignore").lstrip("\ufeff")
    if suffix in (".csv", ".tsv"):
        return Delimited(file, reading, encoding, start, marked=marked)
    if suffix in (".txt", ".text"):
        return PlainLines(file, reading, encoding)
    if holds_json_lines(start):
        return JsonLines(file, reading, encoding)
    if suffix in _LINE_BY_LINE and re.match(r"\s*\[\s*\{", start):
        return JsonArray(file, reading, encoding)
    if suffix == ".json" and not (file.packing and start.startswith('{"')):
        return JsonArray(file, reading, encoding) if reading.roles or reading.chat else Documents(file, reading)
    if suffix in _LINE_BY_LINE and re.match(r"\s*\{\s*\n\s+\"", start):
        return JsonArray(file, reading, encoding)
    if suffix in _LINE_BY_LINE:
        return JsonLines(file, reading, encoding)
    # A line of source code, read alone, cannot be told from a comment.
    is_code = reading.markup is None and markup_of(file.unpacked, start) != "plain"
    return Documents(file, reading) if is_code else PlainLines(file, reading, encoding)


def _guess(source: Source, guesses: dict[tuple[str, ...], list[str]], *, as_check_does: bool) -> None:
    """Files with the same columns get the same guess."""
    samples = [[record.fields for record in sample] for sample in source.samples()]
    rows = next(filter(checked_columns, samples), samples[0])
    source.reads_other_sheets = as_check_does and isinstance(source, Excel)
    known = tuple(text_columns(rows))
    if known not in guesses:
        guesses[known] = guess_columns(
            source.file.name, rows, several=as_check_does, reads_other_sheets=source.reads_other_sheets
        )
    if rows and not guesses[known]:
        raise InputError(f"{source.file.name}: no column seems to hold text; name one with --column")
    source.columns = tuple(guesses[known])
    if not (rows and as_check_does):
        return
    if source.reads_other_sheets:
        rows = [row for row in rows if not row.keys().isdisjoint(source.columns)]
    # Beside a column called text, a corpus keeps other prose that is not for training: a source, a rewrite, a note.
    is_only_text = [normalise(column) for column in source.columns] == ["text"]
    source.reads_every_column = not is_only_text or set(prose_columns(rows)) <= set(source.columns)
    if not source.reads_every_column:
        others = (column for column in checked_columns(rows) if column not in source.columns)
        source.left_out = [column for column in others if not is_below(column, source.columns)]
    source.left_out += source.other_parts()


def _find_turns(source: Source) -> None:
    rows = [record.fields for record in source.sample()]
    source.columns = tuple(dict.fromkeys(columns.column_of(turn.key) for row in rows for turn in turns(row)))
    if rows and not source.columns:
        raise InputError(f"{source.file.name}: its first rows are no chats; --chat reads {LAYOUTS}")
    source.left_out = [column for column in checked_columns(rows) if column not in source.columns]


def _require_chats(sources: Sequence[Source], roles: Sequence[str]) -> None:
    if not any(source.has_columns for source in sources):
        raise SettingsError(f"--chat reads rows that hold {LAYOUTS}, and no input has any")
    for role in roles:
        choose("role", columns.role_name(role), (USER, ASSISTANT, SYSTEM))


def require_columns(sources: Sequence[Source], names: Sequence[str]) -> None:
    """Raise for a name that the first rows of no table have."""
    missing = list(names)
    first: list[Record] = []
    for source in sources:
        if missing and source.has_columns:
            rows = [row for sample in source.samples() for row in sample]
            missing = [name for name in missing if not any(columns.values_at(row.fields, name) for row in rows)]
            first = first or rows
    if missing and first:
        known = [*text_columns(row.fields for row in first), *(name for row in first for name in row.fields)]
        raise unknown_name(first[0].path, "column", missing[0], list(dict.fromkeys(known)))


def _require_roles(sources: Sequence[Source], roles: Sequence[str]) -> None:
    """A mistyped role would make any corpus look clean."""
    seen: set[str | None] = set()
    for source in sources if roles else ():
        for row in source.sample() if source.has_columns else ():
            seen.update(columns.role_at(row.fields, key) for key, _ in columns.strings(row.fields))
        if seen.intersection(map(columns.role_name, roles)):
            return
    if roles:
        known = ", ".join(sorted(repr(role) for role in seen if role)[:12]) or "none"
        raise SettingsError(f"no turn in the first rows has the role {roles[0]!r}; they have {known}")
