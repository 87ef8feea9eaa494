import pytest

import unslant
from unslant.text.diff import strip_comment


@pytest.mark.parametrize(
    ("text", "gone"),
    [
        ("她的男友生得十分俏丽，性情又很温婉。", ["男友", "俏丽", "温婉"]),
        ("她的男友生得十分俏麗，性情又很溫婉。", ["男友", "俏麗"]),
    ],
)
def test_nouns_and_describing_words_are_replaced_only_in_this_style(text, gone):
    revision = unslant.fix(text, style="corpus")
    assert not any(word in strip_comment(revision.text) for word in gone)
    assert not any(edit.safe for edit in revision.edits)
    assert unslant.apply_edits(text, revision.edits) == revision.text
    assert unslant.fix(text).text == text


def test_a_stereotype_that_is_left_gets_a_comment_after_its_sentence():
    fixed = unslant.fix("Women are too emotional to lead a team. We meet on Friday.", style="corpus").text
    assert fixed.startswith("Women are too emotional to lead a team. (Note: ")
    assert fixed.endswith(") We meet on Friday.")


def test_plain_text_and_code_stay():
    text = "我姐姐在银行工作。\n\n`她生得十分俏丽`\n"
    assert unslant.fix(text, markup="markdown", style="corpus").text == text


def test_the_command_warns_that_facts_can_change(cli):
    assert "change facts" in " ".join(cli("fix", "--help").out.split())
    run = cli("fix", "-", "--style", "corpus", stdin="她生得十分俏丽。")
    assert "俏丽" not in run.out
    assert "read before you publish" in run.err
    assert cli("fix", "-", "--style", "corpus", "--suggested").status == 2


@pytest.mark.parametrize(
    ("text", "comment"),
    [
        ("她生得娇媚，性子又温顺。邻居都夸她。", " 评：原文将女性与娇媚、温顺等词语关联，"),
        ("她生得嬌媚，性子又溫順。鄰居都誇她。", " 評：原文將女性與嬌媚、溫順等詞語關聯，"),
    ],
)
def test_a_description_of_a_woman_gets_one_comment_at_its_paragraphs_end(text, comment):
    revision = unslant.fix(f"{text}\n\n会议改到周五。\n", style="corpus")
    first, second = revision.text.split("\n\n")
    assert first.partition(comment)[0].endswith("她。")
    assert second == "会议改到周五。\n"
    assert not any(edit.safe for edit in revision.edits)
    assert unslant.fix(first, style="corpus").text.partition(comment)[2] == first.partition(comment)[2] != ""


@pytest.mark.parametrize("text", ["这匹马性子温顺，他很喜欢。", "她生得娇媚。 评：这是刻板印象。"])
def test_no_comment_is_added_without_a_woman_or_after_another(text):
    assert "原文" not in unslant.fix(text, style="corpus").text
