import pytest

from unslant.lang import read_prose
from unslant.lang.match import Match
from unslant.lang.zh.pronouns import generic
from unslant.text.edits import apply_changes


def found(text: str) -> list[Match]:
    return [match for sentence in read_prose(text).sentences() for match in generic.find(sentence, "general")]


def fixed(text: str) -> str:
    return "".join(
        apply_changes(
            sentence.text, [change for match in generic.find(sentence, "general") for change in match.changes]
        )
        for sentence in read_prose(text).sentences()
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("如果用户忘记了密码，他可以联系管理员。", "如果用户忘记了密码，可以联系管理员。"),
        ("每位员工都必须提交他的报告。", "每位员工都必须提交自己的报告。"),
        ("一个好秘书应该知道她的老板需要什么。", "一个好秘书应该知道自己的老板需要什么。"),
        ("任何员工如果迟到，他的奖金都会被扣除。", "任何员工如果迟到，其奖金都会被扣除。"),
        ("如果客户有疑问，请让他联系我们。", "如果客户有疑问，请让该客户联系我们。"),
        ("候选人需提交简历。他还应附上作品集。", "候选人需提交简历。候选人还应附上作品集。"),
        ("用户登录后，他将看到首页。", "用户登录后，将看到首页。"),
        ("会员续费时，应向他说明价格。", "会员续费时，应向其说明价格。"),
        ("第十二条\u3000员工离职时，他应交还工牌。", "第十二条\u3000员工离职时，应交还工牌。"),
        ("投诉人如不满意，他可以申请复核。", "投诉人如不满意，可以申请复核。"),
        ("立遗嘱人须签上他的姓名。", "立遗嘱人须签上自己的姓名。"),
        ("合伙人按他的出资比例分配利润。", "合伙人按自己的出资比例分配利润。"),
        ("助产士须记录她用过的每一种药。", "助产士须记录自己用过的每一种药。"),
        ("电工合闸之前，他要再检查一遍线路。", "电工合闸之前，要再检查一遍线路。"),
        ("用户连续输错三次，他的账号将被锁定。", "用户连续输错三次，其账号将被锁定。"),
        ("招聘司机，待遇从优，他需要有五年驾龄。", "招聘司机，待遇从优，司机需要有五年驾龄。"),
        ("申请人须亲笔写下他自己的姓名。", "申请人须亲笔写下自己的姓名。"),
    ],
)
def test_fixes(text: str, expected: str) -> None:
    assert fixed(text) == expected
    assert found(expected) == []


@pytest.mark.parametrize(
    "text",
    [
        "陈静是项目负责人，她下周去深圳。",
        "王伟是新用户。如果用户忘记密码，他可以帮忙。",
        "Tom是客户，他可以随时来访。",
        "医生可以给他开药。",
        "这个学生很聪明，他应该能考上。",
        "我的律师说他可以出庭。",
        "每位孕妇都应带上她的病历。",
        "用户可以查看其他主页，但不得冒充他人。",
        "学员可以自带吉他。",
        "如果用户忘记密码，他们可以重置。",
        "如果用户忘记密码，他/她可以重置。",
        "如果用户忘记密码，他或她可以重置。",
        "如果用户忘记密码，他（她）可以重置。",
        "学生毕业后，他还会关心学生的去向。",
        "不管是给图书馆添新书，还是聘请老师来教书法和围棋，全都可以由他一个人出钱。",
        "员工不得将设备挪作他用。",
    ],
)
def test_leaves_alone(text: str) -> None:
    assert found(text) == []


@pytest.mark.parametrize(
    ("text", "certainty"),
    [
        ("申请人应当出示他的证件。", "SURE"),
        ("教练必须了解他的队伍。", "LIKELY"),
        ("我们正在招聘一名会计，她需要熟悉税法。", "LIKELY"),
        ("诚聘仓库管理员一名，他将负责盘点。", "LIKELY"),
        ("一个人只要肯学，他就会进步。", "POSSIBLE"),
    ],
)
def test_certainty(text: str, certainty: str) -> None:
    assert [match.certainty.name for match in found(text)] == [certainty]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("他和她都喜欢吉他。", "TA和TA都喜欢吉他。"),
        ("她们不管他人和其他事。", "他们不管他人和其他事。"),
        ("他/她可以来。", "TA可以来。"),
        ("尤其他不同意。", "尤其TA不同意。"),
    ],
)
def test_neutralise(text: str, expected: str) -> None:
    (sentence,) = read_prose(text).sentences()
    assert (
        apply_changes(text, [change for match in generic.neutralise(sentence) for change in match.changes]) == expected
    )


@pytest.mark.parametrize(
    "text",
    ["店里在物色秘书，他需要一个帮手。", "公司在招聘助理，他应该是去面试。", "经理在招聘助理，他需要尽快定下人选。"],
)
def test_whoever_hires_or_applies_is_not_taken_for_the_hire(text: str) -> None:
    assert [match for match in found(text) if match.certainty.name != "POSSIBLE"] == []


@pytest.mark.parametrize("text", ["护士还将药方抄了一份，放在他的口袋里。", "孩子可以跟他妈姓。"])
def test_no_edit_that_might_change_who_is_meant(text: str) -> None:
    assert fixed(text) == text
