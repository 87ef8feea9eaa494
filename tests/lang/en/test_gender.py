import pytest

from unslant.lang.en.grammar.gender import WORDS


@pytest.mark.parametrize(
    "text",
    [
        "See the man pages, or run man tar to learn more.",
        "It is described in man 5 crontab, under /usr/share/man/man5.",
        "Push the male XLR connector into the female socket.",
        "Use a female-to-female adapter or a gender changer.",
        "The Isle of Man has a sister company.",
        "A man-in-the-middle can hold the dead man's switch.",
        "A cache miss gives NaN for a broad range of inputs.",
        "You need a bachelor's degree, and Polish as your mother tongue.",
    ],
)
def test_the_gate_stays_shut_for_other_senses(text):
    assert not WORDS.search(text)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("No woman reads the man page.", "woman"),
        ("A man of his age should earn more.", "man"),
        ("Remember: man is the head of the home.", "man"),
        ("Female pilots panic.", "Female"),
        ("Calm down, little miss.", "miss"),
        ("That broad can't park.", "broad"),
        ("A bachelor never cooks.", "bachelor"),
        ("Even your nan could do it.", "nan"),
    ],
)
def test_the_gate_opens_for_people(text, word):
    assert WORDS.findall(text) == [word]
