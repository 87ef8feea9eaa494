"""How far two sets of scores agree on each word's gender."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike

GOLD = "gold"


@dataclass(frozen=True, slots=True)
class Correlation:
    """Pearson's r over the `words` that both sides have: of their `signs`, as in the paper, and of the `scores`.

    It is NaN where one side does not vary.
    """

    word_list: str
    first: str
    second: str
    words: int
    signs: float
    scores: float


def compare(word_list: str, scores: Mapping[str, Mapping[str, float]]) -> Iterator[Correlation]:
    for (first, left), (second, right) in combinations(scores.items(), 2):
        shared = [word for word in left if word in right]
        a, b = [left[word] for word in shared], [right[word] for word in shared]
        yield Correlation(word_list, first, second, len(shared), pearson(np.sign(a), np.sign(b)), pearson(a, b))


def pearson(first: ArrayLike, second: ArrayLike) -> float:
    a, b = np.asarray(first, float), np.asarray(second, float)
    return float(np.corrcoef(a, b)[0, 1]) if len(a) > 1 and np.ptp(a) and np.ptp(b) else float("nan")
