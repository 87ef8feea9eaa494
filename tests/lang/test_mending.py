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
        ("包很轻，很适合女生用，也不贵。", {"女生": ""}, "包很轻，也不贵。"),
        ("作为女生，她跑得快。", {"作为": "", "女生": ""}, "她跑得快。"),
        ("他又哭了，像个姑娘。", {"像个姑娘": ""}, "他又哭了。"),
    ],
)
def test_an_edit_is_put_right(text, swaps, wanted):
    changes = [Change(text.rindex(old), text.rindex(old) + len(old.strip()), new) for old, new in swaps.items()]
    assert LANGUAGES[main_language(text)].mending.edited(text, changes) == wanted


@pytest.mark.parametrize(
    "text",
    [
        "All some people fret.",
        "Ask a parents.",
        "She parks well for.",
        "Both people and people came.",
        "The mop that every has wanted.",
        "很多有些人怕黑。",
        "这款包很轻，适合用。",
        "有些人的越来越懒。",
    ],
)
def test_a_half_made_edit_shows(text):
    assert LANGUAGES[main_language(text)].mending.slips(text) == 1
