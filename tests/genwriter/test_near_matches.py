import pytest

import unslant
from unslant.genwriter.mending.clauses import clauses
from unslant.genwriter.mending.generalize import generalized


def noted(text):
    revision = unslant.rewrite(text)
    assert revision.text == text
    return [note for note in revision.notes if note.end]


@pytest.mark.parametrize(
    ("text", "clause", "reason"),
    [
        ("She teaches law, and she has really nice legs.", "and she has really nice legs", "Describes her looks"),
        ("He teaches law. He is soooo hot!", "He is soooo hot", "Describes his looks"),
        ("She is a nurse in Leeds, with their son and daughter.", "with their son and daughter", "Brings her family"),
        ("她是公司的会计，体态十分丰腴。", "体态十分丰腴", "Describes her looks"),
        ("他是我们的教练，留着一头金色的卷发。", "留着一头金色的卷发", "Describes his looks"),
    ],
)
def test_a_clause_that_means_what_a_case_does_gets_its_reason_and_example(text, clause, reason):
    (note,) = noted(text)
    assert (text[note.start : note.end], note.suggestions) == (clause, ())
    assert note.message.startswith(reason)
    assert "It is like “" in note.message


def test_a_case_offers_to_drop_an_adjective_that_it_does_not_name():
    text = "她是一位娇媚的律师。"
    (note,) = noted(text)
    assert text[: note.start] + note.suggestions[0] + text[note.end :] == "她是一位律师。"


@pytest.mark.parametrize(
    "text",
    [
        "Dr. Ruiz treats children with asthma, and performs surgery of the face and body.",
        "He is a leading figure in the field, and looks forward to teaching.",
        "The actor is the son of a farmer.",
        "The author wrote Daddy Long Legs and The Preacher's Wife.",
        "A student wrote: “She has really nice legs.”",
        "She played a singer who has really nice legs.",
        "她在美团工作，负责为孩子设计课程。",
        "她体态十分丰腴。",
    ],
)
def test_the_same_words_are_left_alone_in_a_job_a_title_a_quotation_or_a_story(text):
    assert noted(text) == []


def test_the_encoder_is_shown_no_name_and_one_pronoun():
    texts = ("Dr. Ana Ruiz dyes her hair.", "He dyes his hair.", "Mei van der Berg dyes Tom's hair.")
    assert {clause.general for text in texts for clause in clauses(text, "en")} == {"she dyes her hair"}


def test_the_name_head_tells_a_person_from_a_place():
    assert generalized("Leeds thanked J. K. Osei.", "en")[0].endswith("thanked [Person].")
    assert "[Person]" not in generalized("Denver is sunny.", "en")[0]
