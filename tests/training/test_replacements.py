import pytest

from unslant.corpus.corgi import Row
from unslant.text.edits import apply_changes
from unslant.training.replacements import Replacement, learn_replacements, word_changes


@pytest.mark.parametrize(
    ("source", "rewrite", "expected"),
    [
        ("她性格娴静。", "她性格文静。", [("娴静", "文静")]),
        ("那个女人很泼辣。", "那个人很强悍。", [("女人", "人"), ("泼辣", "强悍")]),
        ("他文质彬彬。", "他文雅有礼。", [("文质彬彬", "文雅有礼")]),
        ("她来了", "她也来了吧", [("", "也"), ("", "吧")]),
        ("她来了。", "她来了。", []),
    ],
)
def test_changes_cover_whole_words(source, rewrite, expected):
    changes = list(word_changes(source, rewrite))
    assert [(source[start:end], new) for start, end, new in changes] == expected
    assert apply_changes(source, changes) == rewrite


def test_counts_and_rates():
    rows = [
        Row("她很娴静。", True, rewrite="她很文静。"),
        Row("姐姐十分娴静。", True, rewrite="姐姐十分文静。"),
        Row("他也娴静。", True, rewrite="他也沉静。"),
        Row("她一向娴静。", True, rewrite="她一向娴静。 评：不必如此。"),
        Row("湖面娴静。", False),
    ]
    (pair,) = learn_replacements(rows)
    assert pair == Replacement("娴静", "文静", count=2, changed=3, seen=4)
    assert pair.rate == 0.5
    assert [each.new for each in learn_replacements(rows, min_count=1)] == ["文静", "沉静"]
