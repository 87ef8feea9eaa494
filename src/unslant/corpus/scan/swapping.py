"""A whole row with its genders swapped, so that a question, its answer and a label still agree."""

import re
from collections.abc import Iterator
from dataclasses import replace

from unslant.corpus.sources import columns
from unslant.corpus.sources.guessing import is_prose
from unslant.corpus.sources.rows import Text, Written
from unslant.corpus.sources.source import Source
from unslant.formats.tables.values import normalise
from unslant.mitigate.swap import swap
from unslant.results import Edit, Revision

_GENDER_COLUMN = re.compile("(?:gender|性[别別])$|^sex$")
_INITIALS = {"m": "f", "f": "m", "M": "F", "F": "M"}
_LABEL_LENGTH = 40


def swap_row(source: Source, row: Written) -> Written | None:
    """None if any sentence cannot be swapped, as half a swap would make one person two genders."""
    edits, has_words = dict(row.edits), False
    for text in _texts(source, row):
        value = text.revised(row.edits.get(text, ()))
        revision = (
            Revision(_INITIALS[value]) if value in _INITIALS and _is_label(text) else swap(value, markup=text.markup)
        )
        if revision.notes:
            return None
        if revision.text != value:
            has_words |= not _is_label(text)
            # After a fix the offsets have moved, so the value is replaced whole.
            whole = text in edits or not revision.edits
            own = [Edit(0, len(text.text), text.text, revision.text, "")] if whole else revision.edits
            edits[text] = [replace(edit, start=edit.start + text.start, end=edit.end + text.start) for edit in own]
    # A label that turned over alone would contradict the names in the text.
    return Written(row.record, edits) if has_words else row


def _is_label(text: Text) -> bool:
    return _GENDER_COLUMN.search(normalise(columns.heading(text.key))) is not None


def _texts(source: Source, row: Written) -> Iterator[Text]:
    """The scanned columns in every role, other prose, a gender label, and a short value that quotes the text."""
    record = row.record
    yield from record.main_texts
    if not source.has_columns:
        return
    scanned, incidental = {text.key for text in record.main_texts}, {text.key: text for text in record.texts}
    named = [pair for column in source.columns for pair in columns.values_at(record.fields, column)]
    in_any_role = {key for at, value in named for key, _ in columns.strings(value, at)}
    for key, value in columns.strings(record.fields):
        if key not in scanned and value:
            text = incidental.get(key) or Text(key, value, 0, len(value), source.reading.markup or "plain")
            quotes = len(value) <= _LABEL_LENGTH and any(value in each.text for each in record.main_texts)
            if key in in_any_role or quotes or _is_label(text) or is_prose(value, columns.heading(key)):
                yield text
