"""Word error rate: the words to insert, delete or replace, as a share of the reference's."""

from collections.abc import Sequence
from importlib.metadata import version

import numpy as np
from numpy.typing import NDArray


def statistics(predictions: Sequence[str], references: Sequence[str]) -> NDArray[np.float64]:
    """A row a sentence: its errors, and its reference's words. Words are what white space separates."""
    from nltk.metrics.distance import edit_distance

    pairs = [(new.split(), wanted.split()) for new, wanted in zip(predictions, references, strict=True)]
    rows = [[0 if new == wanted else edit_distance(new, wanted), len(wanted)] for new, wanted in pairs]
    return np.array(rows, np.float64).reshape(-1, 2)


def score(rows: NDArray[np.float64]) -> float:
    """The rate over any selection of the rows of `statistics`. Insertions can take it above 1."""
    errors, words = rows.sum(axis=0).tolist()
    return float(errors / max(words, 1))


def settings() -> str:
    return f"WER|corpus|case:mixed|tok:white space|nltk:{version('nltk')}"
