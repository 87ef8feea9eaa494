import pytest

from unslant.metrics import word_error_rate


@pytest.mark.parametrize(
    ("prediction", "expected"),
    [
        ("They are here now.", 0),
        ("They  are here now. ", 0),
        ("They is here now.", 1 / 4),
        ("they are here now.", 1 / 4),
        ("They here now.", 1 / 4),
        ("They are not here now.", 1 / 4),
        ("", 1),
    ],
)
def test_one_sentence(prediction, expected):
    assert word_error_rate.score(word_error_rate.statistics([prediction], ["They are here now."])) == expected


def test_long_sentences_weigh_more():
    rows = word_error_rate.statistics(["He", "They all came"], ["They", "They all came"])
    assert word_error_rate.score(rows) == 1 / 4


def test_unequal_lists_are_refused():
    with pytest.raises(ValueError, match="shorter"):
        word_error_rate.statistics(["a", "b"], ["a"])
