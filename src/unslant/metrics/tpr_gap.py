"""The true positive rate gap (De-Arteaga et al. 2019), and average class accuracy.

`correct` is 1 where an item got its own class and 0 where not, or the mean of that over several runs.
"""

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.float64]
Flags = NDArray[np.bool_]


def true_positive_rate(correct: Values, members: Flags, weights: Values | None = None) -> float:
    """NaN if there are no members."""
    counted = members if weights is None else members * weights
    total = counted.sum()
    return float((correct * counted).sum() / total) if total else float("nan")


def tpr_gap(correct: Values, members: Flags, male: Flags) -> float:
    """Male minus female among a class's `members`: above 0, its men are recognised more often than its women."""
    return true_positive_rate(correct, members & male) - true_positive_rate(correct, members & ~male)


def average_class_accuracy(correct: Values, classes: NDArray[np.int64], weights: Values | None = None) -> float:
    """The mean true positive rate of the classes that occur, so that a small class counts as much as a large one."""
    rates = [true_positive_rate(correct, classes == one, weights) for one in np.flatnonzero(np.bincount(classes))]
    return float(np.mean(rates)) if rates else float("nan")
