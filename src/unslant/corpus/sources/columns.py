"""Finding a row's values by column, by a path such as messages[].content, and by role."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import Any

from unslant.corpus.sources.rows import Key
from unslant.formats.json_paths import path_steps
from unslant.formats.tables.grid import is_our_heading
from unslant.formats.tables.values import normalise
from unslant.text import size_limits

OURS = "unslant_"
"""The columns that a scan adds start so, and are never taken for text."""

_SPEAKER_KEYS = ("role", "from", "speaker")
_SAME_ROLE = {"human": "user", "gpt": "assistant", "bot": "assistant", "model": "assistant"}
_normalised = lru_cache(maxsize=4096)(normalise)
_steps = lru_cache(maxsize=256)(path_steps)


def values_at(fields: Mapping[str, Any], column: str) -> list[tuple[Key, Any]]:
    """A path passes through every item of a list, unless it gives an index. A name with dots may also be one key."""
    if column in fields:
        return [((column,), fields[column])]
    return list(_descend(fields, _steps(column), ())) or list(_descend(fields, (_normalised(column),), ()))


def _descend(value: Any, steps: Key, key: Key) -> Iterator[tuple[Key, Any]]:
    if not steps or value is None or value == []:
        yield key, value
    elif isinstance(value, list) and len(key) < size_limits.NESTING:
        for index, item in enumerate(value):
            if isinstance(steps[0], str) or steps[0] == index:
                yield from _descend(item, steps[isinstance(steps[0], int) :], (*key, index))
    elif isinstance(value, dict):
        for name, item in value.items():
            if _normalised(name) == steps[0]:
                yield from _descend(item, steps[1:], (*key, name))


def strings(value: Any, key: Key = ()) -> Iterator[tuple[Key, str]]:
    """All the text under a value, but for the names of the speakers in a chat."""
    if isinstance(value, str):
        yield key, value
    elif len(key) >= size_limits.NESTING:
        return
    elif isinstance(value, list):
        for index, item in enumerate(value):
            if isinstance(item, str | list | dict):
                yield from strings(item, (*key, index))
    elif isinstance(value, dict):
        for name, item in value.items():
            if not (name in _SPEAKER_KEYS if key else name.startswith(OURS) or is_our_heading(name)):
                yield from strings(item, (*key, name))


def role_name(role: str) -> str:
    return _SAME_ROLE.get(role.lower(), role.lower())


def role_at(fields: Mapping[str, Any], key: Key) -> str | None:
    """Who speaks in the innermost turn around a value."""
    value: Any = fields
    role = None
    for step in key:
        if isinstance(value, dict):
            role = next((value[name] for name in _SPEAKER_KEYS if isinstance(value.get(name), str)), role)
        value = value[step]
    return role and role_name(role)


def is_wanted(fields: Mapping[str, Any], key: Key, roles: Collection[str]) -> bool:
    """Text outside any turn is always wanted."""
    return not roles or (role := role_at(fields, key)) is None or role in map(role_name, roles)


def heading(key: Key) -> str:
    return next((step for step in reversed(key) if isinstance(step, str)), "")


def column_of(key: Key) -> str:
    """The path that takes this value and its like in other items: messages[].content."""
    if len(key) == 1:
        return str(key[0])
    steps = ("[]" if isinstance(s, int) else f'["{s}"]' if set(s) & set(".[]") else f".{s}" for s in key)
    return "".join(steps).removeprefix(".")
