"""What was typed into a Word file's text, as edits that tell a new paragraph from new words in an old one."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import product, zip_longest
from typing import NamedTuple

from unslant.results import Edit
from unslant.text.diff import WORD, phrase_differences
from unslant.text.view import Change

_GAP = "\n\n"
_MOST_WORD_COMPARISONS = 4_000_000
_MOST_LINE_COMPARISONS = 40_000
_STEPS = ((1, 1), (1, 0), (0, 1), (1, 2), (2, 1))
"""So many old lines become so many new ones: edited, deleted, added, split, joined."""


class Line(NamedTuple):
    """`after_break` and `before_break` tell that no blank line parts it from that neighbour."""

    start: int
    text: str
    after_break: bool
    before_break: bool

    @property
    def end(self) -> int:
        return self.start + len(self.text)


_Pair = tuple[Sequence[Line], Sequence[Line]]


def line_edits(old: str, new: str) -> list[Edit]:
    """Each is a group of its own. Blank lines only part paragraphs, so their number does not count."""
    changes: list[Change] = []
    kept: Line | None = None
    for before, after in _aligned(_lines(old), _lines(new)):
        if not after:
            changes.append(_deletion(before[0], taken=changes[-1].end if changes else 0))
        elif before:
            kept = before[-1]
            words = _gap(kept, after[-1]).join(line.text for line in after)
            changes += _word_changes(old[before[0].start : kept.end], words, before[0].start)
        else:
            changes.append(_addition(kept, after[0]))
    changes = _with_additions_joined(sorted(changes, key=lambda change: change[:2]))
    return [Edit(start, end, old[start:end], words, "", group) for group, (start, end, words) in enumerate(changes)]


def _lines(text: str) -> list[Line]:
    def is_break(offset: int) -> bool:
        return 0 < offset < len(text) - 1 and "\n" not in (text[offset - 1], text[offset + 1])

    found = (line for line in re.finditer(r"[^\n]+", text) if line[0].strip())
    return [Line(line.start(), line[0], is_break(line.start() - 1), is_break(line.end())) for line in found]


def _gap(old: Line, new: Line) -> str:
    """Enter starts a paragraph, as it does in Word, except among the lines of one, such as an address."""
    return "\n" if new.after_break and (old.after_break or old.before_break) else _GAP


def _deletion(line: Line, taken: int) -> Change:
    if line.after_break and taken < line.start:
        return Change(line.start - 1, line.end, "")
    return Change(line.start, line.end + line.before_break, "")


def _addition(previous: Line | None, line: Line) -> Change:
    if previous is None:
        return Change(0, 0, line.text + _GAP)
    return Change(previous.end, previous.end, _gap(previous, line) + line.text)


def _with_additions_joined(changes: Sequence[Change]) -> list[Change]:
    """Paragraphs at one place are one edit. Words that were added to the paragraph beside them stay apart."""
    joined: list[Change] = []
    for change in changes:
        last = joined[-1] if joined else None
        is_same_place = last and last.start == last.end == change.start == change.end
        if (
            last
            and is_same_place
            and (last.new.startswith(_GAP) or (last.new.endswith(_GAP) and change.new.endswith(_GAP)))
        ):
            joined[-1] = last._replace(new=last.new + change.new)
        else:
            joined.append(change)
    return joined


def _word_changes(old: str, new: str, offset: int) -> Iterator[Change]:
    if old == new:
        return
    is_too_long = len(WORD.findall(old)) * len(WORD.findall(new)) > _MOST_WORD_COMPARISONS
    for start, end, words in [Change(0, len(old), new)] if is_too_long else phrase_differences(old, new):
        yield Change(offset + start, offset + end, words)


def _aligned(old: Sequence[Line], new: Sequence[Line]) -> Iterator[_Pair]:
    matcher = SequenceMatcher(None, [line.text for line in old], [line.text for line in new], autojunk=False)
    for operation, i, j, k, m in matcher.get_opcodes():
        if operation == "equal" or (j - i) * (m - k) > _MOST_LINE_COMPARISONS:
            yield from zip_longest(([line] for line in old[i:j]), ([line] for line in new[k:m]), fillvalue=())
        else:
            yield from _by_likeness(old[i:j], new[k:m])


def _by_likeness(old: Sequence[Line], new: Sequence[Line]) -> list[_Pair]:
    """The pairing of changed lines that deletes and adds the fewest words."""
    old_words, new_words = (
        [Counter(word for word in WORD.findall(line.text) if word.strip()) for line in lines] for lines in (old, new)
    )
    best: dict[tuple[int, int], tuple[float, int, int]] = {(0, 0): (0, 0, 0)}
    for i, j in product(range(len(old) + 1), range(len(new) + 1)):
        if i or j:
            best[i, j] = min(
                (best[i - a, j - b][0] + _cost(old_words[i - a : i], new_words[j - b : j]), a, b)
                for a, b in _STEPS
                if a <= i and b <= j
            )
    pairs: list[_Pair] = []
    i, j = len(old), len(new)
    while i or j:
        _, a, b = best[i, j]
        pairs.append((old[i - a : i], new[j - b : j]))
        i, j = i - a, j - b
    return pairs[::-1]


def _cost(old: Sequence[Counter[str]], new: Sequence[Counter[str]]) -> float:
    before, after = sum(old, Counter[str]()), sum(new, Counter[str]())
    halves, whole = (old, after) if len(old) > len(new) else (new, before)
    if len(halves) == 2 and any(2 * (half & whole).total() <= half.total() for half in halves):
        return math.inf
    words = before.total() + after.total()
    changed = words - 2 * (before & after).total()
    # The share settles a tie: a heading is paired with its new wording, and not with a paragraph that repeats it.
    return changed + (len(old) != len(new)) + changed / words / 2
