"""CORGI-PM's Tables 1 and 2, for any corpus in its scheme."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from unslant.corpus.annotation.inputs import Paths, as_paths, labelled_rows
from unslant.corpus.corgi import SPLITS, Row
from unslant.lang.zh.grammar.words import segment
from unslant.results import CATEGORIES


@dataclass(frozen=True, slots=True)
class TextStats:
    """Words are jieba's, with punctuation and without white space.

    `dictionary` adds up each sentence's distinct words, which is what the paper's row of that name holds.
    `vocabulary` counts the distinct words of all the sentences together.
    """

    sentences: int
    words: int
    dictionary: int
    vocabulary: int
    characters: int
    sentence_length: float | None


@dataclass(frozen=True, slots=True)
class SplitStats:
    """`types` counts the biased sentences of each type, and `corrected` describes their rewrites."""

    sentences: int
    types: Mapping[str, int]
    non_biased: TextStats
    biased: TextStats
    corrected: TextStats


@dataclass(frozen=True, slots=True)
class CorpusStats:
    """Sentences that belong to no split are under "all"."""

    splits: Mapping[str, SplitStats]


def corpus_stats(corpus: Paths) -> CorpusStats:
    """`corpus` is labelled JSON Lines or a table, a folder of splits, or CORGI-PM's `.npy` files."""
    splits: dict[str, list[Row]] = {name: [] for name in SPLITS}
    for path in as_paths(corpus):
        for split, row, _ in labelled_rows(path):
            splits.setdefault(split, []).append(row)
    return CorpusStats({name: _split_stats(rows) for name, rows in splits.items() if rows})


def _split_stats(rows: Sequence[Row]) -> SplitStats:
    biased = [row for row in rows if row.biased]
    return SplitStats(
        len(rows),
        {name: sum(name in row.labels for row in biased) for name in CATEGORIES},
        _text_stats([row.text for row in rows if not row.biased]),
        _text_stats([row.text for row in biased]),
        _text_stats([row.rewrite for row in biased if row.rewrite]),
    )


def _text_stats(texts: Sequence[str]) -> TextStats:
    words = dictionary = 0
    vocabulary: set[str] = set()
    for text in texts:
        own = [word.text for word in segment(text) if word.text.strip()]
        words, dictionary = words + len(own), dictionary + len(set(own))
        vocabulary.update(own)
    characters = sum(map(len, texts))
    return TextStats(
        len(texts), words, dictionary, len(vocabulary), characters, characters / len(texts) if texts else None
    )
