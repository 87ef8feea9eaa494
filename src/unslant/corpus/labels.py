"""Checked fields of a labelled row. `place` is the row's `path:line`."""

import re
from typing import Any

from unslant.results import CATEGORIES, InputError

_FLAGS = {"true": True, "1": True, "1.0": True, "false": False, "0": False, "0.0": False}


def sentence(row: dict[str, Any], place: str) -> str:
    text = row.get("text")
    if not isinstance(text, str) or not text.strip():
        raise InputError(f'{place}: "text" is missing or empty')
    return text


def flag(row: dict[str, Any], key: str, place: str) -> bool:
    if key not in row:
        raise InputError(f'{place}: "{key}" is missing')
    value = _FLAGS.get(str(row[key]).strip().lower())
    if value is None:
        raise InputError(f'{place}: "{key}" must be true or false, not {row[key]!r}')
    return value


def category_list(row: dict[str, Any], key: str, place: str) -> tuple[str, ...]:
    value = row.get(key) or []
    if isinstance(value, str):
        value = re.findall(r"[^\s,;|]+", value)
    if not isinstance(value, list | tuple) or any(str(name).upper() not in CATEGORIES for name in value):
        raise InputError(f'{place}: "{key}" must be a list of AC, DI and ANB, not {row[key]!r}')
    return tuple(dict.fromkeys(name.upper() for name in value))
