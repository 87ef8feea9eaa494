"""Wilson's score interval, for a share of more rows than a bootstrap could hold."""

import math

from unslant.metrics.bootstrap import Estimate

Z = 1.959964


def wilson(count: int, total: int) -> Estimate:
    """A share with its 95% interval. Of no rows, it could be anything."""
    if not total:
        return Estimate(0.0, 0.0, 1.0)
    centre = (count + Z**2 / 2) / (total + Z**2)
    half = Z * math.sqrt(count * (total - count) / total + Z**2 / 4) / (total + Z**2)
    return Estimate(count / total, max(centre - half, 0.0), min(centre + half, 1.0))
