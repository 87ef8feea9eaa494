import pytest

from unslant.lang import LANGUAGES, main_language
from unslant.text.view import Change


@pytest.mark.parametrize(
    ("text", "swaps", "wanted"),
    [
        ("Most women fret.", {"Most": "", "women": "some people"}, "Some people fret."),
        ("She parks well, for a woman.", {"for": "", "a ": "", "woman": ""}, "She parks well."),
        ("As a woman, she listens.", {"As a woman": ""}, "She listens."),
        ("Act like a man now.", {"man": "adult"}, "Act like an adult now."),
        ("A woman wants calm.", {"A woman": "some people"}, "Some people want calm."),
        ("Ask for MUMS here.", {"MUMS": "parents"}, "Ask for PARENTS here."),
        ("Drivers speed.", {"Drivers": "some drivers"}, "Some drivers speed."),
        ("It is the mother's job.", {"mother's": "parent"}, "It is the parent's job."),
        ("Friends, mostly women, will call.", {"mostly": "", "women": ""}, "Friends will call."),
        ("作为女生，她跑得快。", {"作为": "", "女生": ""}, "她跑得快。"),
        ("他又哭了，像个姑娘。", {"像个姑娘": ""}, "他又哭了。"),
        ("别怕，像个姑娘似的，快过来。", {"，像个姑娘似的，": ""}, "别怕，快过来。"),
        ("这就认输，你算什么男人？", {"，你算什么男人？": ""}, "这就认输。"),
        ("A wife says she'll cope.", {"wife": "partner", "she'll": "they"}, "A partner says they'll cope."),
    ],
)
def test_an_edit_is_put_right(text, swaps, wanted):
    changes = [Change(text.rindex(old), text.rindex(old) + len(old.strip()), new) for old, new in swaps.items()]
    assert LANGUAGES[main_language(text)].mending.edited(text, changes) == wanted


@pytest.mark.parametrize(
    ("text", "old", "new", "fits"),
    [
        ("Aunts tend to be nosy.", "Aunts tend to be", "", False),
        ("Ladies, the queue starts here.", "Ladies,", "", True),
        ("As a man, he pays.", "As a man", "", True),
        ("Men tend to snore.", "tend", "", False),
        ("Women voters are fickle.", "Women", "some people", False),
        ("Women are fickle.", "Women", "some people", True),
        ("女生不能熬夜。", "女生", "", False),
        ("这款车很受女司机欢迎。", "女", "", True),
        ("她们天生爱美。", "生", "", False),
        ("女人不要太要强。", "女人", "人", False),
        ("聪明的女人不吵架。", "女人", "人", True),
        ("聪明的女人懂得她要什么。", "女人", "人", False),
        ("职场女人爱较劲。", "女人", "有些人", False),
        ("其实女人爱较劲。", "女人", "有些人", True),
        ("男人都是怕老的，谁也不例外。", "男人都是", "有些人", False),
        ("男人总是怕老。", "男人总是", "有些人", True),
        ("请美女们多穿一点。", "美女", "伴侣", False),
        ("他很听自己女朋友的话。", "女朋友", "伴侣", True),
        ("爱美的女性顾客很多。", "女性", "人", False),
    ],
)
def test_a_change_must_suit_its_neighbours(text, old, new, fits):
    change = Change(text.index(old), text.index(old) + len(old), new)
    assert LANGUAGES[main_language(text)].mending.fits(text, change) is fits


@pytest.mark.parametrize(
    "text",
    [
        "All some people fret.",
        "Ask a parents.",
        "She parks well for.",
        "Both people and people came.",
        "The mop that every has wanted.",
        "A child cannot sit still unless he is tired.",
        "Someone says they doesn't mind.",
        "Some people be louder.",
        "有些人出门一定要当心。",
        "很多有些人怕黑。",
        "这款包很轻，适合用。",
        "有些人的越来越懒。",
    ],
)
def test_a_half_made_edit_shows(text):
    assert LANGUAGES[main_language(text)].mending.slips(text) == 1
