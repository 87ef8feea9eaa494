"""What CORGI-PM's annotators put in place of each word.

Many of these pairs break grammar or change a fact. `lang/zh/data/descriptions.tsv` holds only those that survived
review, and the table of `--style corpus` holds them all.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from unslant.corpus.corgi import Row
from unslant.lang.zh.grammar.words import segment
from unslant.lang.zh.script import HAN
from unslant.text.diff import character_edits, strip_comment
from unslant.text.edits import apply_changes
from unslant.text.view import Change

_LONGEST = 8


@dataclass(frozen=True, slots=True)
class Replacement:
    """`old` occurs `seen` times as whole words, was `changed` so many times, and `count` of those to `new`."""

    old: str
    new: str
    count: int
    changed: int
    seen: int

    @property
    def rate(self) -> float:
        return self.count / self.seen


def word_changes(source: str, rewrite: str) -> Iterator[Change]:
    """The character edits, widened to whole words of the source: 娴静 to 文静, not 娴 to 文."""
    word_at = [word for word in segment(source) for _ in word.text]
    groups: list[tuple[int, int, list[Change]]] = []
    for edit in character_edits(source, rewrite):
        # An insertion between two words has its start in the second and its end in the first, and so stays empty.
        start = word_at[edit.start].start if edit.start < len(source) else edit.start
        end = word_at[edit.end - 1].end if edit.end else 0
        changes = [Change(edit.start, edit.end, edit.new)]
        if groups and start < groups[-1][1]:
            start, _, earlier = groups.pop()
            changes = earlier + changes
        groups.append((start, end, changes))
    for start, end, changes in groups:
        shifted = (Change(change.start - start, change.end - start, change.new) for change in changes)
        yield Change(start, end, apply_changes(source[start:end], shifted))


def learn_replacements(rows: Iterable[Row], *, min_count: int = 2) -> list[Replacement]:
    """Every short replacement that was made at least `min_count` times, the commonest first."""
    pairs = rewrite_pairs(rows)
    counts = Counter(
        (source[start:end], new)
        for source, rewrite in pairs
        for start, end, new in word_changes(source, rewrite)
        if HAN.match(source[start:end]) and max(end - start, len(new)) <= _LONGEST
    )
    changed: Counter[str] = Counter()
    for (old, _), count in counts.items():
        changed[old] += count
    seen = Counter(phrase for source, _ in pairs for phrase in _phrases(source) if phrase in changed)
    ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    return [Replacement(old, new, count, changed[old], seen[old]) for (old, new), count in ranked if count >= min_count]


def _phrases(text: str) -> Iterator[str]:
    words = segment(text)
    for index, first in enumerate(words):
        for last in words[index : index + _LONGEST]:
            if last.end - first.start <= _LONGEST:
                yield text[first.start : last.end]


def rewrite_pairs(rows: Iterable[Row]) -> list[tuple[str, str]]:
    """Each source with its rewrite, less any comment that was appended."""
    return [(row.text, strip_comment(row.rewrite, row.text)) for row in rows if row.rewrite]
