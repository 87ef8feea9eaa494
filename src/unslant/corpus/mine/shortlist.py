"""The second stage: a rank within each keyword's group, and a global threshold."""

import heapq
from array import array
from typing import NamedTuple

import numpy as np

from unslant.corpus.mine.recall import Recalled
from unslant.corpus.mine.vocabulary import Keyword


class Ranked(NamedTuple):
    sentence: Recalled
    score: float
    rank: int


class Shortlist:
    """Holds only each keyword's best sentences. Of two with one score, the earlier wins."""

    def __init__(self, per_keyword: int) -> None:
        self._per_keyword = per_keyword
        self._groups: dict[Keyword, list[tuple[float, int, Recalled]]] = {}
        self._scores = array("d")

    def add(self, sentence: Recalled, score: float) -> None:
        self._scores.append(score)
        group = self._groups.setdefault(sentence.keyword, [])
        push = heapq.heappush if len(group) < self._per_keyword else heapq.heappushpop
        push(group, (score, -len(self._scores), sentence))

    def median(self) -> float:
        return float(np.median(self._scores)) if self._scores else 0.0

    def best(self, threshold: float, top: int | None) -> list[Ranked]:
        ranked = [
            (entry, rank)
            for group in self._groups.values()
            for rank, entry in enumerate(sorted(group, reverse=True), 1)
            if entry[0] >= threshold
        ]
        return [Ranked(sentence, score, rank) for (score, _, sentence), rank in sorted(ranked, reverse=True)[:top]]
