"""Which columns hold prose, judged from a file's first rows."""

import logging
import re
import shlex
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from unslant.corpus.sources.columns import column_of, heading, strings
from unslant.formats.tables.values import lead_in, lists_posts, normalise
from unslant.results import SettingsError
from unslant.text.letters import HAN_RANGES

logger = logging.getLogger(__name__)

_PROSE = re.compile(rf"[^\W\d_]{{2}}\S* +\S+ +\S*[^\W\d_]|[{HAN_RANGES}].{{4}}|[^\W\d_][。！？]|[a-z] [a-z]+[.!?]")
_USUAL = ("text", "content", "body", "sentence", "正文", "文本", "内容")


def is_prose(value: str, name: str) -> bool:
    """Three words, or five Chinese characters, under a heading that does not make them a person's name."""
    return _PROSE.search(value, 0, 2000) is not None and lead_in(value[:2000], name, named=False) is not None


def text_columns(rows: Iterable[Mapping[str, Any]]) -> dict[str, float]:
    """Each column that holds text, with the share of its values that are prose."""
    verdicts: dict[str, list[bool]] = {}
    for row in rows:
        for key, value in strings(row):
            if value.strip():
                verdicts.setdefault(column_of(key), []).append(is_prose(value, heading(key)))
    return {column: sum(each) / len(each) for column, each in verdicts.items()}


def checked_columns(rows: Iterable[Mapping[str, Any]]) -> list[str]:
    """The columns in which `check` would read a value."""
    found = (
        column_of(key)
        for row in rows
        for posts in [lists_posts(row)]
        for key, value in strings(row)
        if lead_in(value, heading(key), named=False, posts=posts) is not None
    )
    return list(dict.fromkeys(found))


def prose_columns(rows: Sequence[Mapping[str, Any]]) -> list[str]:
    shares = text_columns(rows)
    usual = [column for column in shares if normalise(column) in _USUAL]
    fitting = [column for column, share in shares.items() if share >= 0.3 or column in usual]
    fitting = fitting or [column for column, share in shares.items() if share or len(shares) == 1]
    # Where a chat's turn holds a list of parts, the path to the turn's content takes those in too.
    return [column for column in fitting if not is_below(column, fitting)]


def is_below(column: str, others: Iterable[str]) -> bool:
    return any(column.startswith((f"{other}[", f"{other}.")) for other in others)


def guess_columns(
    path: str, rows: Sequence[Mapping[str, Any]], *, several: bool, reads_other_sheets: bool = False
) -> list[str]:
    """The columns of prose, or of those the one called text. Unless `several` will do, a doubt is an error."""
    fitting = prose_columns(rows)
    if len(fitting) < 2:
        return fitting or (checked_columns(rows) if several else [])
    if text := next((column for column in fitting if normalise(column) == "text"), None):
        beside = prose_columns([row for row in rows if text in row]) if reads_other_sheets else fitting
        if others := ", ".join(repr(column) for column in beside if column != text):
            logger.warning("%s: reading %r only; name the columns with --column to read %s too", path, text, others)
        return [text]
    if several:
        return fitting
    choices = " ".join(f"--column {shlex.quote(column)}" for column in fitting[:8])
    raise SettingsError(f"{path}: {len(fitting)} columns hold text; name those to read: {choices}")
