"""ROUGE-L (Lin 2004), from rouge-score."""

from collections.abc import Sequence
from importlib.metadata import version

import numpy as np
from numpy.typing import NDArray

from unslant.metrics import tokens


def statistics(predictions: Sequence[str], references: Sequence[str]) -> NDArray[np.float64]:
    """A row a sentence: precision, recall and F1."""
    from rouge_score.rouge_scorer import RougeScorer

    # The library's own tokenizer drops every Chinese character.
    scorer = RougeScorer(["rougeL"], tokenizer=tokens)
    rows = [scorer.score(wanted, new)["rougeL"] for new, wanted in zip(predictions, references, strict=True)]
    return np.array(rows, np.float64).reshape(-1, 3)


def score(rows: NDArray[np.float64]) -> tuple[float, float, float]:
    """The mean precision, recall and F1 over any selection of the rows of `statistics`."""
    precision, recall, f1 = rows.mean(axis=0).tolist() if len(rows) else (0.0, 0.0, 0.0)
    return precision, recall, f1


def settings() -> str:
    return f"ROUGE-L|sentence mean|{tokens.SETTINGS}|stem:no|rouge-score:{version('rouge-score')}"
