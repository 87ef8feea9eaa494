"""Precision, recall and F-scores of yes-or-no answers."""

import numpy as np
from numpy.typing import NDArray

Flags = NDArray[np.bool_]


def f_score(hits: float, predicted: float, wanted: float, *, beta: float = 1.0) -> tuple[float, float, float]:
    """Precision, recall and F-beta from counts. A ratio with nothing under it is 0."""
    precision = hits / predicted if predicted else 0.0
    recall = hits / wanted if wanted else 0.0
    return precision, recall, (1 + beta**2) * precision * recall / (beta**2 * precision + recall) if hits else 0.0


def precision_recall_f1(gold: Flags, predicted: Flags) -> tuple[float, float, float]:
    return f_score(int((gold & predicted).sum()), int(predicted.sum()), int(gold.sum()))


def macro_f1(gold: Flags, predicted: Flags) -> float:
    """The mean F1 of the yes class and the no class."""
    return (precision_recall_f1(gold, predicted)[2] + precision_recall_f1(~gold, ~predicted)[2]) / 2
