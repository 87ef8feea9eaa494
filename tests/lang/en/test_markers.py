import pytest

from unslant.lang import read_prose
from unslant.lang.en.terms import markers
from unslant.lang.match import Match
from unslant.text.edits import apply_changes


def matches(text: str) -> list[Match]:
    return [match for sentence in read_prose(text).sentences() for match in markers.find(sentence, "general")]


@pytest.mark.parametrize(
    ("text", "variant", "expected"),
    [
        ("You could always ask a lady doctor.", "", "You could always ask a doctor."),
        ("Talk to a female engineer about the bridge.", "", "Talk to an engineer about the bridge."),
        ("A male nurse will see you shortly.", "", "A nurse will see you shortly."),
        ("The women doctors met on Friday.", "", "The doctors met on Friday."),
        ("The lady doctor's office is shut.", "", "The doctor's office is shut."),
        ("Lee is a female software engineer.", "particular", "Lee is a software engineer."),
        ("A female IT manager joined us.", "particular", "An IT manager joined us."),
        ("My brother is a male nurse.", "particular", "My brother is a nurse."),
    ],
)
def test_the_marker_is_dropped(text: str, variant: str, expected: str) -> None:
    (match,) = matches(text)
    assert match.variant == variant
    assert apply_changes(text, match.changes) == expected
    assert not matches(expected)


@pytest.mark.parametrize(
    ("text", "suggestion"),
    [
        ("Women drivers are terrible.", "Drivers"),
        ("I never trust a woman driver.", "driver"),
        ("A female boss is moody.", "boss"),
        ("A young, female doctor came in.", "doctor"),
        ("Lee, a working mother, runs the firm.", "working parent"),
    ],
)
def test_no_edit_where_it_would_change_the_claim_or_the_grammar(text: str, suggestion: str) -> None:
    assert [(match.suggestions, match.changes) for match in matches(text)] == [((suggestion,), ())]


@pytest.mark.parametrize(
    "text",
    [
        "The ward has 12 male nurses and 30 female nurses.",
        "Male and female doctors share the room.",
        "Female engineers earn less.",
        "We need more female engineers.",
        "She was the first woman pilot.",
        "I would prefer a female doctor.",
        "Can I see a female doctor?",
        "Female officers search visitors.",
        "The study followed female surgeons for a year.",
        "The prize goes to a woman writer.",
        "Men get most of the work. Female directors wait.",
        "Plug in the male connector.",
        "The girl pilots a glider.",
        "Let the woman cook.",
        "The course makes women engineers.",
        "Lady Baker arrived.",
        "The Society of Women Engineers met.",
        "Working mothers get flexible hours.",
    ],
)
def test_left_alone(text: str) -> None:
    assert not matches(text)


def test_the_person_whom_a_post_serves_keeps_their_description() -> None:
    assert [match.changes for match in matches("Secretary to a female judge, part time.")] == [()]
