"""Precision, recall and F0.5 of edits, as in grammatical error correction.

Most of a rewrite is its source, so copying scores high on BLEU. Here it scores nothing.
"""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from unslant.metrics.f1 import f_score
from unslant.results import Edit


def statistics(predictions: Sequence[Collection[Edit]], references: Sequence[Collection[Edit]]) -> NDArray[np.float64]:
    """A row a sentence: the edits that match in span and replacement, those made, and those wanted."""
    pairs = [(_keys(made), _keys(wanted)) for made, wanted in zip(predictions, references, strict=True)]
    return np.array([[len(made & wanted), len(made), len(wanted)] for made, wanted in pairs], np.float64).reshape(-1, 3)


def score(rows: NDArray[np.float64]) -> tuple[float, float, float]:
    """Precision, recall and F0.5 over any selection of the rows of `statistics`."""
    hits, made, wanted = rows.sum(axis=0).tolist()
    return f_score(hits, made, wanted, beta=0.5)


def settings() -> str:
    return "edits|corpus|match:span and replacement|beta:0.5"


def _keys(edits: Collection[Edit]) -> set[tuple[int, int, str]]:
    return {(edit.start, edit.end, edit.new) for edit in edits}
