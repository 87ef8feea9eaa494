import pytest

from unslant.lang import read_prose
from unslant.lang.lists import read_table
from unslant.lang.match import Certainty
from unslant.lang.zh.offers import requirements
from unslant.text.edits import apply_changes


def found(text, profile="job-ad"):
    return [(s.text[m.start : m.end], m) for s in read_prose(text).sentences() for m in requirements.find(s, profile)]


def fixed(text):
    return "".join(
        apply_changes(s.text, [change for m in requirements.find(s, "job-ad") for change in m.changes])
        for s in read_prose(text).sentences()
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("本科以上学历，男生更佳。", "本科以上学历。"),
        ("能吃苦的男生优先。", "能吃苦者优先。"),
        ("有相关经验的已婚人士优先", "有相关经验者优先"),
        ("25-35岁女性", "25-35岁"),
        ("女性25-35岁，会英语", "25-35岁，会英语"),
        ("秘书岗，限未婚女性。", "秘书岗。"),
        ("限男性。", ""),
        ("需要女工5名，包吃住。", "需要工人5名，包吃住。"),
        ("本店需要一名女收银员。", "本店需要一名收银员。"),
        ("备注：女生慎投！", ""),
        ("只招男生，女生勿扰。", ""),
        ("两年内无生育计划，能稳定工作。", "能稳定工作。"),
        ("女，30岁以下，未婚，会开车", "30岁以下，会开车"),
        ("文员（女）2名，保安（男）3名", "文员2名，保安3名"),
        ("前台（限女性，会英语）", "前台（会英语）"),
        ("前台（会英语，限女性）", "前台（会英语）"),
        ("【限女性】招聘前台", "招聘前台"),
        ("年龄：25-35岁；性别：男；学历：本科。", "年龄：25-35岁；学历：本科。"),
        ("任职要求：男性，本科以上。", "任职要求：本科以上。"),
        ("司机：限男性", "司机"),
        ("仓管 男 25-40岁", "仓管 25-40岁"),
        ("招女服务员2名，男传菜员3名。", "招服务员2名，传菜员3名。"),
        ("招聘25-35岁女性销售2名", "招聘25-35岁的销售2名"),
        ("招聘女性包装工", "招聘包装工"),
        ("招聘男厨师、女服务员各一名。", "招聘厨师、服务员各一名。"),
        ("只招男学徒", "招学徒"),
        ("退伍军人、男性优先。", "退伍军人优先。"),
        ("不招女生、暑假工。", "不招暑假工。"),
        ("限男性且有驾照", "有驾照"),
        ("男女不限，男性优先。", "男女不限。"),
        ("因工作性质，限男性。", ""),
        ("由于需要经常出差，该岗位只考虑男性。", "需要经常出差。"),
        ("本科，限男性（需搬运重物）。", "本科，需搬运重物。"),
        ("无违法犯罪记录，男性，35岁以下。", "无违法犯罪记录，35岁以下。"),
        ("要求：女性，未婚，本科以上学历。", "要求：本科以上学历。"),
        ("要求：女性，未婚，…", "要求：…"),
        ("招聘文员，要求女性，本科以上。", "招聘文员，要求本科以上。"),
        ("我们欢迎小伙子加入。", "我们欢迎你加入。"),
        ("加分项：已婚已育", ""),
        ("招聘文员，要求女性。", "招聘文员。"),
        ("招聘教师，同等条件下，男性优先。", "招聘教师。"),
        ("招聘教师，男教师优先。", "招聘教师。"),
        ("招聘保安，男性退伍军人优先。", "招聘保安，退伍军人优先。"),
        ("18至25周岁的男性公民", "18至25周岁的公民"),
        ("欢迎小伙子加入", "欢迎加入"),
        ("欢迎有干劲的小伙子加入我们的团队！", "欢迎有干劲的人加入我们的团队！"),
        ("招聘男业务经理两名。", "招聘业务经理两名。"),
        ("誠徵男性作業員", "诚征作业员"),
        ("需长期驻外，女生请慎重考虑。", "需长期驻外。"),
        ("岗位：文员\u3000性别：女\u3000学历：本科", "岗位：文员\u3000学历：本科"),
    ],
)
def test_removes_the_limit_and_keeps_the_rest(text, expected):
    assert fixed(text) == expected
    assert found(expected) == []


@pytest.mark.parametrize(
    "text",
    [
        "男性身高170以上，女性身高158以上",
        "男，40岁以下；女，35岁以下。",
        "招男服务员2名，女服务员3名。",
        "男性优先，条件优秀的女性也可以考虑。",
        "男性优先，特别优秀者可放宽。",
        "女性优先，男性需有三年经验。",
        "限男性，不接受者勿投。",
        "如需上夜班，限男性。",
        "有驾照者或男性优先",
        "我们公司不招女程序员",
    ],
)
def test_no_edit_where_other_words_lean_on_the_limit(text):
    assert found(text)
    assert fixed(text) == text


@pytest.mark.parametrize(
    ("text", "span", "variant"),
    [
        ("司机两名，男性优先。", "男性优先", ""),
        ("會計一名，僅限女性。", "仅限女性", ""),
        ("招聘文员，已婚已育优先。", "已婚已育优先", "family"),
        ("入职两年内不得怀孕。", "入职两年内不得怀孕", "family"),
        ("招女演员一名", "招女演员一名", "lawful"),
        ("井下作业，限男性。", "限男性", "lawful"),
        ("招聘试衣模特\n\n要求：限女性。", "限女性", "lawful"),
        ("招聘模特经纪人，限女性。", "限女性", ""),
        ("提供女生宿舍，限女性", "限女性", ""),
        ("招月嫂，已婚已育优先。", "已婚已育优先", "family"),
        ("欢迎小伙子加入", "欢迎小伙子加入", ""),
    ],
)
@pytest.mark.parametrize("profile", ["job-ad", "general"])
def test_span_and_variant(text, span, variant, profile):
    ((words, match),) = found(text, profile)
    assert (words, match.variant) == (span, variant)
    assert match.certainty is not Certainty.POSSIBLE
    assert bool(match.changes) == (variant != "lawful")


