"""Agreement among any number of coders, each of whom may have skipped any unit."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.float64]


def statistics(units: Iterable[Sequence[Any]]) -> Counts:
    """How often each unit got each value, with the values in order. A unit with one value says nothing, and goes."""
    paired = [list(unit) for unit in units if len(unit) > 1]
    values = sorted({value for unit in paired for value in unit})
    return np.array([[unit.count(value) for value in values] for unit in paired], float).reshape(
        len(paired), len(values)
    )


def raw_agreement(counts: Counts) -> float:
    """The share of a unit's pairs of coders that agree, averaged over the units."""
    coders = counts.sum(axis=1)
    return float(((counts * (counts - 1)).sum(axis=1) / (coders * (coders - 1))).mean()) if len(counts) else np.nan


def alpha(counts: Counts, *, ordinal: bool = False) -> float:
    """Krippendorff's alpha: 1 is full agreement and 0 is chance. It is NaN where only one value was ever given."""
    totals = counts.sum(axis=0)
    if ordinal:
        ranks = totals.cumsum() - totals / 2
        distances = np.subtract.outer(ranks, ranks) ** 2
    else:
        distances = 1 - np.eye(len(totals))
    expected = totals @ distances @ totals
    if not expected:
        return np.nan
    observed = (((counts @ distances) * counts).sum(axis=1) / (counts.sum(axis=1) - 1)).sum()
    return float(1 - (totals.sum() - 1) * observed / expected)
