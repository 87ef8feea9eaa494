"""Telling the candidate's name from other people's and from firms', with the `name` head. Model-written."""

import pytest

from unslant.blind import blind


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Tarik Oyelaran - Project Lead at Acme.", "The candidate - Project Lead at Acme."),
        ("Hi, this is Wen Leong, a student.", "Hi, this is the candidate, a student."),
        ("My name is Marco, I am a founder.", "I am a founder."),
        ("Laura Petrescu (aka Lara) is a chemist.", "The candidate is a chemist."),
        ("Ana Ruiz (she/her/ella) is a chemist.", "The candidate is a chemist."),
        (
            "Mia Okafor is a nurse. Mia lives with her mother, Grace Okafor.",
            "The candidate is a nurse. The candidate lives with their parent, Grace.",
        ),
        ("软件工程师, 邝思远：负责支付平台。", "软件工程师, 该候选人：负责支付平台。"),
        ("干明先生，工学博士。", "该候选人，工学博士。"),
        ("Tom Bird（中文名：柏思文），英国籍。", "该候选人，英国籍。"),
    ],
)
def test_the_candidates_name_goes(text, expected):
    assert blind(text).text == expected


@pytest.mark.parametrize(
    "text",
    [
        "I am Apache Zorvix committer and work on storage.",
        "I am Zimbabwean born, but live in Leeds.",
        "博士生，师从网络实验室的冯洋教授，研究编程语言。",
        "I work in a group led by Professor Thomas Baker.",
        "金山云, 研发专家, 2015年加入金山云，负责实时计算。",
    ],
)
def test_a_firm_or_a_colleague_is_not_taken_for_a_candidate_who_is_never_named(text):
    revision = blind(text)
    assert (revision.text, revision.needs_review) == (text, True)


@pytest.mark.parametrize(
    "text",
    [
        "Jane Doe\n\nSkills\n\nFigma\n\nKafka\n\nExperience\n\nJan 2019 - Present\n\nAcme, Menlo Park, CA",
        "Jane Doe is a chef. She once cooked at the White House.",
        "Jane Doe\n\nAwards\n\nDean's List",
        "个 人 简 历\n\n姓名：林晓雯\n\n喜欢跑步、弹钢琴。",
        "姓名：林晓雯\n\n此致\n\n敬礼",
    ],
)
def test_tools_towns_and_dates_need_no_review(text):
    assert not blind(text).needs_review


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("林晓雯是工程师。在她的职业生涯中，她一直做支付。", "该候选人是工程师。在其职业生涯中，该候选人一直做支付。"),
        (
            "林晓雯是工程师。她的起点是运维，如今她写数据库。",
            "该候选人是工程师。该候选人的起点是运维，如今该候选人写数据库。",
        ),
        ("林晓雯是工程师，作品见她的个人主页（linxw.com）。", "该候选人是工程师，作品见其个人主页。"),
        (
            "Marco Weber在卡尔斯鲁厄（Karlsruhe）工作。他是工程师。",
            "该候选人在卡尔斯鲁厄（Karlsruhe）工作。该候选人是工程师。",
        ),
        ("Jane Doe is a mentor @Apache, and runs HER+Data.", "The candidate is a mentor @Apache, and runs HER+Data."),
        ("姓名：林晓雯\n\n电话 123 • lin@example.com • ˝ www.xwlin.com", "电话 123"),
        ("Jane Doe is a founder of Zorvix.com and a chef.", "The candidate is a founder of Zorvix.com and a chef."),
    ],
)
def test_the_copy_reads_well(text, expected):
    assert blind(text).text == expected
