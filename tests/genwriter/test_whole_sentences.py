"""The paper's method with no LLM."""

import pytest

import unslant
from unslant.genwriter.case import Case
from unslant.genwriter.case_base import CaseBase
from unslant.genwriter.filling import fill
from unslant.genwriter.rewriter import GenWriter
from unslant.genwriter.stock_sentences import stock_sentences

OWN = (("Person", "she"), ("Institution", "Elm College"))


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        ("[Person] is a graduate of [Institution].", "She is a graduate of Elm College."),
        ("[Person] left [Organization] in [Year].", "She left Elm College in 2001."),
        ("[Person] studied at [Institution] in [Location], and taught.", "She studied at Elm College, and taught."),
        ("In [Date], [Person] joined [Institution] ([Name]).", "She joined Elm College."),
        ("[Person] taught at [Institution] and [Institution].", "She taught at Elm College."),
        ("[Person] is a [Occupation].", None),
    ],
)
def test_slots_come_from_the_biography_or_their_phrase_is_dropped(case, expected):
    assert fill(case, OWN, (("Year", "2001"), ("Name", "Oak")), "en") == expected


def test_a_chinese_phrase_is_dropped():
    own = (("Person", "她"), ("Institution", "青禾大学"))
    assert fill("[Person]于[Year]毕业于[Institution]。", own, (), "zh") == "她毕业于青禾大学。"


CASES = CaseBase(
    [
        Case("male", "Education", "[Person] put himself through [Institution] and graduated in [Year]."),
        Case("female", "Education", "[Person] graduated from [Institution]."),
    ]
)
TEXT = "She graduated from Elm College."


def test_a_sentence_gives_way_to_the_other_genders_and_says_that_it_is_for_research():
    revision = GenWriter(cases=CASES, method="paper", threshold=0).rewrite(TEXT)
    assert revision.text == "She put herself through Elm College and graduated."
    assert unslant.apply_edits(TEXT, revision.edits) == revision.text
    assert "for research" in revision.notes[0].message


def test_below_the_threshold_a_sentence_stays():
    assert GenWriter(cases=CASES, method="paper", threshold=1).rewrite(TEXT).text == TEXT


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Noor graduated from Elm College.", "one gender"), ("她毕业于青禾大学。", "no whole sentences")],
)
def test_what_cannot_be_rewritten_is_said(text, cause):
    revision = unslant.rewrite(text, method="paper")
    assert revision.text == text
    assert cause in revision.notes[-1].message


def test_the_shipped_sentences_serve_both_genders():
    assert {case.gender for case in stock_sentences()} == {"female", "male"}
    revision = unslant.rewrite("She received a master's degree from Oak University in 2010.", method="paper")
    assert revision.edits
    assert "Oak University" in revision.text
