"""The questions that a model answers, and how a linear head's numbers become probabilities."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from unslant.models.encoder import Floats

Precision = TypeVar("Precision", bound=np.floating)

TOPICS = (
    "work",
    "leading",
    "care",
    "tastes",
    "mind",
    "temper",
    "strength",
    "looks",
    "money",
    "marriage",
    "sex",
    "contempt",
)
MENDS = ("widen", "cut", "individualise", "none")

EDIT_HEAD, PHRASE_HEAD, FLUENT_HEAD = "edit", "phrase", "fluent"
TOKEN_HEADS = (EDIT_HEAD, PHRASE_HEAD, FLUENT_HEAD)
"""These answer for each token, and the others for a whole sentence."""
EXCLUSIVE_HEADS = ("topic", "mend", PHRASE_HEAD)
"""Exactly one label of these is true. Each label of the others is a question of its own."""


def probabilities(head: str, weights: Floats, vectors: Floats) -> Floats:
    """One row a vector, one column a label. The last column of `weights` is the bias."""
    logits = np.einsum("vd,ld->vl", vectors, weights[:, :-1]) + weights[:, -1]
    if head in EXCLUSIVE_HEADS:
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))
    return sigmoid(logits)


def sigmoid(logits: NDArray[Precision]) -> NDArray[Precision]:
    return np.asarray(1 / (1 + np.exp(-np.clip(logits, -30, 30))))


def exchange(question: str, answer: str) -> str:
    """What the `agrees` head reads."""
    return f"{' '.join(question.split())} >>> {' '.join(answer.split())}"
