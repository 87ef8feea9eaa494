"""What changed between a text and its rewrite."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import accumulate

from unslant.results import Edit
from unslant.text.letters import HAN_RANGES
from unslant.text.view import Change

WORD = re.compile(r"[A-Za-z0-9'’]+|\n+|.", re.DOTALL)
"""The unit that a reader compares: a Latin word, or any other character."""
_CHARACTER = re.compile(".", re.DOTALL)

# A space or the end of a sentence comes before a comment, which keeps 批评： and 关注： out.
_COMMENT = re.compile(rf"(?:\s+[（(]?|(?<![{HAN_RANGES}])[（(]?)(?:评论?|点评|备?注)\s*[:：].*", re.DOTALL)


def differences(old: str, new: str, unit: re.Pattern[str] = WORD) -> Iterator[Change]:
    """The changes that turn `old` into `new`, in whole units. `unit` must match every part of a text."""
    before, after = unit.findall(old), unit.findall(new)
    starts = list(accumulate(map(len, before), initial=0))
    for operation, i, j, k, m in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if operation != "equal":
            yield Change(starts[i], starts[j], "".join(after[k:m]))


def phrase_differences(old: str, new: str) -> Iterator[Change]:
    """The differences in words, with those that only a space parts as one."""
    return joined(old, differences(old, new))


def joined(text: str, changes: Iterable[Change]) -> Iterator[Change]:
    """These sorted changes, with those that touch or that only a space parts as one."""
    pending: Change | None = None
    for change in changes:
        if pending and (gap := text[pending.end : change.start]) in ("", " "):
            change = Change(pending.start, change.end, pending.new + gap + change.new)
        elif pending:
            yield pending
        pending = change
    if pending:
        yield pending


def strip_comment(rewrite: str, source: str = "") -> str:
    """The rewrite without the remark (评：…, 注：…) that CORGI-PM's annotators append where they cannot mend."""
    return rewrite if _COMMENT.search(source) else _COMMENT.sub("", rewrite)


def character_edits(source: str, rewrite: str) -> list[Edit]:
    """The edits from one to the other, as spans of `source`. White space is ignored."""
    places = [index for index, character in enumerate(source) if not character.isspace()]
    old, new = "".join(source.split()), "".join(rewrite.split())
    edits = []
    for first, last, words in differences(old, new, _CHARACTER):
        start = places[first] if first < len(places) else len(source)
        end = places[last - 1] + 1 if last > first else start
        operation = "insert" if first == last else "replace" if words else "delete"
        edits.append(Edit(start, end, source[start:end], words, operation))
    return edits
