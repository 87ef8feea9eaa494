"""Retrieval: the cases of one gender and category, by their cosine with a generalized sentence."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from unslant.genwriter.case import PLACEHOLDER, Case, Category, Gender
from unslant.genwriter.case_base import CaseBase
from unslant.genwriter.frames import families, stock_frames
from unslant.models.embedder import Embedder
from unslant.results import Lang

PARAPHRASES_KEPT = 0.99


class Retrieved(NamedTuple):
    case: Case
    similarity: float


class Retriever:
    """Without a `threshold`, it takes the embedder's own, or else calibrates one."""

    def __init__(self, cases: CaseBase, embedder: Embedder, threshold: float | None = None) -> None:
        self.cases, self._embedder = cases, embedder
        self._threshold = embedder.threshold if threshold is None else threshold
        self.has_sentence_bert = embedder.threshold is not None
        self.has_sentences = any(case.text not in stock_frames(case.lang) for case in cases)
        self._pools: defaultdict[tuple[Lang, Gender | None, Category], list[Case]] = defaultdict(list)
        for case in cases:
            frame = stock_frames(case.lang).get(case.text)
            if frame is None or frame.writable:
                self._pools[case.lang, case.gender, case.category].append(case)

    @cached_property
    def threshold(self) -> float:
        return calibrate(self._embedder) if self._threshold is None else self._threshold

    def pool(self, lang: Lang, gender: Gender | None, category: Category) -> Sequence[Case]:
        return self._pools.get((lang, gender, category), ())

    def rank(self, query: str, cases: Sequence[Case]) -> list[Retrieved]:
        """Those at or above the threshold, the most similar first."""
        if not cases:
            return []
        vectors = self._embedder.embed([query, *(case.text for case in cases)])
        found = map(Retrieved, cases, (vectors[1:] @ vectors[0]).tolist())
        return sorted((one for one in found if one.similarity >= self.threshold), key=lambda one: -one.similarity)


@lru_cache(maxsize=65536)
def slot_names(text: str) -> tuple[str, ...]:
    """Only a case with the same placeholders can be filled by rule, so no other need be embedded."""
    return tuple(sorted(PLACEHOLDER.findall(text)))


@lru_cache(maxsize=8)
def calibrate(embedder: Embedder) -> float:
    """The cosine that 99% of known paraphrases reach: the first and last frames of each English family.

    It is measured rather than stored, so it stays right for whichever encoder is in use.
    """
    groups = families("en").values()
    first, last = (embedder.embed([frames[index].text for frames in groups]) for index in (0, -1))
    return round(float(np.quantile((first * last).sum(axis=1), 1 - PARAPHRASES_KEPT)), 3)
