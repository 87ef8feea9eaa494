import pytest

from unslant.metrics import edit_score
from unslant.results import Edit

DROP, SWAP = Edit(0, 1, "女", "", "delete"), Edit(4, 5, "婉", "和", "replace")


@pytest.mark.parametrize(
    ("made", "expected"),
    [
        ({DROP, SWAP}, (1, 1, 1)),
        ({DROP}, (1, 1 / 2, 5 / 6)),
        ({Edit(0, 1, "女", "", "another reason")}, (1, 1 / 2, 5 / 6)),
        ({DROP, Edit(4, 5, "婉", "柔", "replace")}, (1 / 2, 1 / 2, 1 / 2)),
        ({Edit(3, 5, "温婉", "温和", "replace")}, (0, 0, 0)),
        (set(), (0, 0, 0)),
    ],
)
def test_span_and_replacement_must_both_match(made, expected):
    assert edit_score.score(edit_score.statistics([made], [{DROP, SWAP}])) == pytest.approx(expected)


def test_an_edit_counts_only_in_its_own_sentence():
    assert edit_score.statistics([{DROP}, {SWAP}], [{SWAP}, {SWAP, DROP}]).tolist() == [[0, 1, 1], [1, 1, 2]]


def test_by_place_only_the_characters_count():
    made = [{Edit(3, 5, "温婉", "随和", "replace")}]
    assert edit_score.place_statistics(made, [{DROP, SWAP}]).tolist() == [[1, 2, 2]]
