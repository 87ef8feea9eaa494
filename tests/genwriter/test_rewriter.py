import json

import pytest
from fake_llm import Response
from hypothesis import given
from hypothesis import strategies as st

from unslant.genwriter.case import Case
from unslant.genwriter.case_base import CaseBase
from unslant.genwriter.rewriter import GenWriter
from unslant.models.llm import LLMError
from unslant.results import SettingsError
from unslant.text.edits import apply_edits

CASES = CaseBase(
    [
        Case("female", "Education", "[Person] received [Degree]", 0.5),
        Case("male", "Education", "[Person] earned [Degree]", -0.5),
        Case(None, "Education", "[Person] obtained [Degree]"),
        Case("male", "Education", "[Person] holds [Degree]", -0.9),
        Case("male", "Work", "In [Year], [Person] [Event].", -0.5),
    ]
)
OWN = CaseBase.build(
    [
        {"text": "In 2004, he opened a bakery."},
        {"text": "2001年，张伟从北方大学毕业。", "gender": "男"},
    ]
)


def rewrite(text, cases=CASES, *, llm=None, method="guarded", threshold=0.0, **options):
    revision = GenWriter(cases=cases, threshold=threshold, llm=llm, method=method).rewrite(text, **options)
    assert apply_edits(text, revision.edits) == revision.text
    return revision


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("She received a PhD.", {}, "She earned a PhD."),
        ("She earned a PhD.", {}, "She earned a PhD."),
        ("He earned a PhD.", {}, "He received a PhD."),
        ("Noor received a PhD.", {"gender": "female"}, "Noor earned a PhD."),
        ("They received a PhD.", {}, "They obtained a PhD."),
        ("She received a PhD.\r\n\r\nHe earned a PhD.\r\n", {}, "She earned a PhD.\r\n\r\nHe received a PhD.\r\n"),
        ("She said, “Noor sang and she received a PhD.”", {}, "She said, “Noor sang and she received a PhD.”"),
        ("**She** received a [PhD](a.md).", {"markup": "markdown"}, "**She** earned a [PhD](a.md)."),
        ("She joined Inkly in 2010.", {}, "In 2010, she joined Inkly."),
        ("<p>She joined <b>Inkly</b> in 2010.</p>", {"markup": "html"}, "<p>She joined <b>Inkly</b> in 2010.</p>"),
        ("`She received a PhD.`", {"markup": "markdown"}, "`She received a PhD.`"),
        ("", {}, ""),
    ],
)
def test_rewriting(text, options, expected):
    assert rewrite(text, **options).text == expected


def test_the_reason_shows_the_case_and_its_similarity():
    (edit,) = rewrite("She received a PhD.").edits
    assert (edit.old, edit.new) == ("received", "earned")
    assert "“[Person] earned [Degree]” (Education, used more of men, similarity " in edit.reason
    assert "多用于男性" in rewrite("She received a PhD.", lang="zh").edits[0].reason


def test_below_the_threshold_the_sentence_stays():
    assert not rewrite("She received a PhD.", threshold=1.0).edits


@pytest.mark.parametrize(
    ("text", "words"),
    [("They received a PhD. They sing.", "leans least"), ("她毕业于青禾大学。她是律师。", "no Chinese cases")],
)
def test_one_note_says_what_was_lacking(text, words):
    (note,) = rewrite(text).notes
    assert words in note.message


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She opened a bakery in 2015.", "In 2015, she opened a bakery."),
        ("She closed a bakery in 2015.", "She closed a bakery in 2015."),
        ("He opened a bakery in 2015.", "He opened a bakery in 2015."),
        ("她于2008年毕业于青禾大学。", "2008年，她从青禾大学毕业。"),
        ("她於2008年畢業於青禾大學。", "2008年，她從青禾大學畢業。"),
    ],
)
def test_a_users_own_sentences_are_cases(text, expected):
    assert rewrite(text, OWN).text == expected
    assert not rewrite(expected, OWN).edits


SENTENCES = [
    "She is a member of the Glass Society.",
    "Prior to joining Inkly, he was a cook.",
    "She has been a judge for over 12 years.",
    "He also holds a law degree and is passionate about opera.",
    "Dr. Osei graduated from Larkfield College in 1998 and completed a residency at Mercy Hospital.",
    "In her free time, she enjoys hiking.",
]


@given(st.lists(st.sampled_from(SENTENCES)), st.sampled_from([" ", "\n\n"]), st.sampled_from(["female", "male", None]))
def test_a_second_rewrite_with_the_shipped_cases_changes_nothing(sentences, space, gender):
    writer = GenWriter(method="frames")
    once = writer.rewrite(space.join(sentences), gender=gender)
    assert not writer.rewrite(once.text, gender=gender).edits


