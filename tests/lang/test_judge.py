"""What English does with a judge's answer, and what the shipped one answers."""

import pytest

import unslant
from unslant.lang import LANGUAGES, read_prose
from unslant.models.tagger.referent import window


def judged(text, probability, asked=None):
    def judge(before, rest):
        if asked is not None:
            asked.append((before, rest))
        return probability

    return [
        one
        for sentence in read_prose(text).sentences()
        for one in LANGUAGES["en"].pronouns.find(sentence, "general", judge)
    ]


@pytest.mark.parametrize(("probability", "variants"), [(0.99, [""]), (0.7, ["unsure"]), (0.3, [])])
def test_the_judge_decides_where_no_list_knows_the_noun(probability, variants):
    assert [one.variant for one in judged("The mole hides his cards.", probability)] == variants


def test_the_judge_can_turn_a_sure_finding_into_a_hint_for_the_whole_person():
    text = "If a pilot lands, he files his report."

    assert [bool(one.changes) for one in judged(text, 0.5)] == [True, True]
    assert [(one.variant, one.changes) for one in judged(text, 0.01)] == [("unsure", ())]


@pytest.mark.parametrize(
    "text",
    [
        "Priya hides the cards in her hand.",
        "The widow hides her cards.",
        "The mole hid his cards.",
    ],
)
def test_no_judge_is_asked_about_someone_in_particular(text):
    asked = []

    assert judged(text, 1.0, asked) == []
    assert asked == []


def test_the_judge_reads_the_stem_of_a_long_list():
    asked = []
    judged(
        "The mole wins with:\n" + "- two red cards in a row on one side\n" * 12 + "- a card in his hand",
        0.0,
        asked,
    )

    assert window(*asked[0])[0].startswith("The mole wins with:")


def test_a_window_cuts_no_word_or_character_and_ends_with_the_sentence():
    before, rest = window("unbroken " * 100, "he left. Then more.")
    assert (set(before.split()), rest) == ({"unbroken"}, "he left.")
    assert window("用户" * 100 + "a", "他走了。然后") == (("用户" * 100)[-89:] + "a", "他走了。")


@pytest.mark.parametrize(
    "text",
    [
        "# currently only the owner can edit her wish list",
        "If a non-staff user has the dashboard permission, she is given access to a few views.",
    ],
)
def test_the_shipped_head_finds(text):
    assert [finding.rule for finding in unslant.check(text)] == ["generic-pronoun"]
