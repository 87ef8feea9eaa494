"""Each head's thresholds, chosen on the validation sentences with the int8 model that will ship."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from unslant.metrics.f1 import macro_f1, precision_recall_f1
from unslant.models.model import EDIT_HEAD, Model
from unslant.training.examples import Example

_GRID = np.arange(5, 96) / 100
_FALSE_ALARMS = 0.02
_F1_SLACK = 0.015
_FEWEST = 20


def choose_thresholds(model: Model, valid: Sequence[Example]) -> dict[str, dict[str, float]]:
    """A head with too few validation sentences keeps 0.5."""
    predictions = model.predict([example.text for example in valid])
    chosen = {head: dict.fromkeys(labels, 0.5) for head, labels in model.thresholds.items()}
    for head in chosen.keys() - {EDIT_HEAD, "kinds"}:
        given = [(e.targets[head], p[head]) for e, p in zip(valid, predictions, strict=True) if e.labels(head)]
        for column, label in enumerate(chosen[head]):
            gold = np.array([target.values[column] >= 0.5 for target, _ in given])
            if len(gold) >= _FEWEST and 0 < gold.sum() < len(gold):
                chosen[head][label] = _threshold(head, gold, np.array([answer[label] for _, answer in given]))
    return chosen


def _threshold(head: str, gold: NDArray[np.bool_], probabilities: NDArray[np.float64]) -> float:
    if head in ("corgi", "requirement"):
        # The requirement head is only asked where a pattern already suspects one.
        scores = [macro_f1(gold, probabilities >= threshold) for threshold in _GRID]
    elif head == "types":
        # Where labels are noisy, always saying yes has the best F1, so take the strictest threshold that nears it.
        f1 = np.array([precision_recall_f1(gold, probabilities >= threshold)[2] for threshold in _GRID])
        return float(_GRID[f1 >= f1.max() - _F1_SLACK][-1])
    else:
        # These heads warn a writer, who minds a false alarm more than a miss.
        quiet = (t for t in _GRID if t >= 0.5 and np.mean(probabilities[~gold] >= t) <= _FALSE_ALARMS)
        return float(next(quiet, _GRID[-1]))
    # The middle of a plateau carries over to new text better than the tip of a spike.
    smooth = np.convolve(np.pad(scores, 4, mode="edge"), np.ones(9), mode="valid")
    return float(_GRID[smooth.argmax()])
