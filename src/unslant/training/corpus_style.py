"""Learning the table of `fix --style corpus` from CORGI-PM's pairs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from unslant.corpus.corgi import Row, read_corgi
from unslant.extras import require
from unslant.lang.zh.grammar.words import Word, segment
from unslant.lang.zh.script import HAN
from unslant.lang.zh.terms.descriptions import TRIGGERS
from unslant.metrics.f1 import f_score
from unslant.mitigate.corpus_style import UNDERRATES_WOMEN
from unslant.mitigate.corpus_table import SHIPPED, Phrase, Table, Usage, places
from unslant.text.diff import character_edits
from unslant.text.edits import apply_changes
from unslant.text.view import Change
from unslant.training.replacements import rewrite_pairs, word_changes

_LONGEST_REPLACEMENT = 8
_MOST_REPLACEMENTS = 3
_LEAST_RATE = 0.01
_FOLDS = 5
_THRESHOLDS = (0.2, 0.25, 0.3, 0.35, 0.4, 0.5)
_LEAST_COMMENTED = 0.35
# A word counts as if it had been seen this much more often with no comment, so a rare one cannot look certain.
_DOUBT = 10

EditKey = tuple[int, int, str]


@dataclass(frozen=True, slots=True, eq=False)
class _Item:
    """`replaced` has the annotator's changes as whole words, and `wanted` the same as the edit score counts them."""

    text: str
    replaced: dict[tuple[int, int], str]
    wanted: set[EditKey]


def write_corpus_style(data: Path, out: Path = SHIPPED) -> Table:
    require("research")
    test = {row.text for row in read_corgi(data, "test", missing_ok=True)}
    valid = [row for row in read_corgi(data, "valid") if row.text not in test]
    held_out = test | {row.text for row in valid}
    train = [row for row in read_corgi(data, "train") if row.text not in held_out]
    table = learn_table(rewrite_pairs(train), rewrite_pairs(valid))
    table = replace(table, commented=commented_words([*train, *valid]))
    table.save(out)
    return table


def learn_table(train: Sequence[tuple[str, str]], valid: Sequence[tuple[str, str]]) -> Table:
    """Both are counted and weighed. The threshold is the one with the best edit F0.5 on `valid`.

    An item's features come from the counts of the other folds, or a phrase seen once would look certain.
    """
    from sklearn.linear_model import LogisticRegression

    items = [
        _Item(text, {(start, end): new for start, end, new in word_changes(text, rewrite)}, _keys(text, rewrite))
        for text, rewrite in (*train, *valid)
    ]
    candidates: dict[_Item, dict[Change, list[float]]] = {}
    for fold in range(_FOLDS):
        others = Table(_count_phrases([item for index, item in enumerate(items) if index % _FOLDS != fold]))
        candidates |= {item: others.candidates(item.text) for item in items[fold::_FOLDS]}
    features, are_right = [], []
    for item, found in candidates.items():
        for (start, end, new), values in found.items():
            made = _keys(item.text[start:end], new, start)
            features.append(values)
            are_right.append(2 * len(made & item.wanted) > len(made))
    regression = LogisticRegression(fit_intercept=False, solver="newton-cholesky").fit(features, are_right)
    phrases, weights = _count_phrases(items), regression.coef_[0].round(3).tolist()

    def f_half(table: Table) -> float:
        hits = made = wanted = 0
        for item in items[len(train) :]:
            keys = _keys(item.text, apply_changes(item.text, table.choose(candidates[item])))
            hits, made, wanted = hits + len(keys & item.wanted), made + len(keys), wanted + len(item.wanted)
        return f_score(hits, made, wanted, beta=0.5)[2]

    return max((Table(phrases, weights, threshold) for threshold in _THRESHOLDS), key=f_half)


def commented_words(rows: Iterable[Row]) -> list[str]:
    """The describing words that draw the annotators' usual comment, the surest first.

    Each takes its sentences out of the count, or a word would get the credit for those that it often stands beside.
    """
    left = [
        ({word.text for word in segment(row.text) if _describes(word)}, UNDERRATES_WOMEN in row.rewrite)
        for row in rows
        if row.rewrite
    ]
    chosen: list[str] = []
    while True:
        seen = Counter(word for words, _ in left for word in words)
        commented = Counter(word for words, has_comment in left if has_comment for word in words)
        rate, best = max(((count / (seen[word] + _DOUBT), word) for word, count in commented.items()), default=(0, ""))
        if rate < _LEAST_COMMENTED:
            return chosen
        chosen.append(best)
        left = [(words, has_comment) for words, has_comment in left if best not in words]


def _describes(word: Word) -> bool:
    """jieba takes some listed ones, such as 温顺, for names."""
    return word.tag == "a" or bool(TRIGGERS.fullmatch(word.text))


def _count_phrases(items: Sequence[_Item]) -> dict[str, Phrase]:
    """The usage of every short phrase that was changed more than by chance."""
    known = {item.text[start:end] for item in items for start, end in item.replaced}
    # What became of each phrase, anywhere and in each context. None stands for "left as it was".
    fates: dict[str, dict[str, Counter[str | None]]] = defaultdict(lambda: defaultdict(Counter))
    for item in items:
        for start, end, contexts in places(item.text):
            if item.text[start:end] in known:
                for context in ("", *contexts):
                    fates[item.text[start:end]][context][item.replaced.get((start, end))] += 1
    phrases = {}
    for old, by_context in fates.items():
        overall = by_context.pop("")
        short = [new for new, _ in overall.most_common() if new is not None and len(new) <= _LONGEST_REPLACEMENT]
        usual = [new for new in short if all(map(HAN.match, old + new))][:_MOST_REPLACEMENTS]
        if usual and overall[None] < (1 - _LEAST_RATE) * overall.total():
            # One sighting that was left alone says next to nothing, and those are most of them.
            telling = {key: each for key, each in by_context.items() if each.total() > 1 or not each[None]}
            phrases[old] = Phrase(_usage(overall, usual), {key: _usage(each, usual) for key, each in telling.items()})
    return phrases


def _usage(fates: Counter[str | None], usual: Iterable[str]) -> Usage:
    return Usage(fates.total(), fates.total() - fates[None], {new: fates[new] for new in usual if fates[new]})


def _keys(source: str, rewrite: str, offset: int = 0) -> set[EditKey]:
    return {(offset + edit.start, offset + edit.end, edit.new) for edit in character_edits(source, rewrite)}