@pytest.mark.parametrize(
    "text",
    [
        "男女不限，男女均可。",
        "性别：男/女",
        "不论男女，不论已婚未婚，均可报名。",
        "本岗位不限男性，女性同样欢迎。",
        "招聘女装导购2名",
        "做过男鞋销售者优先",
        "招聘女性用户运营专员",
        "目标用户：25-35岁女性",
        "享有婚假、产假和生育保险，子女可入托。",
        "陪产假15天（男性）",
        "福利：三八节礼品（女性）",
        "退休年龄：男60岁，女55岁",
        "公司现有200人，男员工120名，女员工80名。",
        "联系人：张女士",
        "李娜，女，35岁，已婚。",
        "照顾一位老人，女，80岁，半自理。",
        "招聘不得限定男性优先。",
        "该厂因只招男工被责令整改。",
        "女子组比赛，仅限女性。",
        "欢迎女性应聘。",
        "客户画像：四十岁左右，男，已婚",
        "员工怀孕后，公司不能因此予以辞退。",
        "请勿在简历中注明婚育状况。",
        "没有哪条规定说护士只能是女的。",
    ],
)
@pytest.mark.parametrize("profile", ["job-ad", "general"])
def test_look_alikes(text, profile):
    assert found(text, profile) == []


@pytest.mark.parametrize(
    ("text", "profile"),
    [
        ("性别：女", "general"),
        ("姓名：林芳\n\n性别：女\n\n本科以上学历，已婚", "general"),
        ("患者，男，50岁，已婚。", "general"),
        ("女人不适合开车。", "general"),
        ("进门时请记得，女士优先。", "general"),
        ("当年很多工厂招工，只要男的。", "general"),
        ("性别：女，已婚，应聘岗位：会计", "bio"),
    ],
)
def test_text_that_is_no_offer(text, profile):
    assert found(text, profile) == []


@pytest.mark.parametrize(
    ("text", "span", "variant"),
    [
        ("晋升主管须为男性。", "须为男性", ""),
        ("本奖学金仅限男生申请。", "仅限男生申请", ""),
        ("管理岗位一般不安排女同志担任。", "一般不安排女同志担任", ""),
        ("男性考生笔试成绩加5分。", "男性考生笔试成绩加5分", ""),
        ("怀孕员工一律不予转正。", "怀孕员工一律不予转正", "family"),
        ("应聘者请在简历中注明婚育状况。", "请在简历中注明婚育状况", "family"),
    ],
)
def test_a_policy_is_found_and_left_to_the_employer(text, span, variant):
    ((words, match),) = found(text, "general")
    assert (words, match.variant, match.changes) == (span, variant, ())
    assert match.certainty is not Certainty.POSSIBLE


def test_a_plain_limit_in_a_plain_advertisement_needs_no_model():
    ((_, match),) = found("本店招聘女店员，待遇从优。", "general")
    assert match.certainty is Certainty.SURE


def test_a_heading_makes_a_list_an_offer():
    assert [words for words, _ in found("任职要求：\n1、女；\n2、会英语。", "general")] == ["女"]


def test_unforeseen_wording_is_left_to_the_model():
    ((words, match),) = found("这份工作要爬塔，姑娘恐怕扛不住。")
    assert (words, match.certainty, match.changes) == ("姑娘恐怕扛不住", Certainty.POSSIBLE, ())


def test_every_listed_word_passes_the_prefilter():
    rows = [
        row for row in read_table("zh", "offer_words.tsv") if row["kind"] in ("informal", "vague", "status", "mother")
    ]
    assert [word for row in rows for word in row["words"].split(", ") if not found(f"这件事{word}再说")] == []


@pytest.mark.parametrize(
    ("text", "suggested"),
    [
        ("现需男工10名，女工20名。", "现需工人30名。"),
        ("招聘保安10名（男8名，女2名）", "招聘保安10名"),
        ("招聘保安10名，其中男8名，女2名。", "招聘保安10名。"),
        ("咖啡师招募，本店坚持只雇女性。", "咖啡师招募。"),
        ("驾校教练岗不对女性开放。", ""),
        ("花店想请个女孩看店。", "花店想请个人看店。"),
        ("仓库缺几个能扛货的小伙子，日结。", "仓库缺几个能扛货的人，日结。"),
        ("想找位小姐姐来做前台。", "想找个人来做前台。"),
        ("飞行学员招募面向高三男生。", None),
        ("直播间招美女主播，待遇从优。", "直播间招主播，待遇从优。"),
        ("求一位学妹接班，老板不要男生。", "求一个人接班。"),
    ],
)
def test_what_is_suggested_where_no_edit_is_safe(text, suggested):
    ((_, match),) = found(text)
    assert (apply_changes(text, match.rewrite) if match.rewrite else None) == suggested


@pytest.mark.parametrize("text", ["申请人须为已婚，方可办理公积金提取。", "入职无需提供未孕证明。", "已婚非必须。"])
def test_no_post_or_no_limit(text):
    assert found(text) == []
