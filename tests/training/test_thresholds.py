import numpy as np

from unslant.training.thresholds import strictness_thresholds


def test_quiet_is_the_most_precise_and_thorough_finds_the_most():
    chance = np.random.default_rng(0)
    probabilities = chance.beta(0.4, 2, 20_000)
    thresholds = strictness_thresholds(chance.random(20_000) < probabilities, probabilities)
    assert thresholds["thorough"] + 0.05 < thresholds["normal"] < thresholds["quiet"] - 0.05
