import math

import pytest

from unslant.metrics.krippendorff import alpha, raw_agreement, statistics

UNITS = [[1, 1, 2], [3, 3], [2, 2, 2, 2], [7, 5], [5], [], [1, 3, 1], [7, 7]]


def test_alpha_of_a_case_worked_out_on_paper():
    # Two of eight values have a partner that differs, and chance gives 2 * 3 * 5 / (8 * 7).
    counts = statistics(["BB", "BN", "NN", "NN"])
    assert alpha(counts) == pytest.approx(1 - (2 / 8) / (30 / 56))
    assert raw_agreement(counts) == 0.75


def test_alpha_with_gaps_matches_the_krippendorff_package():
    counts = statistics(UNITS)
    assert (alpha(counts), alpha(counts, ordinal=True)) == pytest.approx((0.540816, 0.718166), abs=1e-6)


def test_full_agreement_is_one_and_steady_disagreement_is_below_zero():
    assert alpha(statistics(["BB", "NNN"])) == 1
    assert alpha(statistics(["BN", "NB", "BN"])) < 0


@pytest.mark.parametrize("units", [[], ["B", "N"], ["BB", "BB"]])
def test_alpha_is_undefined_without_pairs_or_without_variety(units):
    assert math.isnan(alpha(statistics(units)))
