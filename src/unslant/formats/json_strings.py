"""The prose in JSON and JSON Lines. Saving changes the edited characters and no other byte."""

import json
import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from pathlib import PurePath
from typing import NamedTuple

from unslant.formats.document import Document, Outcome, Passage, Place, ReadOptions
from unslant.formats.json_paths import KeyFilter
from unslant.formats.json_scan import JsonString, entries, label, unescape, valid_spans
from unslant.formats.tables.grid import CELLS
from unslant.formats.tables.values import changes_after, lead_in
from unslant.results import Lang, Markup
from unslant.text import size_limits
from unslant.text.edits import apply_changes
from unslant.text.files import TextFile, decode
from unslant.text.lines import Lines
from unslant.text.view import Change

_ESCAPE = re.compile(r"\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\u\w{4}|\\.")
_WIDE_ESCAPE = re.compile(r"\\u(?!00[0-7]|202[89])")
_CAPITAL_ESCAPE = re.compile(r"\\u\d{0,3}[A-F]")


class _Value(NamedTuple):
    entry: JsonString
    text: str
    lead: str


def _markup(value: str, name: str) -> Markup:
    """In a program's settings or messages, a lone word in lower case is a name that the program compares."""
    return (
        "code"
        if name.lower().endswith(".json") and value.isascii() and value.isalpha() and value.islower()
        else "plain"
    )


def read(data: bytes, name: str, options: ReadOptions) -> Document:
    file = decode(data, name, encoding=options.encoding)
    count = file.text.count('"') // 2 + file.text.count("[") + file.text.count("{")
    size_limits.enforce(name, "the number of strings, lists and objects", count, CELLS)
    spans, unchecked = valid_spans(file.text, name, by_line=PurePath(name).suffix.lower() != ".json")
    values = list(_values(file.text, spans, KeyFilter(options.columns), name))
    lines = Lines(file.text)
    mapper = lru_cache(maxsize=1)(partial(_offset_mapper, file.text))

    def locate(value: _Value, offset: int) -> Place:
        line, column = lines.position(mapper(value.entry)(max(offset - len(value.lead), 0)))
        key = label(value.entry.path)
        return Place(line, column, key, {"key": key})

    passages = [
        Passage(value.lead + value.text, partial(locate, value), options.markup or _markup(value.text, name))
        for value in values
    ]
    return Document(passages, partial(_save, file, values, name), unchecked, file.encoding)


def _values(text: str, spans: Sequence[tuple[int, int]], keys: KeyFilter, name: str) -> Iterator[_Value]:
    for span in spans:
        for entry in entries(text, *span, name):
            if not keys.takes(entry.path) or entry.is_key:
                continue
            value = unescape(text[entry.start : entry.end])
            heading = next((step for step in reversed(entry.path) if isinstance(step, str)), "")
            if (lead := lead_in(value, heading, named=bool(keys.names))) is not None:
                yield _Value(entry, value, lead)
    keys.refuse_unknown(name)


def _offset_mapper(text: str, entry: JsonString) -> Callable[[int], int]:
    """From an offset in a string's value to the same place in the file. Each escape stands for one character."""
    places, surplus = [], [0]
    for escape in _ESCAPE.finditer(text, entry.start, entry.end):
        places.append(escape.start() - entry.start - surplus[-1])
        surplus.append(surplus[-1] + len(escape[0]) - 1)
    return lambda offset: entry.start + offset + surplus[bisect_left(places, offset)]


def _save(file: TextFile, values: Sequence[_Value], name: str, outcomes: Sequence[Outcome], _lang: Lang) -> bytes:
    text, changes = file.text, []
    ascii_file, capitals = text.isascii(), _CAPITAL_ESCAPE.search(text) is not None
    for value, outcome in zip(values, outcomes, strict=True):
        if not outcome.revision.edits:
            continue
        raw, in_file = text[value.entry.start : value.entry.end], _offset_mapper(text, value.entry)
        ascii_only = ascii_file or (raw.isascii() and _WIDE_ESCAPE.search(raw) is not None)
        slashes = "\\/" in raw.replace("\\\\", "")
        for start, end, new in changes_after(len(value.lead), outcome.revision.edits):
            fits = new.encode(file.encoding, "ignore").decode(file.encoding) == new
            escaped = json.dumps(new, ensure_ascii=ascii_only or not fits)[1:-1]
            if capitals:
                escaped = _ESCAPE.sub(lambda found: _in_capitals(found[0]), escaped)
            changes.append(Change(in_file(start), in_file(end), escaped.replace("/", "\\/") if slashes else escaped))
    return file.encode(apply_changes(text, changes), name)


def _in_capitals(escape: str) -> str:
    return escape.upper().replace("U", "u") if escape.startswith("\\u") else escape
