"""A fixed file is the same outside its prose, byte for byte, and its format's own parser still reads it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markup_parsers import HAS_NODE, NEED_NODE, parse
from markup_samples import BLOCKS

import unslant
from unslant.lang import read_prose

REWORDED = [
    ("Hire a fireman and a policeman.", "Hire a firefighter and a police officer."),
    ("If a user is locked out, he calls.", "If a user is locked out, they call."),
    ("Today a lady doctor is on call.", "Today a doctor is on call."),
    ("招聘司机，男性优先。", "招聘司机。"),
    ("The manual is long.", "The manual is long."),
]
DELETED = "Male candidates only."
WITH_A_PARSER = [
    pytest.param(markup, marks=pytest.mark.skipif(markup in NEED_NODE and not HAS_NODE, reason="see .ci/run"))
    for markup in BLOCKS
    if markup != "plain"
]


def document(parts, line_end="\n"):
    blocks = (block(sentence) if callable(block) else block.replace("@@", sentence) for block, sentence in parts)
    return ("\n\n".join(blocks) + "\n").replace("\n", line_end)


def documents(markup, sentences):
    parts = st.tuples(st.sampled_from(BLOCKS[markup]), st.sampled_from(sentences))
    return st.tuples(st.lists(parts, min_size=1, max_size=5, unique_by=lambda part: part[0]), st.booleans())


@pytest.mark.parametrize("markup", BLOCKS)
def test_each_block_has_its_prose_mended_and_nothing_else(markup):
    for block in BLOCKS[markup]:
        for before, after in REWORDED[:2]:
            assert unslant.fix(document([(block, before)]), markup=markup).text == document([(block, after)])


@pytest.mark.parametrize("markup", BLOCKS)
@settings(max_examples=25)
@given(st.data())
def test_only_prose_changes(markup, data):
    parts, is_windows = data.draw(documents(markup, REWORDED))
    start, line_end = ("\ufeff", "\r\n") if is_windows else ("", "\n")
    before, after = (start + document([(block, pair[i]) for block, pair in parts], line_end) for i in (0, 1))
    assert unslant.fix(before, markup=markup).text == after


@pytest.mark.parametrize("markup", WITH_A_PARSER)
@settings(max_examples=25)
@given(st.data())
def test_the_formats_own_parser_finds_the_same_code_and_no_new_fault(markup, data):
    parts, _ = data.draw(documents(markup, [DELETED, DELETED, *(before for before, _ in REWORDED)]))
    text = document(parts)
    before, after = parse(text, markup), parse(unslant.fix(text, markup=markup).text, markup)
    assert before != ([], [], 1), "the parser rejects the sample itself"
    assert after.code == before.code or (DELETED in text and all(piece in before.code for piece in after.code))
    assert after.faults <= before.faults
    assert after.structure == before.structure or DELETED in text


@pytest.mark.parametrize("markup", WITH_A_PARSER)
def test_a_sentence_goes_cleanly_or_stays_with_a_note(markup):
    for block in BLOCKS[markup]:
        text = document([(block, DELETED)])
        revision = unslant.fix(text, markup=markup)
        before, after = parse(text, markup), parse(revision.text, markup)
        assert after.faults <= before.faults, revision.text
        assert [revision.text.count(word) for word in ("chairman", "Own car")] == [
            text.count(word) for word in ("chairman", "Own car")
        ]
        assert DELETED not in revision.text or revision.notes, text


PIECES = st.sampled_from(
    [
        *"ab 。.\n\n\r\t\"'*_`[]()<>{}|#-+=&;:$%@/!女ﬁ\\\0",
        *("\n\n", "```", "<p>", "<code>", "<!--", "&amp;", "> ", "    ", "::", ".. ", "----", "=== ===", "+--+"),
        *("\\begin{a}", "\\emph", "\\section", 'msgid "', '"""', "/*", "*/", "|===", "!!! a", "{note}", "import "),
    ]
)


@pytest.mark.parametrize("markup", [*BLOCKS, "c", "yaml", "php", "perl", "code"])
@given(st.lists(PIECES, max_size=40).map("".join))
def test_any_text_gives_sentences_that_lie_in_order_inside_it(markup, text):
    cursor = 0
    for sentence in read_prose(text, markup).sentences():
        start, end = sentence.source_span(0, len(sentence.text))
        assert cursor <= start <= end <= len(text)
        cursor = start
