import pytest

from unslant.lang import read_prose
from unslant.text.sentences import LONGEST


def sentences(text, markup="plain"):
    return [sentence.text.replace("\ufffc", "@") for sentence in read_prose(text, markup).sentences()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Dr. Lee met J. R. Shaw at 3.5 p.m. on Friday. He left.",
            "Dr. Lee met J. R. Shaw at 3.5 p.m. on Friday.|He left.",
        ),
        ("She moved to the U.S. The job was new.", "She moved to the U.S.|The job was new."),
        ("We meet at 10:30. Be there.", "We meet at 10:30.|Be there."),
        ("上班时间9:30、10:30均可。", "上班时间9:30、10:30均可。"),
        ("Bring tools, e.g. Allen keys. Go!", "Bring tools, e.g. Allen keys.|Go!"),
        ('He said "Stop. Now!" and left. Why?', 'He said "Stop. Now!" and left.|Why?'),
        ('"Really?" she asked. Yes.', '"Really?" she asked.|Yes.'),
        ("One line that goes on\nover a wrap. Next.", "One line that goes on over a wrap.|Next."),
        ("One line that goes on\r\nover a wrap.", "One line that goes on over a wrap."),
        ("Heading\nThe body starts here.", "Heading|The body starts here."),
        ("We need:\n- own car\n- a licence\n1. Apply. 2. Wait", "We need:|own car|a licence|Apply.|Wait"),
        ("要求：1、本科；2、有3.5年经验。", "要求：|本科；|有3.5年经验。"),
        ("要求：(1)本科；(2)会开车", "要求：|本科；|会开车"),
        ("见第1、2条。好吗?好.", "见第1、2条。|好吗?|好."),
        ("“不行。”这种说法不对。他说：“走吧！”门开了。", "“不行。”这种说法不对。|他说：“走吧！”|门开了。"),
        ("这一行写到了页边就被\n折到下一行去了。", "这一行写到了页边就被折到下一行去了。"),
        ("招聘启事\n本公司现招聘仓库管理员两名。", "招聘启事|本公司现招聘仓库管理员两名。"),
        ("招聘：we need help. 请联系。", "招聘：we need help.|请联系。"),
        ("妳們這裡", "你们这里"),
        ("See https://example.com/a.b?c=1, a@b.org or src/x.py now.", "See @, @ or @ now."),
        ("Ask he/she and/or s/he.", "Ask he/she and/or s/he."),
        ("fire\u00adman,  he’ll\xa0go", "fireman, he'll go"),
        ("", ""),
    ],
)
def test_plain_text(text, expected):
    assert "|".join(sentences(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("---\ntitle: x\n---\n# A *b*\n", "@|A b"),
        ("---\nJust a rule above.\n\n---\n", "Just a rule above."),
        ("See [the **rota**](https://e.com/a_(b)) and `x`.", "See the rota and @."),
        ("See [the rota][r].\n\n[r]: /fireman 'title'\n", "See the rota."),
        ("> One that\n> wraps.\n", "One that wraps."),
        ("a\n\n    code\n\n~~~ js\ncode\n~~~\nb", "a|@|@|b"),
        ("- item\n\n  ```\n  code\n  ```\n- next", "item|@|next"),
        ("| a | b \\| c |\n|---|---|\n| d | d |\n", "a|b | c|d|d"),
        ("R&amp;D <b>now</b> <!-- x --> 2 * 3 \\*", "R&D now 2 * 3 *"),
        ("<div>\nSome <code>x</code>\n</div>\n", "Some @"),
        ("\ufeff# Title\r\n\r\nBody.\r\n", "Title|Body."),
    ],
)
def test_markdown(text, expected):
    assert "|".join(sentences(text, "markdown")) == expected


def test_html():
    page = "<title>T</title><script>x < y</script><p class='a>b'>A fire<b>man</b>\n is &ldquo;in&rdquo;.</p><li>B</li>"
    assert sentences(page, "html") == ["T", "@", "A fireman is “in”.", "B"]


def test_a_span_points_back_through_markup_and_wrapping():
    source = "> A **police\n> officer** came."
    (sentence,) = read_prose(source, "markdown").sentences()
    start, end = sentence.source_span(2, 16)
    assert source[start:end] == "police\n> officer"


def test_unpunctuated_text_is_cut_into_short_stretches_and_loses_nothing():
    pieces = sentences("word " * 5000)
    assert max(map(len, pieces)) <= LONGEST
    assert " ".join(pieces).split() == ["word"] * 5000
