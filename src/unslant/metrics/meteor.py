"""METEOR (Lavie and Agarwal 2007), from nltk."""

from collections.abc import Sequence
from importlib.metadata import version

import numpy as np
from numpy.typing import NDArray

from unslant.metrics import tokens


class _NoSynonyms:
    """Stands in for WordNet, which nltk would have to download, and which has no Chinese."""

    def synsets(self, word: str) -> list[object]:
        return []


def statistics(predictions: Sequence[str], references: Sequence[str]) -> NDArray[np.float64]:
    """Each sentence's score."""
    from nltk.translate.meteor_score import single_meteor_score

    scores = [
        single_meteor_score(tokens.tokenize(wanted), tokens.tokenize(new), wordnet=_NoSynonyms())
        for new, wanted in zip(predictions, references, strict=True)
    ]
    return np.array(scores, np.float64)


def score(rows: NDArray[np.float64]) -> float:
    """The mean over any selection of `statistics`."""
    return float(rows.mean()) if len(rows) else 0.0


def settings() -> str:
    return f"METEOR|sentence mean|{tokens.SETTINGS}|synonyms:none|alpha:0.9|beta:3|gamma:0.5|nltk:{version('nltk')}"
