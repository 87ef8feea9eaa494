import pytest

from unslant.lang import read_prose
from unslant.lang.en.pronouns.generic import neutralise
from unslant.text.edits import apply_changes


def changes_in(text):
    [sentence] = read_prose(text).sentences()
    return [change for match in neutralise(sentence) for change in match.changes]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She is here, he was not, and she hasn't rung.", "They are here, they were not, and they haven't rung."),
        ("He quizzes, echoes, ties, tries and passes.", "They quiz, echo, tie, try and pass."),
        ("He no longer smokes but still drinks.", "They no longer smoke but still drink."),
        ("He, however, disagrees and, if asked, refuses.", "They, however, disagree and, if asked, refuse."),
        ("She (like me) studies law and fixes bikes.", "They (like me) study law and fix bikes."),
        ("Why doesn't he try?", "Why don't they try?"),
        ("He was late, wasn't he?", "They were late, weren't they?"),
        ("What's she doing?", "What are they doing?"),
        ("What's he want?", "What do they want?"),
        ("The truth is he lies.", "The truth is they lie."),
        ("What he wants is money.", "What they want is money."),
        ("The cook he met is tall and has a van.", "The cook they met is tall and has a van."),
        ("He buys pears and plums, and sells cars and books.", "They buy pears and plums, and sell cars and books."),
        ("She reads reports and reviews from buyers.", "They read reports and reviews from buyers."),
        ("When he arrives, the dog barks and runs away.", "When they arrive, the dog barks and runs away."),
        ("He opens the door, which is red, and walks in.", "They open the door, which is red, and walk in."),
        ("She trained in Oslo and is now a vet.", "They trained in Oslo and are now a vet."),
        ("She's written books and she's tired.", "They've written books and they're tired."),
        ("He's been ill, so he's excused.", "They've been ill, so they're excused."),
        ("I gave her her keys and let her go.", "I gave them their keys and let them go."),
        ("It made her happy to see her friends.", "It made them happy to see their friends."),
        ("We took her home and painted her home.", "We took them home and painted their home."),
        ("I gave her advice, and she gave her money to us.", "I gave them advice, and they gave their money to us."),
        ("I saw her last week on her last day.", "I saw them last week on their last day."),
        ("His is red, but his car is hers.", "Theirs is red, but their car is theirs."),
        ("He meets deadlines and sales targets.", "They meet deadlines and sales targets."),
        ("He visits depots and sites in Kent.", "They visit depots and sites in Kent."),
        ("He runs sales and liaises with buyers.", "They run sales and liaise with buyers."),
        ("She plans, schedules and tracks projects.", "They plan, schedule and track projects."),
        ("She sets tasks, marks the books and grades papers.", "They set tasks, mark the books and grade papers."),
        ("He reads plans and reports prior to release.", "They read plans and reports prior to release."),
        (
            "A pupil picks a topic that he likes and writes a page.",
            "A pupil picks a topic that they like and writes a page.",
        ),
        ("WHERE IS HE?", "WHERE ARE THEY?"),
        ("It fails because of his not signing.", "It fails because of their not signing."),
        ("She hurt herself.", "They hurt themself."),
        ("HE IS LATE AND HIS CAR ISN'T HERE.", "THEY ARE LATE AND THEIR CAR ISN'T HERE."),
    ],
)
def test_singular_they(text, expected):
    assert apply_changes(text, changes_in(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "We thanked Dr. He for the data.",
        "He Ping wrote the paper.",
        "Jialing He",
        "Author: Jialing He, Tsinghua University",
        "HEBREW LETTER HE",
        "HEBREW LETTER HE WITH MAPIQ",
        "Helium (He) is light.",
        "His Majesty waved at the he-man.",
        "We watched Her and then Death Becomes Her.",
        "Pronouns: he/him",
    ],
)
def test_lookalikes_stay(text):
    assert changes_in(text) == []


def test_there_is_one_change_for_each_word():
    text = "He's keen and often helps."
    assert [(text[start:end], new) for start, end, new in changes_in(text)] == [("He's", "They're"), ("helps", "help")]
