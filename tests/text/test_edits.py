import pytest
from hypothesis import given
from hypothesis import strategies as st

from unslant import Edit, InputError, apply_edits
from unslant.text.diff import character_edits, strip_comment
from unslant.text.edits import compose


def draw_edits(data, text):
    cuts = sorted(data.draw(st.sets(st.integers(0, len(text)), max_size=8)))
    spans = [(a, data.draw(st.integers(a, b))) for a, b in zip(cuts, [*cuts[1:], len(text)], strict=False)]
    return [Edit(a, b, text[a:b], data.draw(st.text("xyz", max_size=3)), "why", a) for a, b in spans]


@given(st.text("abc", max_size=12), st.data())
def test_composed_edits_do_both_rounds(text, data):
    first = draw_edits(data, text)
    middle = apply_edits(text, first)
    second = draw_edits(data, middle)
    assert apply_edits(text, compose(text, first, second)) == apply_edits(middle, second)


def test_edits_for_another_text_are_refused():
    with pytest.raises(InputError, match="different text"):
        apply_edits("abc", [Edit(0, 1, "x", "y", "")])


@pytest.mark.parametrize(
    ("rewrite", "bare"),
    [
        ("他走了。 评：不妥。", "他走了。"),
        ("他走了。注:不妥", "他走了。"),
        ("他受到批评：太慢。", "他受到批评：太慢。"),
    ],
)
def test_appended_comments_are_stripped(rewrite, bare):
    assert strip_comment(rewrite) == bare


def test_character_edits_ignore_white_space():
    assert [(e.start, e.old, e.new) for e in character_edits("一位 女职员来了", "一位职员 到了")] == [
        (3, "女", ""),
        (6, "来", "到"),
    ]
