"""How far the annotators agree."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from unslant.corpus.annotation.answers import Answer
from unslant.metrics import krippendorff
from unslant.metrics.bootstrap import Estimate, bootstrap
from unslant.results import CATEGORIES


@dataclass(frozen=True, slots=True)
class Agreement:
    """Over the `sentences` that two or more people answered. A figure that is undefined is NaN."""

    sentences: int
    raw: float
    alpha: Estimate


def agreement(units: Iterable[Sequence[Any]], *, ordinal: bool = False) -> Agreement:
    counts = krippendorff.statistics(units)
    alpha = bootstrap(lambda sample: krippendorff.alpha(counts[sample], ordinal=ordinal), len(counts))
    return Agreement(len(counts), krippendorff.raw_agreement(counts), alpha)


def label_agreement(sentences: Iterable[Sequence[Answer]]) -> dict[str, Agreement]:
    """On B or N; then, among those who chose B and a type, on the whole set of types and on each."""
    sound = [[answer for answer in answers if answer.biased is not None and not answer.fault] for answers in sentences]
    typed = [[answer.labels for answer in answers if answer.labels] for answers in sound]
    return {
        "biased": agreement([answer.biased for answer in answers] for answers in sound),
        "types": agreement(typed),
        **{name: agreement([name in labels for labels in unit] for unit in typed) for name in CATEGORIES},
    }
