import numpy as np
import pytest

from unslant.training.calibration import platt


def test_overconfident_logits_are_scaled_back():
    generator = np.random.default_rng(0)
    truth = generator.normal(0, 2, 20_000)
    gold = (generator.random(len(truth)) < 1 / (1 + np.exp(-truth))).astype(float)
    assert platt(4 * truth + 2, gold) == pytest.approx((0.25, -0.5), abs=0.04)


def test_classes_that_part_cleanly_keep_a_finite_slope():
    slope, shift = platt(np.repeat([-3.0, 3.0], 99), np.repeat([0.0, 1.0], 99))
    assert 1 / (1 + np.exp(-(3 * slope + shift))) == pytest.approx(100 / 101)
