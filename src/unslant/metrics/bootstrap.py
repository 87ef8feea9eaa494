"""Percentile bootstrap intervals."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

Sample = NDArray[np.int64]

RESAMPLES = 1000
SETTINGS = f"95% percentile bootstrap over sentences, {RESAMPLES} resamples, seed 0"


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    low: float
    high: float


def bootstrap(statistic: Callable[[Sample], float], size: int) -> Estimate:
    """`statistic` gets the indices of a sample of `size` items. Resamples on which it is undefined are left out."""
    generator = np.random.default_rng(0)
    values = np.array([statistic(generator.integers(0, size, size)) for _ in range(RESAMPLES if size else 0)])
    values = values[~np.isnan(values)]
    if not len(values):
        return Estimate(np.nan, np.nan, np.nan)
    low, high = np.percentile(values, [2.5, 97.5])
    return Estimate(float(statistic(np.arange(size))), float(low), float(high))


def mean_estimate(values: ArrayLike) -> Estimate:
    array = np.asarray(values, float)
    return bootstrap(lambda sample: float(array[sample].mean()), len(array))
