"""The area under the ROC curve."""

import numpy as np
from numpy.typing import NDArray


def auc(gold: NDArray[np.bool_], scores: NDArray[np.float64]) -> float:
    """The chance that a positive outscores a negative, with ties as half. NaN if either class is missing."""
    positives, negatives = scores[gold], np.sort(scores[~gold])
    if not len(positives) or not len(negatives):
        return float("nan")
    below = np.searchsorted(negatives, positives, "left") + np.searchsorted(negatives, positives, "right")
    return float(below.mean() / 2 / len(negatives))
