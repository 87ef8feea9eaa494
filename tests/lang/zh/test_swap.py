import pytest

from unslant.lang import read_prose
from unslant.lang.match import Match
from unslant.lang.zh.terms import swap
from unslant.text.edits import apply_changes


def found(text: str) -> list[Match]:
    return [match for sentence in read_prose(text).sentences() for match in swap.find(sentence)]


def fixed(text: str) -> str:
    return "".join(
        apply_changes(sentence.text, [change for match in swap.find(sentence) for change in match.changes])
        for sentence in read_prose(text).sentences()
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("我的哥哥和她的姐姐是同学。", "我的姐姐和他的哥哥是同学。"),
        ("她嫁给了他。", "他娶了她。"),
        ("我先生和李女士去了墨西哥。", "我太太和李先生去了墨西哥。"),
        ("一位先生问男护士。", "一位女士问女护士。"),
        ("男生们说他们不怕。", "女生们说她们不怕。"),
        ("学生们说他们不怕，她们也不怕。", "学生们说他们不怕，他们也不怕。"),
        ("他的妻子女儿都来了。", "她的丈夫儿子都来了。"),
        ("他弹吉他，帮助他人。", "她弹吉他，帮助他人。"),
        ("小女孩在看中国女排。", "小男孩在看中国男排。"),
    ],
)
def test_swaps(text: str, expected: str) -> None:
    assert fixed(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "欧阳胜男的母语是英语，其他子女也是。",
        "男女平等，父母有责。",
        "王子涵去了公主岭。",
        "赵招弟来了。",
        "系统先生成文件。",
        "这是兄弟单位的徒弟。",
        "重男轻女不对。",
        "他或她都行。",
    ],
)
def test_leaves_other_senses(text: str) -> None:
    assert found(text) == []


@pytest.mark.parametrize(
    ("text", "word"), [("她怀孕了，丈夫很高兴。", "怀孕"), ("爸爸得了前列腺炎。", "前列腺"), ("妻子昨晚分娩。", "分娩")]
)
def test_biology_stops_the_swap(text: str, word: str) -> None:
    assert [(text[match.start : match.end], match.variant, match.changes) for match in found(text)] == [
        (word, "biology", ())
    ]
