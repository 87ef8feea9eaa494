"""The typed placeholders of biography frames, as each language defines them in `frame_slots.tsv`."""

import re
from functools import cache
from typing import NamedTuple

from unslant.lang.lists import read_table

_REFERENCE = re.compile(r"<([A-Za-z_]+)>")


class Entity(NamedTuple):
    start: int
    end: int
    slot: str


@cache
def _table(code: str) -> dict[str, str]:
    return {row["name"]: row["pattern"] for row in read_table(code, "frame_slots.tsv")}


@cache
def expand(code: str, pattern: str) -> str:
    """The pattern with each `<name>` replaced by that slot's own."""
    return _REFERENCE.sub(lambda found: slot_pattern(code, found[1]), pattern)


def slot_pattern(code: str, name: str) -> str:
    return f"(?:{expand(code, _table(code)[name])})"


@cache
def compiled(code: str, pattern: str) -> re.Pattern[str]:
    """Compiled on first use: together these patterns take a noticeable part of a second."""
    return re.compile(expand(code, pattern))


def first_come(text: str, code: str, patterns: tuple[tuple[str, str], ...]) -> list[Entity]:
    """Matches of each slot's pattern, in reading order. Where two overlap, the earlier pattern wins.

    If a pattern has a group, the rest of it is only context.
    """
    found: list[Entity] = []
    for slot, pattern in patterns:
        for match in compiled(code, pattern).finditer(text):
            start, end = match.span(match.lastindex or 0)
            if all(end <= other.start or other.end <= start for other in found):
                found.append(Entity(start, end, slot))
    return sorted(found)
