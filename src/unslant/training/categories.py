"""Fitting the classifier that sorts a biography's sentences into GenWriter's four categories.

`python -m unslant.training.categories training-data/categories` writes the shipped weights anew.
"""

import json
import logging
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from unslant.genwriter.case import Category
from unslant.genwriter.categorize import CATEGORIES, WEIGHTS, Weights, features, predict
from unslant.settings import choose
from unslant.text.files import read_text, write_atomically

logger = logging.getLogger(__name__)

Labelled = tuple[Category, str]

_STEPS, _RATE, _DECAY = 1000, 5.0, 5e-4
# The examples are balanced, but most of a real biography is about work.
_WORK_PRIOR = 0.3


def read_labelled(path: Path) -> list[Labelled]:
    rows = (line.split("\t") for line in read_text(path).text.splitlines()[1:])
    return [(choose("category", category, CATEGORIES), text) for category, text in rows]


def fit(examples: Sequence[Labelled]) -> Weights:
    """Multinomial logistic regression by full-batch gradient descent, so there is no seed."""
    present = [features(text) for _, text in examples]
    names = sorted(set().union(*present))
    inputs = np.array([[name in found for name in names] for found in present], float)
    targets = np.eye(len(CATEGORIES))[[CATEGORIES.index(category) for category, _ in examples]]
    weights = np.zeros((len(names), len(CATEGORIES)))
    for _ in range(_STEPS):
        odds = np.exp(inputs @ weights)
        errors = odds / odds.sum(axis=1, keepdims=True) - targets
        weights -= _RATE * (inputs.T @ errors / len(examples) + _DECAY * weights)
    weights[names.index(""), CATEGORIES.index("Work")] += _WORK_PRIOR
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def class_accuracy(weights: Weights, examples: Sequence[Labelled]) -> float:
    """The mean over the categories of the share of their sentences that are sorted right."""
    right = [[predict(text, weights) == label for label, text in examples if label == one] for one in CATEGORIES]
    return float(np.mean([np.mean(answers) for answers in right]))


def train_categories(folder: Path, out: Path = WEIGHTS) -> float:
    """Fit on `train.tsv` and `words.tsv`, save the weights, and return the average class accuracy on `valid.tsv`."""
    words = [(category, word) for category, listed in read_labelled(folder / "words.tsv") for word in listed.split()]
    weights = fit([*read_labelled(folder / "train.tsv"), *words])
    lines = (f"{json.dumps(name, ensure_ascii=False)}: {row}" for name, row in weights.items())
    write_atomically(out, ("{\n" + ",\n".join(lines) + "\n}\n").encode())
    return class_accuracy(weights, read_labelled(folder / "valid.tsv"))


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    logger.info("average class accuracy on valid.tsv: %.3f", train_categories(Path(sys.argv[1])))
