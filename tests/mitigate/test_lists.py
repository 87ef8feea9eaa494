import pytest

import unslant


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        (
            "要求：\n1、限男性；\n2、本科；\n3、已婚已育优先；\n4、三年经验；\n5、男性优先。",
            "要求：\n1、本科；\n2、三年经验。",
        ),
        ("要求：\r\n1、本科；\r\n2、限 男性。\r\n", "要求：\r\n1、本科。\r\n"),
        (
            "要求： 1、本科； 2、限男性； 3.会开车。 职责： 1、开车； 2、保养； 3、记录。",
            "要求： 1、本科； 2.会开车。 职责： 1、开车； 2、保养； 3、记录。",
        ),
        ("要求：\n（一）限女性；\n（二）会开车。", "要求：\n（一）会开车。"),
        ("要求：\n①本科；②限女性；③会开车。", "要求：\n①本科；②会开车。"),
        ("要求：\n1.限女性\n2.25-35岁\n3.会开车", "要求：\n1.25-35岁\n2.会开车"),
        ("要求：\n1.限女性\n2.会开车\n符合第2条者优先。", "要求：\n2.会开车\n符合第2条者优先。"),
        ("任职要求：  1  、女，25-35岁", "任职要求：  1  、25-35岁"),
        ("招聘文员\n  1，20-30岁，女性  2，会用办公软件", "招聘文员\n  1，20-30岁  2，会用办公软件"),
        (
            "1. Must be male\n2. Grade 3. English\n3. Tools:\n   1. Excel\n   2. Word\n   3. Mail\n4. A car\n",
            "1. Grade 3. English\n2. Tools:\n   1. Excel\n   2. Word\n   3. Mail\n3. A car\n",
        ),
        ("a) Must be male\nb) A car\nc) A degree\n", "a) A car\nb) A degree\n"),
        (
            "1. Must be male\n2. A car\n\nWe may waive item 2 for students.",
            "2. A car\n\nWe may waive item 2 for students.",
        ),
        ("You need:\n- a degree;\n- a licence; and\n- must be male.\n", "You need:\n- a degree; and\n- a licence.\n"),
    ],
)
def test_a_list_that_loses_an_item_stays_sound(text, fixed):
    revision = unslant.fix(text, profile="job-ad")
    assert revision.text == unslant.apply_edits(text, revision.edits) == fixed


def test_the_last_item_of_an_html_list_gets_the_stop():
    text = "<ol>\n<li>A degree;</li>\n<li>Male candidates only.</li>\n</ol>"
    assert unslant.fix(text, markup="html").text == "<ol>\n<li>A degree.</li>\n</ol>"


def test_new_numbers_stand_or_fall_with_the_deletion():
    edits = unslant.fix("1. Male candidates only\n2. A car\n3. A degree\n").edits
    assert [edit.group for edit in edits] == [0, 0, 0]
