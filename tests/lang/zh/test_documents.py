"""Laws, manuals and transcripts, through the public functions."""

import pytest

import unslant
from unslant.lang import read_prose


def found(text, profile="general"):
    return [(finding.rule, finding.text) for finding in unslant.check(text, profile=profile)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "第八条 查验行李时，应当有被查验人或者他的同行人在场。",
            "第八条 查验行李时，应当有被查验人或者其同行人在场。",
        ),
        ("第九条 欠费的承租人或者他的担保人应当补缴。", "第九条 欠费的承租人或者其担保人应当补缴。"),
        ("第十条 帮助作弊的，应当按照他的过错处分。", "第十条 帮助作弊的，应当按照其过错处分。"),
        ("如果你要给别人开通权限，需要先导入他的公钥文件。", "如果你要给别人开通权限，需要先导入他的公钥文件。"),
        ("第三条 理事可以向选举他的会员大会提出辞职。", "第三条 理事可以向选举他的会员大会提出辞职。"),
    ],
)
def test_a_pronoun_in_rules_is_found_and_mended_where_that_is_safe(text, expected):
    assert [rule for rule, _ in found(text)] == ["generic-pronoun"]
    assert unslant.fix(text).text == expected


@pytest.mark.parametrize(
    "text",
    [
        "Mark是这个开源项目的维护者，他可以帮你设置权限。",
        "如果你的账号被锁定，可以找管理员陈静，她有重置密码的权限。",
        "第五条 女职工产假期间，单位应当保留她的岗位。",
    ],
)
def test_someone_in_particular_in_a_manual_is_left_alone(text):
    assert "generic-pronoun" not in dict(found(text))


def test_each_character_of_a_long_paragraph_is_segmented_only_a_few_times(monkeypatch):
    import rjieba

    lengths, tag = [], rjieba.tag
    monkeypatch.setattr(rjieba, "tag", lambda text: lengths.append(len(text)) or tag(text))
    text = "每个医生都应该对他的病人负责，他要尽力。" * 100

    assert len(found(text)) == 200
    assert sum(lengths) < 15 * len(text)


def test_spaces_stand_for_full_stops_in_a_transcript():
    clauses = [
        "今天我们聊一聊找工作",
        "很多同学都来问我",
        "简历到底应该怎么写",
        "其实没有那么复杂",
        "先把经历列出来再说",
    ]

    assert [sentence.text for sentence in read_prose(" ".join(clauses)).sentences()] == clauses


@pytest.mark.parametrize("text", ["招聘文员 两名 待遇面议", "本 公司 现 招聘 文员 两 名 " * 4 + "。"])
def test_other_spaces_end_no_sentence(text):
    assert len(list(read_prose(text).sentences())) == 1


@pytest.mark.parametrize(
    ("text", "profile", "expected"),
    [
        ("荡妇羞辱是什么意思？", "general", []),
        ("学校应当教学生识别荡妇羞辱。", "general", []),
        ("普信男是什么意思？", "general", []),
        ("申请夫妻任务的玩家必须是已婚状态。", "general", []),
        ("办理配偶随迁的申请人必须已婚。", "general", []),
        ("小仙女又在网上写小作文讹人了。", "general", [("marked-term", "小仙女")]),
        ("评论区的小仙女们又开始撒泼了。", "general", [("marked-term", "小仙女")]),
        ("故事里的小仙女住在森林里。", "general", []),
        ("又是一个伏地魔，工资全贴给弟弟。", "general", [("marked-term", "伏地魔")]),
        ("伏地魔是这部小说里的反派。", "general", []),
        ("招聘运维。团队里萌妹成群，天天陪你加班。", "job-ad", [("coded-word", "萌妹成群")]),
        ("招聘前端。福利：有萌妹每天给你端茶倒水。", "job-ad", [("coded-word", "萌妹每天给你端茶")]),
        ("限男性负责夜间巡逻。", "job-ad", [("gender-requirement", "限男性")]),
    ],
)
def test_words_and_requirements_are_read_in_context(text, profile, expected):
    rules = ("marked-term", "coded-word", "gender-requirement")

    assert [one for one in found(text, profile) if one[0] in rules] == expected


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("写一份好的缺陷报告并不难。维护者的时间很有限，他不会去猜你想说什么。你给的线索越多，他就越容易找到原因。", 2),
        ("遇到情绪激动的顾客，首先要让他把话说完，然后复述他的诉求。", 2),
        ("每位成员都有以下权利：\n- 查阅与他有关的记录；\n- 要求更正他的个人信息。", 2),
        ("值班人员交班前要做三件事。\n\n首先，他要核对记录。\n\n其次，他要清点钥匙。", 2),
        ("陈静是新来的成员，有以下权利：\n- 查阅与她有关的记录。", 0),
        ("假设有一位木匠，花了三年做出一种新的椅子。他觉得能卖个好价钱，随后他去找了厂家。", 2),
        ("镇上有一位木匠，花了三年做出一种新的椅子。他觉得能卖个好价钱，随后他去找了厂家。", 0),
        ("他很热心。如果有人遇到困难，他会帮忙。", 0),
    ],
)
def test_an_antecedent_carries_through_essays_and_lists(text, count):
    assert [rule for rule, _ in found(text)] == ["generic-pronoun"] * count


def test_a_requirement_gives_no_one_a_gender():
    text = "限男性。申请人应当出示他的证件。"

    assert found(text) == [("gender-requirement", "限男性"), ("generic-pronoun", "他")]
    assert unslant.fix(text).text == "申请人应当出示自己的证件。"


@pytest.mark.parametrize(
    "text",
    [
        "总经理爱上了前台小妹。",
        "哪家公司的空姐最好看？",
        "空姐一来，大家都坐不住了。",
        "厂妹的收入并不高。",
        "本省出了哪些美女作家？",
        "她的同事被称为美女作家。",
        "护士小姐推门进来。护士小姐问是男孩还是女孩。",
        "乡下的孩子，只要能干活，不管他好不好，不管他聪明不聪明。",
    ],
)
def test_no_edit_is_safe_where_it_would_change_what_is_said(text):
    assert unslant.fix(text).text == text


def test_a_job_is_renamed_where_the_work_is_the_subject_and_else_only_on_request():
    assert unslant.fix("空姐会为您送餐。").text == "空乘会为您送餐。"
    assert unslant.fix("邻座是空姐的同学。").text == "邻座是空姐的同学。"
    assert unslant.fix("邻座是空姐的同学。", suggested=True).text == "邻座是空乘的同学。"


@pytest.mark.parametrize(
    "text",
    [
        "女歌手来应聘，评委当场拍板",
        "大公司都只想招年轻小伙子。",
        "这款洗发水是男士优先的选择",
        "诚聘老婆一名，女性，30岁以下。",
    ],
)
def test_a_word_of_hiring_beside_a_gender_is_no_offer(text):
    assert "gender-requirement" not in dict(found(text))
