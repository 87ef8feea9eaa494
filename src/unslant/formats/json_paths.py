"""Choosing JSON values by key or path."""

import re
from collections.abc import Sequence
from functools import lru_cache

from unslant.formats.json_scan import Path
from unslant.formats.tables.values import normalise, unknown_name

_STEP = re.compile(r'\[(?P<index>\d{1,9})\]|\[\*?\]|\["(?P<quoted>[^"]*)"\]|(?P<key>[^.\[\]]+)')
_MOST_REMEMBERED = 1000
_normalised = lru_cache(maxsize=4096)(normalise)


class KeyFilter:
    """A name takes all that lies under it, at any depth. A path without indices takes every item of its lists."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        # A name with dots may also be one key.
        self._patterns = [(name, steps) for name in names for steps in {path_steps(name), (normalise(name),)} if steps]
        self._matched: set[str] = set()
        self._seen: dict[str, None] = {}

    def takes(self, path: Path) -> bool:
        if not self.names:
            return True
        if path and isinstance(path[-1], str) and len(self._seen) < _MOST_REMEMBERED:
            self._seen[path[-1]] = None
        steps = tuple(_normalised(step) if isinstance(step, str) else step for step in path)
        matched = [
            name
            for name, pattern in self._patterns
            if any(step == pattern[0] and _begins(steps[index:], pattern) for index, step in enumerate(steps))
        ]
        self._matched.update(matched)
        return bool(matched)

    def refuse_unknown(self, file: str) -> None:
        """Call this once every key has been offered to `takes`."""
        for name in self.names:
            if name not in self._matched:
                raise unknown_name(file, "key", name, list(self._seen))


def path_steps(name: str) -> Path:
    steps = (found for found in _STEP.finditer(name.removeprefix("$.")) if found.lastgroup)
    return tuple(int(step["index"]) if step["index"] else normalise(step["key"] or step["quoted"]) for step in steps)


def _begins(path: Path, pattern: Path) -> bool:
    done = 0
    for step in path:
        if step == pattern[done]:
            done += 1
            if done == len(pattern):
                return True
        elif not (isinstance(step, int) and isinstance(pattern[done], str)):
            return False
    return False
