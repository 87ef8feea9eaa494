"""What CORGI-PM's annotators put in place of each word.

Many of these pairs break grammar or change a fact. `lang/zh/data/descriptions.tsv` holds only those that survived
review, and the table of `--style corpus` holds them all.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from unslant.corpus.corgi import Row, read_corgi
from unslant.extras import require
from unslant.lang.zh.grammar.words import segment
from unslant.lang.zh.script import HAN
from unslant.metrics.f1 import f_score
from unslant.mitigate.corpus_table import LONGEST_PHRASE, SHIPPED, Phrase, Table, Usage, contexts_of, phrase_spans
from unslant.models.model import Model, shipped_model
from unslant.text.diff import character_edits, strip_comment
from unslant.text.edits import apply_changes
from unslant.text.view import Change

_LONGEST = 8
_MOST_REPLACEMENTS = 4
_LEAST_RATE = 0.01
_THRESHOLDS = (0.25, 0.3, 0.35, 0.4, 0.45, 0.5)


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
    pairs = _pairs(rows)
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


def write_corpus_style(data: Path, out: Path = SHIPPED, model: Model | None = None) -> Table:
    """Count the phrases on train, and weigh them on valid. The edit head has seen train, and is too sure of it."""
    require("research")
    valid = read_corgi(data, "valid")
    held_out = {row.text for row in (*valid, *read_corgi(data, "test", missing_ok=True))}
    table = Table(count_phrases(row for row in read_corgi(data, "train") if row.text not in held_out))
    table = weigh(table, _pairs(valid), model or shipped_model())
    table.save(out)
    return table


def count_phrases(rows: Iterable[Row]) -> dict[str, Phrase]:
    """The usage of every short phrase that was changed more than by chance."""
    changed = [
        (source, {(a, b): new for a, b, new in word_changes(source, rewrite)}) for source, rewrite in _pairs(rows)
    ]
    known = {
        source[start:end]
        for source, changes in changed
        for (start, end), new in changes.items()
        if all(map(HAN.match, source[start:end] + new)) and 0 < end - start <= LONGEST_PHRASE and len(new) <= _LONGEST
    }
    # What became of each phrase, anywhere and in each context. None stands for "left as it was".
    fates: dict[str, dict[str, Counter[str | None]]] = defaultdict(lambda: defaultdict(Counter))
    for source, changes in changed:
        for start, end in phrase_spans(source):
            if source[start:end] in known:
                for context in ("", *contexts_of(source, start, end)):
                    fates[source[start:end]][context][changes.get((start, end))] += 1
    phrases = {}
    for old, by_context in fates.items():
        overall = by_context.pop("")
        short = [new for new, _ in overall.most_common() if new is not None and len(new) <= _LONGEST]
        usual = [new for new in short if all(map(HAN.match, new))][:_MOST_REPLACEMENTS]
        if usual and overall[None] < (1 - _LEAST_RATE) * overall.total():
            # One sighting that was left alone says next to nothing, and those are most of them.
            telling = {key: each for key, each in by_context.items() if each.total() > 1 or not each[None]}
            phrases[old] = Phrase(_usage(overall, usual), {key: _usage(each, usual) for key, each in telling.items()})
    return phrases


def weigh(table: Table, pairs: Sequence[tuple[str, str]], model: Model) -> Table:
    """The table with a logistic regression's weights, and the threshold that gives the best edit F0.5."""
    from sklearn.linear_model import LogisticRegression

    sources = [source for source, _ in pairs]
    wanted = [_keys(source, rewrite) for source, rewrite in pairs]
    items = list(zip(sources, map(table.candidates, sources), model.tag(sources), wanted, strict=True))
    features, are_right = [], []
    for source, candidates, tags, keys in items:
        for change in candidates:
            made = _keys(source[change.start : change.end], change.new, change.start)
            features.append(table.features(source, change, tags))
            are_right.append(2 * len(made & keys) > len(made))
    weights = LogisticRegression(fit_intercept=False, C=10).fit(features, are_right).coef_[0].round(3).tolist()

    def f_half(weighed: Table) -> float:
        made = [_keys(text, apply_changes(text, weighed.choose(text, found, tags))) for text, found, tags, _ in items]
        hits = sum(len(ours & theirs) for ours, theirs in zip(made, wanted, strict=True))
        return f_score(hits, sum(map(len, made)), sum(map(len, wanted)), beta=0.5)[2]

    return max((replace(table, weights=weights, threshold=threshold) for threshold in _THRESHOLDS), key=f_half)


def _pairs(rows: Iterable[Row]) -> list[tuple[str, str]]:
    return [(row.text, strip_comment(row.rewrite, row.text)) for row in rows if row.rewrite]


def _usage(fates: Counter[str | None], usual: Sequence[str]) -> Usage:
    return Usage(fates.total(), fates.total() - fates[None], {new: fates[new] for new in usual if fates[new]})


def _keys(source: str, rewrite: str, offset: int = 0) -> set[tuple[int, int, str]]:
    return {(offset + edit.start, offset + edit.end, edit.new) for edit in character_edits(source, rewrite)}
