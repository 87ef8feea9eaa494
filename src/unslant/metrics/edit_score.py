"""Precision, recall and F0.5 of edits, as in grammatical error correction.

Most of a rewrite is its source, so copying scores high on BLEU. Here it scores nothing.
"""

from collections.abc import Collection, Iterable, Sequence, Set

import numpy as np
from numpy.typing import NDArray

from unslant.metrics.f1 import f_score
from unslant.results import Edit


def statistics(predictions: Sequence[Collection[Edit]], references: Sequence[Collection[Edit]]) -> NDArray[np.float64]:
    """A row a sentence: the edits that match in span and replacement, those made, and those wanted."""
    return _counts(map(_keys, predictions), map(_keys, references))


def place_statistics(
    predictions: Sequence[Collection[Edit]], references: Sequence[Collection[Edit]]
) -> NDArray[np.float64]:
    """The same for the characters that change, whatever they become: annotators agree more on where than on how."""
    return _counts(map(_places, predictions), map(_places, references))


def score(rows: NDArray[np.float64]) -> tuple[float, float, float]:
    """Precision, recall and F0.5 over any selection of the rows of `statistics`."""
    hits, made, wanted = rows.sum(axis=0).tolist()
    return f_score(hits, made, wanted, beta=0.5)


def settings() -> str:
    return "edits|corpus|match:span and replacement|beta:0.5"


def _counts(predictions: Iterable[Set[object]], references: Iterable[Set[object]]) -> NDArray[np.float64]:
    pairs = zip(predictions, references, strict=True)
    return np.array([[len(made & wanted), len(made), len(wanted)] for made, wanted in pairs], np.float64).reshape(-1, 3)


def _places(edits: Collection[Edit]) -> set[int]:
    return {place for edit in edits for place in range(edit.start, edit.end)}


def _keys(edits: Collection[Edit]) -> set[tuple[int, int, str]]:
    return {(edit.start, edit.end, edit.new) for edit in edits}
