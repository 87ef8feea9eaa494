import pytest
from fake_editor import CLAIM, MENDED

import unslant

TEXT = f"Hire a fireman. {CLAIM}"


def test_plain_fix_offers_suggestions_and_applies_none(fake_editor):
    revision = unslant.fix(TEXT)
    (note,) = revision.notes
    assert revision.text == f"Hire a firefighter. {CLAIM}"
    assert (TEXT[note.start : note.end], note.suggestions) == (CLAIM, MENDED)
    assert MENDED[0] in note.message
    assert fake_editor.asked == [CLAIM]


def test_suggested_applies_the_best_and_marks_its_edits(fake_editor):
    revision = unslant.fix(TEXT, suggested=True)
    assert (revision.text, revision.notes) == (f"Hire a firefighter. {MENDED[0]}", ())
    assert [(edit.old, edit.safe) for edit in revision.edits] == [("fireman", True), ("Women", False)]
    assert fake_editor.asked == [CLAIM]


def test_an_edit_that_a_suggestion_uncovers_is_not_safe(fake_editor):
    text = "Women are too emotional to work as a fireman."
    fake_editor.answers[text] = ["Some people are too impatient to work as a fireman."]
    revision = unslant.fix(text, suggested=True)
    assert revision.text == "Some people are too impatient to work as a firefighter."
    assert not any(edit.safe for edit in revision.edits)


def test_a_rewrite_that_is_still_found_is_not_rewritten_again(fake_editor):
    fake_editor.answers[CLAIM] = ["Girls are too emotional to lead a team."]
    assert len(unslant.fix(CLAIM, suggested=True).notes) == 1
    assert fake_editor.asked == [CLAIM]


@pytest.mark.parametrize("text", [f"He wrote, “{CLAIM}”", f"> {CLAIM}"])
def test_a_quotation_is_never_edited(fake_editor, text):
    assert unslant.fix(text, markup="markdown", min_severity="hint", suggested=True).text == text


def test_the_editor_is_not_asked_where_no_one_reads_its_answer(fake_editor):
    assert not unslant.fix(CLAIM, comments=True).edits[0].safe
    assert unslant.Fixer(suggesting=False).fix(CLAIM).notes[0].suggestions == ()
    assert fake_editor.asked == []
