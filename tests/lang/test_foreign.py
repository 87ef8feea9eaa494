import pytest

from unslant.lang.foreign import is_foreign


@pytest.mark.parametrize(
    "text",
    [
        "Ms. de la Cruz teaches.",
        "De la Cruz teaches maths.",
        "Ask van der Berg about fees.",
        "Ursula von der Leyen spoke.",
        "My son drives a van.",
    ],
)
def test_names_and_shared_words_are_english(text):
    assert not is_foreign(text)


@pytest.mark.parametrize(
    "text",
    [
        "Ana de la Cruz es una maestra muy buena.",
        "Die Rechte der Frauen sind nicht sicher.",
        "Les femmes ne sont pas faites pour cela.",
        "Jan van der Berg is een leraar en woont niet hier.",
    ],
)
def test_other_languages(text):
    assert is_foreign(text)
