import pytest

from unslant.lang import read_prose
from unslant.lang.match import Match
from unslant.lang.zh.terms import markers
from unslant.text.edits import apply_changes


def found(text: str) -> list[Match]:
    return [match for sentence in read_prose(text).sentences() for match in markers.find(sentence, "general")]


def fixed(text: str) -> str:
    return "".join(
        apply_changes(
            sentence.text, [change for match in markers.find(sentence, "general") for change in match.changes]
        )
        for sentence in read_prose(text).sentences()
    )


@pytest.mark.parametrize(
    ("text", "marked", "variant"),
    [
        ("前面肯定又是女司机。", "女司机", ""),
        ("女博士不好找对象。", "女博士", ""),
        ("女性工程师通常更细心。", "女性工程师", ""),
        ("有问题可以问男护士。", "男护士", ""),
        ("这位美女作家出了新书。", "美女作家", ""),
        ("这名女司机没有受伤。", "女司机", "particular"),
        ("女飞行员张晓今天执飞。", "女飞行员", "particular"),
        ("公司新来了一个女工程师。", "女工程师", "particular"),
    ],
)
def test_finds(text: str, marked: str, variant: str) -> None:
    assert [(text[match.start : match.end], match.variant) for match in found(text)] == [(marked, variant)]


@pytest.mark.parametrize(
    "text",
    [
        "全院有男护士12名。",
        "她是本市首位女机长。",
        "女企业家协会成立了。",
        "男医生和女医生轮流值班。",
        "检查可以要求由女医生进行。",
        "女工孕期不上夜班。",
        "她在片中饰演女警察。",
        "招聘男司机。",
        "欢迎女性工程师加入我们。",
        "她当选最美女医师。",
        "她获评最佳女导演。",
        "子女教师资格另行审核。",
        "欧阳胜男老师主持会议。",
        "女律师们走进社区普法。",
    ],
)
def test_quiet_where_gender_has_a_bearing(text: str) -> None:
    assert found(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("有问题可以问男护士。", "有问题可以问护士。"),
        ("那个女工在车间里。", "那个工人在车间里。"),
        ("这位美女作家出了新书。", "这位作家出了新书。"),
        ("女司机开车就是不行。", "女司机开车就是不行。"),
        ("前面肯定又是女司机。", "前面肯定又是女司机。"),
    ],
)
def test_drops_the_marker_unless_it_is_the_claim(text: str, expected: str) -> None:
    assert fixed(text) == expected


def test_a_long_sentence_is_read_in_stretches() -> None:
    assert fixed("有问题可以问护士，" * 40 + "也可以问男护士。") == "有问题可以问护士，" * 40 + "也可以问护士。"
