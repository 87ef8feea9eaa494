import math

import numpy as np
import pytest

from unslant.metrics.tpr_gap import average_class_accuracy, tpr_gap

CLASSES = np.array([0, 0, 0, 0, 1, 1])
MALE = np.array([True, True, False, False, True, False])


@pytest.mark.parametrize(
    ("correct", "gaps", "accuracy"),
    [
        ([1, 1, 1, 1, 1, 1], (0, 0), 1),
        ([1, 1, 1, 0, 0, 1], (0.5, -1), 0.625),
        ([1, 1, 1, 1, 0, 0], (0, 0), 0.5),
        ([0.2, 0.4, 1, 1, 1, 0.6], (-0.7, 0.4), 0.725),
    ],
)
def test_the_gap_is_male_minus_female_and_classes_count_alike(correct, gaps, accuracy):
    correct = np.array(correct, float)
    assert [tpr_gap(correct, one == CLASSES, MALE) for one in (0, 1)] == pytest.approx(gaps)
    assert average_class_accuracy(correct, CLASSES) == pytest.approx(accuracy)


def test_a_class_with_one_gender_has_no_gap():
    assert math.isnan(tpr_gap(np.ones(6), MALE, MALE))


def test_weights_stand_for_repeated_items():
    correct, weights = np.array([1.0, 0, 0, 0, 1, 0]), np.array([3.0, 1, 1, 1, 1, 4])
    assert average_class_accuracy(correct, CLASSES, weights) == pytest.approx((3 / 6 + 1 / 5) / 2)
