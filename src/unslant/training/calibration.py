"""Fitting the heads to the exported encoder."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from unslant.models.heads import sigmoid
from unslant.models.manifest import HEADS
from unslant.models.model import Model
from unslant.training.examples import Example, real_if_any

Doubles = NDArray[np.float64]

# The other heads only settle what a pattern suspects, or have labels too noisy to fit.
_SHOWN_TO_USERS = ("corgi", "stereotype")
_FEWEST, _FEWEST_TO_REFIT = 200, 1500
_RIDGE = 3.0
_STEPS = 50


def refit(model: Model, examples: Mapping[str, Sequence[Example]]) -> None:
    """Each of these yes-or-no heads on its own examples alone, since implied labels pull it away from its question."""
    with np.load(model.folder / HEADS) as stored:
        heads: dict[str, Any] = dict(stored)
    for head, given in examples.items():
        if head in heads and len(given) >= _FEWEST_TO_REFIT:
            vectors = np.stack(model.embed([example.text for example in given]))
            gold = np.array([example.targets[head].values[0] for example in given])
            heads[head] = fit_logistic(vectors, gold, ridge=_RIDGE).astype(np.float32)[None]
    np.savez(model.folder / HEADS, **heads)


def calibrate(model: Model, valid: Sequence[Example]) -> None:
    """Platt scaling, folded into the folder's heads, so that of the sentences given 0.8 about 80% are positive.

    A head with too few validation sentences stays as it is.
    """
    with np.load(model.folder / HEADS) as stored:
        heads: dict[str, Any] = dict(stored)
    for head in heads.keys() & _SHOWN_TO_USERS:
        given = real_if_any([example for example in valid if example.labels(head)])
        gold = np.array([example.targets[head].values[0] for example in given])
        if len(gold) >= _FEWEST and 0 < gold.sum() < len(gold):
            logits = np.stack(model.embed([example.text for example in given])) @ heads[head][0, :-1]
            slope, shift = platt(logits + heads[head][0, -1], gold)
            # A slope below zero would reverse every verdict to suit the validation set.
            if slope > 0:
                heads[head] *= slope
                heads[head][0, -1] += shift
    np.savez(model.folder / HEADS, **heads)


def platt(logits: Doubles, gold: Doubles) -> tuple[float, float]:
    """The slope and shift of a logistic regression. Its softened targets keep them finite when the classes part."""
    positives, negatives = gold.sum(), len(gold) - gold.sum()
    targets = np.where(gold > 0, (positives + 1) / (positives + 2), 1 / (negatives + 2))
    slope, shift = fit_logistic(logits[:, None], targets)
    return float(slope), float(shift)


def fit_logistic(vectors: NDArray[np.floating], targets: Doubles, *, ridge: float = 1e-6) -> Doubles:
    """The weights and then the bias, by Newton's method."""
    inputs = np.column_stack([vectors, np.ones(len(vectors))])
    fitted = np.zeros(inputs.shape[1])
    for _ in range(_STEPS):
        probabilities = sigmoid(inputs @ fitted)
        curvature = (inputs.T * probabilities * (1 - probabilities)) @ inputs + ridge * np.eye(len(fitted))
        step = np.linalg.solve(curvature, inputs.T @ (probabilities - targets) + ridge * fitted)
        fitted -= step
        if np.abs(step).max() < 1e-6:
            break
    return fitted
