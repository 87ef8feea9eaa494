import pytest

from unslant.metrics import rouge


@pytest.mark.parametrize(
    ("prediction", "reference", "expected"),
    [
        ("司机到了", "司机到了", (1, 1, 1)),
        ("女司机到了", "司机到了", (4 / 5, 1, 8 / 9)),
        ("司机", "司机到了", (1, 1 / 2, 2 / 3)),
        ("用Python写", "用Java写", (2 / 3, 2 / 3, 2 / 3)),
        ("", "司机", (0, 0, 0)),
    ],
)
def test_counts_chinese_characters(prediction, reference, expected):
    assert rouge.score(rouge.statistics([prediction], [reference])) == pytest.approx(expected)


def test_score_is_the_mean_over_sentences():
    assert rouge.score(rouge.statistics(["司机到了", "晴"], ["司机到了", "雨"])) == pytest.approx((0.5, 0.5, 0.5))
    assert rouge.score(rouge.statistics([], [])) == (0, 0, 0)


def test_settings_name_the_tokenizer():
    assert "tok:zh" in rouge.settings()
