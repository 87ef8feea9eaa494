import pytest

from unslant.metrics import meteor


@pytest.mark.parametrize(
    ("prediction", "expected"),
    [
        ("司机到了", 1 - 0.5 * (1 / 4) ** 3),
        ("到了司机", 1 - 0.5 * (2 / 4) ** 3),
        ("司机", 0.5 / (0.9 + 0.1 * 0.5) * (1 - 0.5 * (1 / 2) ** 3)),
        ("car", 0),
        ("", 0),
    ],
)
def test_scores_characters_without_wordnet(prediction, expected):
    assert meteor.statistics([prediction], ["司机到了"]).tolist() == pytest.approx([expected])


def test_score_is_the_mean_over_sentences():
    assert meteor.score(meteor.statistics(["司机", "晴"], ["司机", "雨"])) == pytest.approx((1 - 0.5 / 8) / 2)
    assert meteor.score(meteor.statistics([], [])) == 0


def test_settings_say_that_synonyms_are_off():
    assert "synonyms:none" in meteor.settings()
