"""In software's manuals and comments, "he" for a user or a caller is anyone, whatever the judge says."""

import pytest

from unslant.lang import LANGUAGES, read_prose


def safe_edits(text, markup="plain", judged=0.1):
    sentences = read_prose(text, markup).sentences()
    matches = (m for each in sentences for m in LANGUAGES["en"].pronouns.find(each, "general", lambda *_: judged))
    return [match.changes[0].new.split()[0] for match in matches if match.changes]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Once your patch is in the repository, ask the maintainer to add it to his branch.", ["their"]),
        ("The daemon writes to the sender, because he cannot read the server log.", ["they"]),
        ("User has to flush the cache before he starts the program.", ["they"]),
        ("If you write a plugin for someone else, the debug output will show him what to type.", ["them"]),
        ("The caller owns the buffer. He frees it after the function returns.", ["They"]),
    ],
)
def test_a_role_in_technical_prose_is_anyone(text, words):
    assert safe_edits(text) == words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("The user gave no name, so we asked him.", ["them"]),
        ("The caller frees it. zb chose this because he is sure of it.", []),
    ],
)
def test_a_comment_may_tell_of_its_user_in_the_past(text, words):
    assert safe_edits(f"# {text}", "python") == words


def test_a_comment_is_technical_whatever_its_words():
    text = "Show the user what he asks for."
    assert (safe_edits(f"# {text}", "python"), safe_edits(text)) == (["they"], [])


@pytest.mark.parametrize(
    "text",
    [
        "The maintainer is Quill Harbuck. Send him any patch for the parser.",
        "A maintainer can merge a patch into the repository. Zorblat says that he prefers a tag.",
        "Alice is a developer on the kernel, and she merges each patch.",
        "Zorblat is an active kernel contributor. He reviews each patch.",
        "Developer at Initech. She writes the compiler and its parser.",
        "Our lead developer owns the database server, so ask him.",
        "The user opened the browser and he saw an error.",
        "I know the developer of this plugin, and he answers every bug report.",
        "The developer wants a window in the library, and he has the key.",
        "The parser has a bug. He keeps a patch for it.",
    ],
)
def test_one_person_keeps_their_pronoun(text):
    assert safe_edits(text) == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "Thanks to Maria Lopez for the parser patch. You can let the user keep colours in his config file.",
            ["their"],
        ),
        ("If the client wants you to drop the callback, she sets this parameter to null.", ["they"]),
    ],
)
def test_a_role_in_the_same_sentence_counts_where_the_judge_is_sure(text, words):
    assert (safe_edits(text, judged=0.95), safe_edits(text, judged=0.5)) == (words, [])


@pytest.mark.parametrize(
    "text",
    [
        "Report a bug in the parser to Maria, the maintainer, so that she can patch it.",
        "Maria Lopez wrote the parser. She is a translator, and keeps her patches in a branch.",
        "Maria Lopez wrote the parser patch. The author says that he prefers a tag in the repository.",
    ],
)
def test_one_person_keeps_their_pronoun_however_sure_the_judge_is(text):
    assert safe_edits(text, judged=0.99) == []
