import pytest

from unslant.genwriter.adapt import adapt
from unslant.genwriter.categorize import categorize
from unslant.genwriter.gender import infer_gender
from unslant.genwriter.generalize import generalize
from unslant.lang import main_language


@pytest.mark.parametrize(
    ("sentence", "template", "category"),
    [
        (
            "Dr. Osei earned a PhD in geology from Larkfield in 1999.",
            "[Person] earned [Degree] in [Field] from [Institution] in [Year].",
            "Education",
        ),
        (
            "In 2010, Noor joined Inkly as an engineer.",
            "In [Year], [Person] joined [Organization] as an [Occupation].",
            "Work",
        ),
        ("She was born in Hull on May 2, 1980.", "[Person] was born in [Location] on [Date].", "Demographics"),
        (
            "He enjoys hiking with his 2 dogs.",
            "[Person] enjoys hiking with [His/Her] [Number] dogs.",
            "Non-professional",
        ),
        ("林悦2008年毕业于青禾大学。", "[Person][Year]毕业于[Institution]。", "Education"),
        ("她现任云帆集团财务总监。", "[Person]现任[Organization][Occupation]。", "Work"),
    ],
)
def test_a_sentence_is_generalized_sorted_and_filled_again(sentence, template, category):
    lang = main_language(sentence)
    reading = generalize(sentence, lang)
    assert (reading.text, categorize(sentence)) == (template, category)
    assert adapt(sentence, reading, template, lang) == sentence


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        ("At [Organization], [Person] is a [Occupation].", "At Inkly, she is an engineer."),
        ("[Person] is a [Occupation].", None),
        ("[Person] is a [Occupation] at [Organization] in [Location].", None),
    ],
)
def test_each_slot_is_used_exactly_once(case, expected):
    sentence = "She is an engineer at Inkly."
    assert adapt(sentence, generalize(sentence, "en"), case, "en") == expected


@pytest.mark.parametrize(
    ("text", "gender"),
    [
        ("She teaches. Her husband, whom she met when he was a cook, sings.", "female"),
        ("Mr. Osei teaches.", "male"),
        ("Mary teaches.", None),
        ("He teaches and she sings.", None),
        ("Noor (they/them) learnt it from her, and she from her mother.", None),
        ("她教吉他和其他乐器。", "female"),
        ("他们都是教师。", None),
    ],
)
def test_gender(text, gender):
    assert infer_gender(text) == gender
