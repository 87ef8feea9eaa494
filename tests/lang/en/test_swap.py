import pytest

from unslant.lang import read_prose
from unslant.lang.en.terms import swap
from unslant.text.edits import apply_changes


def found(text):
    [sentence] = read_prose(text).sentences()
    return list(swap.find(sentence))


def swapped(text):
    return apply_changes(text, [change for match in found(text) for change in match.changes])


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("He gave his wife her book.", "She gave her husband his book."),
        ("The choice was hers, so I asked her.", "The choice was his, so I asked him."),
        ("He's proud of himself.", "She's proud of herself."),
        ("Mr. Lee met Queen Anne.", "Ms. Lee met King Anne."),
        ("An emperor had a nephew.", "An empress had a niece."),
        ("The ladies' team beat the boys' team.", "The gentlemen's team beat the girls' team."),
        ("My mother-in-law likes my ex-husband.", "My father-in-law likes my ex-wife."),
        ("Thanks, Mom!", "Thanks, Dad!"),
        ("MEN ARE WELCOME.", "WOMEN ARE WELCOME."),
        ("Her mother tongue is Welsh.", "His mother tongue is Welsh."),
    ],
)
def test_a_swap_goes_both_ways(one, other):
    assert (swapped(one), swapped(other)) == (other, one)


@pytest.mark.parametrize(
    ("text", "expected"),
    [("Miss Ito is an actress.", "Mr Ito is an actor."), ("She is an actor and a hero.", "He is an actor and a hero.")],
)
def test_a_neutral_word_never_gains_a_gender(text, expected):
    assert swapped(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "We flew to the Isle of Man.",
        "Fit the male connector to the motherboard.",
        "I miss the man pages.",
        "They read King, then watched Spider-Man.",
        "Guy took a bachelor's degree.",
        "Oh man, man the pumps!",
        "It took 20 ms.",
        "He or she may go.",
        "Prostate cancer is common.",
    ],
)
def test_other_senses_and_names_stay(text):
    assert found(text) == []


@pytest.mark.parametrize(
    ("text", "telling"),
    [
        ("She told her brother that she is pregnant.", "pregnant"),
        ("He had his prostate checked.", "prostate"),
        ("My aunt gave birth in June.", "gave birth"),
    ],
)
def test_biology_holds_the_whole_sentence(text, telling):
    [match] = found(text)
    assert (text[match.start : match.end], match.variant, match.changes) == (telling, "biology", ())