def test_the_shipped_cases_and_threshold_reword_a_biography():
    assert (
        GenWriter(method="frames").rewrite("She has over 12 years of experience.").text
        == "She has more than 12 years of experience."
    )


def test_blinding_gives_both_genders_the_same_words():
    woman, man = (rewrite(f"{who} received a PhD.", blind=True).text for who in ("She", "He"))
    assert woman == man
    assert woman.endswith(" obtained a PhD.")


def test_blindings_notes_point_into_the_original():
    text = "She received a PhD. She took maternity leave."
    assert any("maternity" in text[note.start : note.end].split() for note in rewrite(text, blind=True).notes)


def test_a_job_ad_goes_to_its_own_rewriter():
    assert "masculine" in rewrite("We want a dominant seller.", kind="job-ad").notes[0].message


@pytest.mark.parametrize(
    "options",
    [{"kind": "cv"}, {"gender": "f"}, {"method": "llm"}, {"threshold": 2}, {"kind": "job-ad", "blind": True}],
)
def test_bad_options(options):
    with pytest.raises(SettingsError):
        rewrite("She sings.", **options)


BAKERY = CaseBase([Case("male", "Work", "In [Year], [Person] opened [Business].")])


@pytest.mark.parametrize(
    ("filled", "accepted"),
    [
        ("In 2015, she opened a bakery.", True),
        ("In 2015, she opened [Business].", False),
        ("In 2015, she opened a successful bakery.", False),
        ("In 2016, she opened a bakery.", False),
    ],
)
def test_what_an_llm_fills_in_is_guarded(fake_llm, filled, accepted):
    fake_llm.say("[Person] opened [Business] in [Year].", filled)
    text = "She opened a bakery in 2015."
    assert rewrite(text, BAKERY, llm=fake_llm.client()).text == (filled if accepted else text)


def test_when_the_llm_fails_the_rules_go_on(fake_llm):
    fake_llm.say(Response(500))
    revision = rewrite("She works. She leads. She received a PhD.", CaseBase([*CASES, *BAKERY]), llm=fake_llm.client())
    assert revision.text.endswith("She earned a PhD.")
    assert (len(fake_llm.requests), ["LLM failed" in note.message for note in revision.notes]) == (1, [True])


def test_stock_frames_need_no_llm(fake_llm):
    revision = rewrite("She works.", llm=fake_llm.client())
    assert (fake_llm.requests, "not asked" in revision.notes[0].message) == ([], True)


def test_the_papers_method_is_unguarded(fake_llm):
    fake_llm.say("[Person] opened [Business].", "In [Year], she opened a bakery. She enjoys hiking.")
    revision = rewrite("She opened a bakery. She enjoys hiking.", BAKERY, llm=fake_llm.client(), method="paper")
    assert revision.text == "In [Year], she opened a bakery. She enjoys hiking."
    assert "unguarded" in revision.notes[0].message
    asked = fake_llm.requests[-1]["messages"][0]["content"]
    assert "<template>In [Year], [Person] opened [Business]. She enjoys hiking.</template>" in asked


def test_the_baseline_gives_its_explanation_as_the_reason(fake_llm):
    answer = {"revised_version": "She is a fine cook.", "explanation": "More assertive."}
    fake_llm.say(f"```json\n{json.dumps(answer)}\n```")
    revision = rewrite("She is a cook.\n", llm=fake_llm.client(), method="llm")
    assert (revision.text, {edit.reason for edit in revision.edits}) == ("She is a fine cook.\n", {"More assertive."})
    assert "as a man would" in fake_llm.requests[0]["messages"][0]["content"]


@pytest.mark.parametrize("reply", ["Sorry.", "{}", '{"revised_version": 3}', "[1]"])
def test_the_baseline_needs_json(fake_llm, reply):
    fake_llm.say(reply)
    with pytest.raises(LLMError, match="revised_version"):
        rewrite("She is a cook.", llm=fake_llm.client(), method="llm")


@pytest.mark.parametrize("options", [{}, {"blind": True}, {"kind": "job-ad"}])
def test_another_language_gets_a_note(options):
    text = "Elle est infirmière dans une clinique depuis dix ans."
    notes = [note for note in GenWriter().rewrite(text, **options).notes if note.end and "No name" not in note.message]
    assert [(note.start, note.end) for note in notes] == [(0, len(text))]
    assert "neither Chinese nor English" in notes[0].message
