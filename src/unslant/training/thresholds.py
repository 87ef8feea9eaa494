"""Each head's thresholds, chosen on the validation sentences with the quantised model that will ship."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from unslant.metrics.f1 import macro_f1, precision_recall_f1
from unslant.models.heads import EXCLUSIVE_HEADS, TOKEN_HEADS
from unslant.models.model import Model
from unslant.models.verdict import stereotype_verdict
from unslant.training.examples import Example, real_if_any

_GRID = np.arange(5, 96) / 100
_FALSE_ALARMS = 0.02
_F1_SLACK = 0.015
_FEWEST = 20
_WEIGHT_OF_RECALL = {"quiet": 0.3, "normal": 1.0, "thorough": 2.0}
"""The beta of the F-score that each strictness makes highest."""


def choose_thresholds(
    model: Model, valid: Sequence[Example], suspicion: Mapping[str, float] | None = None
) -> tuple[dict[str, dict[str, float]], dict[str, float]]:
    """Those of the heads, and of each strictness. A head with too few validation sentences keeps 0.5.

    A second stage is given the screen's `suspicion` of each sentence, which has a part in its verdict.
    """
    chosen = {head: dict.fromkeys(labels, 0.5) for head, labels in model.thresholds.items()}
    asked = chosen.keys() - {*TOKEN_HEADS, *EXCLUSIVE_HEADS, "kinds"}
    given = {head: real_if_any([example for example in valid if example.labels(head)]) for head in asked}
    texts = list({example.text for examples in given.values() for example in examples})
    predictions = dict(zip(texts, model.predict(texts), strict=True))
    suspicion = suspicion or {}
    for text in predictions.keys() & suspicion.keys():
        verdict = stereotype_verdict(text, predictions[text]["stereotype"]["stereotype"], suspicion[text])
        predictions[text] = predictions[text] | {"stereotype": {"stereotype": verdict}}
    strictness = {}
    for head, examples in given.items():
        for column, label in enumerate(chosen[head]):
            gold = np.array([example.targets[head].values[column] >= 0.5 for example in examples])
            answers = np.array([predictions[example.text][head][label] for example in examples])
            if len(gold) < _FEWEST or not 0 < gold.sum() < len(gold):
                continue
            if head == "stereotype":
                strictness = strictness_thresholds(gold, answers)
                chosen[head][label] = strictness.pop("normal")
            else:
                chosen[head][label] = _threshold(head, gold, answers)
    return chosen, strictness


def strictness_thresholds(gold: NDArray[np.bool_], probabilities: NDArray[np.float64]) -> dict[str, float]:
    flagged = probabilities >= _GRID[:, None]
    right = (flagged & gold).sum(axis=1)
    best = {
        level: _plateau((right / (beta**2 * gold.sum() + flagged.sum(axis=1))).tolist())
        for level, beta in _WEIGHT_OF_RECALL.items()
    }
    normal = best["normal"]
    return {"quiet": max(best["quiet"], normal), "normal": normal, "thorough": min(best["thorough"], normal)}


def _threshold(head: str, gold: NDArray[np.bool_], probabilities: NDArray[np.float64]) -> float:
    if head in ("corgi", "requirement", "agrees"):
        # The requirement head is only asked where a pattern already suspects one.
        return _plateau([macro_f1(gold, probabilities >= threshold) for threshold in _GRID])
    if head == "types":
        # Where labels are noisy, always saying yes has the best F1, so take the strictest threshold that nears it.
        f1 = np.array([precision_recall_f1(gold, probabilities >= threshold)[2] for threshold in _GRID])
        return float(_GRID[f1 >= f1.max() - _F1_SLACK][-1])
    # These heads warn a writer, who minds a false alarm more than a miss.
    quiet = (t for t in _GRID if t >= 0.5 and np.mean(probabilities[~gold] >= t) <= _FALSE_ALARMS)
    return float(next(quiet, _GRID[-1]))


def _plateau(scores: Sequence[float]) -> float:
    """The middle of a plateau carries over to new text better than the tip of a spike."""
    smooth = np.convolve(np.pad(scores, 4, mode="edge"), np.ones(9), mode="valid")
    return float(_GRID[smooth.argmax()])
