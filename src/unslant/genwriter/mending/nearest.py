"""Retrieval by meaning: the case that is nearest to a clause, and by how much it is nearer than plain clauses are."""

from functools import cache
from typing import NamedTuple

import numpy as np

from unslant.genwriter.mending.case import MendingCase
from unslant.genwriter.mending.clauses import FRAMINGS, Clause
from unslant.lang.lists import read_table
from unslant.models.embedder import Embedder, shipped_embedder
from unslant.models.encoder import Floats
from unslant.results import Lang
from unslant.settings import choose

LEAST_MARGIN: dict[Lang, float] = {"en": 0.07, "zh": 0.10}
"""For the shipped encoder. `benchmarks/near_matches.py` derives them anew."""

_NEIGHBOURS = 3
# A few hundred clauses cannot show how vectors spread in every direction, so each gets this much of the mean variance.
_SHRINKAGE = 2


class Nearest(NamedTuple):
    case: MendingCase
    margin: float


class ClauseIndex:
    """Training on stereotypes leaves most of an encoder's variance in a few directions, which say nothing of a topic.

    So cosines are taken after whitening, which is fitted here on the cases and needs no stored vector.
    """

    def __init__(self, embedder: Embedder, lang: Lang) -> None:
        rows = read_table(lang, "clause_cases.tsv")
        self._embedder = embedder
        self._cases = [
            MendingCase(
                row["problem"], row["solution"], choose("framing", row["framing"], FRAMINGS), lang, offered=True
            )
            for row in rows
            if row["framing"] != "plain"
        ]
        plain = [row["problem"] for row in rows if row["framing"] == "plain"]
        vectors = embedder.embed([*(case.problem for case in self._cases), *plain])
        covariance = np.cov(vectors.T)
        covariance += _SHRINKAGE * covariance.diagonal().mean() * np.eye(len(covariance))
        self._mean, self._whitening = vectors.mean(axis=0), np.linalg.inv(np.linalg.cholesky(covariance)).T
        self._vectors = self._whitened(vectors)

    def nearest(self, clause: Clause) -> Nearest:
        cosines = self._vectors @ self._whitened(self._embedder.embed([clause.general]))[0]
        rivals = [index for index, case in enumerate(self._cases) if case.framing == clause.framing]
        margin = _mean_of_highest(cosines[rivals]) - _mean_of_highest(cosines[len(self._cases) :])
        return Nearest(self._cases[rivals[cosines[rivals].argmax()]], margin)

    def is_nearer_than_plain(self, phrase: str, problem: str) -> bool:
        """Whether a phrase is more like a case's problem than like any plain clause."""
        query, case = self._whitened(self._embedder.embed([phrase, problem]))
        return bool(query @ case > (self._vectors[len(self._cases) :] @ query).max())

    def _whitened(self, vectors: Floats) -> Floats:
        whitened = (vectors - self._mean) @ self._whitening
        unit: Floats = whitened / np.linalg.norm(whitened, axis=1, keepdims=True)
        return unit


@cache
def shipped_index(lang: Lang) -> ClauseIndex:
    return ClauseIndex(shipped_embedder(), lang)


def _mean_of_highest(cosines: Floats) -> float:
    return float(np.sort(cosines)[-_NEIGHBOURS:].mean())
