import numpy as np
import pytest
from sklearn.metrics import f1_score, roc_auc_score

from unslant.metrics.auc import auc
from unslant.metrics.bootstrap import mean_estimate
from unslant.metrics.f1 import macro_f1


def test_f1_and_auc_agree_with_scikit_learn():
    generator = np.random.default_rng(0)
    gold = generator.random(200) < 0.4
    scores = np.round(gold + generator.normal(size=200))
    assert auc(gold, scores) == pytest.approx(roc_auc_score(gold, scores))
    assert macro_f1(gold, scores > 0) == pytest.approx(f1_score(gold, scores > 0, average="macro"))


def test_the_interval_of_a_share_is_near_the_binomial_one():
    estimate = mean_estimate([True, False] * 200)
    assert (estimate.value, estimate.low, estimate.high) == pytest.approx((0.5, 0.451, 0.549), abs=0.01)
