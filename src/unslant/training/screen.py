"""The first stage's `screen` head, which decides what reaches the second stage."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from unslant.models.encoder import Floats
from unslant.models.heads import probabilities
from unslant.models.model import Model
from unslant.training.calibration import fit_logistic
from unslant.training.dataset import Dataset
from unslant.training.examples import Example, real_if_any

_RIDGE = 10.0
_STEREOTYPES_LOST = 0.06
"""The screen has a part in the verdict, so what it suspects least would hardly ever be flagged anyway."""
_FEWEST = 50


@dataclass(frozen=True, slots=True)
class Screen:
    """`suspicion` is its answer for each training and validation sentence."""

    weights: Floats
    threshold: float
    suspicion: dict[str, float]

    def passing(self, examples: Sequence[Example]) -> list[Example]:
        """Without the sentences that it keeps from the second stage."""
        return [example for example in examples if self.suspicion.get(example.text, 1) >= self.threshold]


def fit_screen(first: Model, dataset: Dataset) -> Screen:
    """A logistic regression on the sentence's vector. With too few validation sentences it lets everything pass."""
    train = [example for example in (*dataset.real, *dataset.own, *dataset.lifelike) if example.is_judged]
    valid = [example for example in dataset.valid if example.is_judged]
    texts = [example.text for example in (*train, *valid)]
    vectors = np.stack(first.embed(texts))
    suspects = np.array([example.is_suspect for example in train], float)
    weights = fit_logistic(vectors[: len(train)], suspects, ridge=_RIDGE).astype(np.float32)[None]
    suspicion = dict(zip(texts, probabilities("screen", weights, vectors)[:, 0].tolist(), strict=True))
    certain = [example for example in real_if_any(valid) if example.targets["stereotype"].values == (1,)]
    wanted = [suspicion[example.text] for example in certain]
    threshold = float(np.quantile(wanted, _STEREOTYPES_LOST)) if len(wanted) >= _FEWEST else 0.0
    return Screen(weights, round(threshold, 4), suspicion)
