import pytest

from unslant.lang import read_prose
from unslant.lang.match import Match
from unslant.lang.zh.terms import marked
from unslant.text.edits import apply_changes


def found(text: str) -> list[Match]:
    return [match for sentence in read_prose(text).sentences() for match in marked.find(sentence, "general")]


def fixed(text: str) -> str:
    return "".join(
        apply_changes(sentence.text, [change for match in marked.find(sentence, "general") for change in match.changes])
        for sentence in read_prose(text).sentences()
    )


@pytest.mark.parametrize(
    ("text", "term", "variant"),
    [
        ("这不过是妇人之见。", "妇人之见", "demeaning"),
        ("再不结婚就成剩女了。", "剩女", "demeaning"),
        ("他说话有点娘娘腔。", "娘娘腔", "demeaning"),
        ("真是红颜祸水。", "红颜祸水", "demeaning"),
        ("她是个女强人。", "女强人", ""),
        ("成功离不开贤内助。", "贤内助", ""),
        ("空姐会为您送餐。", "空姐", ""),
        ("她当过三年空姐。", "空姐", "title"),
        ("快递小哥送来了包裹。", "快递小哥", "title"),
        ("别叫她剩女。", "剩女", "mention"),
        ("把晚婚的人称为剩女并不妥当。", "剩女", "mention"),
        ("请不要再用剩女来形容别人。", "剩女", "mention"),
        ("她不是剩女。", "剩女", "mention"),
        ("这不是妇人之见吗？", "妇人之见", "demeaning"),
    ],
)
def test_finds(text: str, term: str, variant: str) -> None:
    assert [(text[match.start : match.end], match.variant) for match in found(text)] == [(term, variant)]


@pytest.mark.parametrize(
    "text",
    [
        "家里只剩女儿一个人。",
        "请更换母板。",
        "子女随迁。",
        "会议由欧阳胜男主持。",
        "他是我的哥哥。",
        "天空少了云。",
        "动物园的母老虎生了。",
        "女拳手夺冠。",
        "隔壁班花了三天排练。",
        "学校花了很多钱。",
        "婆婆妈妈都来了。",
        "他穿着一双破鞋。",
        "熟悉管家婆等软件。",
        "技术男女不限。",
    ],
)
def test_leaves_other_senses(text: str) -> None:
    assert found(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("请联系前台小妹。", "请联系前台接待员。"),
        ("保洁阿姨每天打扫两次。", "保洁员每天打扫两次。"),
        ("我们招程序猿。", "我们招程序员。"),
        ("联谊会吸引了不少剩女。", "联谊会吸引了不少单身女性。"),
        ("活动面向剩男剩女。", "活动面向单身男女。"),
        ("这是他的处女作。", "这是他的首部作品。"),
    ],
)
def test_fixes(text: str, expected: str) -> None:
    assert fixed(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "空姐和空少都要培训。",
        "空姐不都是女的。",
        "保洁阿姨，请等一下。",
        "你真是个娘炮。",
        "空姐婚后也能继续飞。",
        "她是个剩女。",
        "这是他的长篇处女作。",
    ],
)
def test_no_edit_where_the_meaning_would_change(text: str) -> None:
    assert found(text)
    assert fixed(text) == text


def test_a_long_sentence_is_read_in_stretches() -> None:
    text = "有事找前台小妹，" * 60
    assert fixed(text) == "有事找前台接待员，" * 60


def test_every_term_is_found_and_every_suggestion_is_clean() -> None:
    assert len(marked.TERMS) >= 200
    for term, row in marked.TERMS.items():
        (match,) = found(f"{term}{'，' * bool(row['when'])}{row['when'].partition('|')[0]}。")
        assert (match.start, match.end) == (0, len(term))
        assert not any(found(f"{suggestion}。") for suggestion in match.suggestions)
