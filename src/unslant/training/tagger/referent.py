"""Fitting the `referent` head on the frozen shipped encoder."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from unslant.extras import require
from unslant.lang.judge import ANYONE_FROM, SOMEONE_BELOW
from unslant.models.encoder import Floats
from unslant.models.model import shipped_model
from unslant.models.tagger.referent import HEAD, features, window
from unslant.training.tagger.referent_data import Example, read_examples

_INVERSE_PENALTY = 0.01
_WEIGHT_OF_CHINESE_ANYONE = 5
"""There are few real Chinese pronouns that stand for anyone."""


def train_referent(data: Path, examples: Path, folder: Path, *, report: Callable[[str], None]) -> None:
    require("research", only="sklearn")
    chosen = read_examples(data, examples)
    windows = (window(one.text[: one.offset], one.text[one.offset :]) for one in chosen)
    fit(chosen, np.stack([features(shipped_model(), *one) for one in windows]), folder, report=report)


def fit(examples: Sequence[Example], vectors: Floats, folder: Path, *, report: Callable[[str], None]) -> None:
    from sklearn.linear_model import LogisticRegression

    is_anyone = np.array([one.is_anyone for one in examples])
    is_trained_on = np.array([not one.is_for_validation for one in examples])
    is_chinese = np.array([one.source.startswith("zh/") for one in examples])
    is_real = np.array([not one.source.endswith("model-written") for one in examples])
    importance = np.where(is_chinese & is_real & is_anyone, _WEIGHT_OF_CHINESE_ANYONE, 1)
    mean, spread = vectors.mean(axis=0), vectors.std(axis=0) + 1e-6
    scaled = (vectors - mean) / spread
    regression = LogisticRegression(C=_INVERSE_PENALTY, max_iter=300)
    regression.fit(scaled[is_trained_on], is_anyone[is_trained_on], sample_weight=importance[is_trained_on])

    weights = (regression.coef_[0] / spread).astype(np.float32)
    bias = regression.intercept_[0] - weights @ mean
    np.savez(folder / HEAD, weights=weights, bias=bias, encoder_sha256=shipped_model().manifest.encoder_sha256)

    probabilities = regression.predict_proba(scaled)[:, 1]
    for language, is_in_it in (("English", ~is_chinese), ("Chinese", is_chinese)):
        for kind, is_of_kind in (("anyone", is_anyone), ("one person", ~is_anyone)):
            if len(valid := probabilities[is_in_it & is_of_kind & is_real & ~is_trained_on]):
                report(
                    f"{language}, {len(valid)} validation pronouns for {kind}:"
                    f" {(valid >= ANYONE_FROM).mean():.1%} read as anyone, {(valid < SOMEONE_BELOW).mean():.1%} as one"
                )
