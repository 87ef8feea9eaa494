"""People's names by the `name` head, whole. Blinding and rewriting both ask here.

The rules of `check` ask each language's word lists instead, so that a page without a doubt loads no model.
"""

import re
from functools import lru_cache

from unslant.lang.zh.script import HAN
from unslant.models.tagger.names import Name, find_names

FAINT, LIKELY, SURE = 0.15, 0.5, 0.75
"""The head's probabilities. Below `SURE`, many are products and firms."""

_AFTER_AN_INITIAL = re.compile(r"(?<=\b[A-Z])\. ?")


@lru_cache(maxsize=4096)
def whole_names(text: str, threshold: float = LIKELY) -> tuple[Name, ...]:
    """With the pieces of one name joined. Callers read the same sentence round after round, hence the cache."""
    names: list[Name] = []
    for name in find_names(text, threshold=threshold):
        # The head reads the O of O'Neal as a word of its own.
        if re.search(r"\b[OoDd]'$", text[max(name.start - 3, 0) : name.start]):
            name = name._replace(start=name.start - 2)
            if names and names[-1].end > name.start:
                name = name._replace(start=names.pop().start)
        if names and _are_one_name(text, names[-1], name):
            last = names.pop()
            name = Name(last.start, name.end, max(last.probability, name.probability))
        names.append(name)
    return tuple(names)


def _are_one_name(text: str, first: Name, second: Name) -> bool:
    """Two people are never parted by a dot alone, nor in Latin letters by a space or an initial's stop."""
    gap = text[first.end : second.start]
    if gap == " ":
        return not HAN.search(text, first.start, second.end)
    return gap in ("·", "•", "・") or _AFTER_AN_INITIAL.fullmatch(text, first.end, second.start) is not None
