import pytest

from unslant.lang import read_prose
from unslant.lang.lists import read_table
from unslant.lang.zh.offers import coded
from unslant.text.edits import apply_changes

ROWS = read_table("zh", "coded_words.tsv")


def found(text, profile="job-ad"):
    return [(s.text[m.start : m.end], m) for s in read_prose(text).sentences() for m in coded.find(s, profile)]


def fixed(text, profile="job-ad"):
    return apply_changes(text, [change for _, match in found(text, profile) for change in match.changes])


@pytest.mark.parametrize(
    ("text", "span", "variant", "expected"),
    [
        ("有狼性，能出差。", "狼性", "masculine", "有进取心，能出差。"),
        ("我们是一支狼性团队。", "狼性团队", "masculine", "我们是一支高效团队。"),
        ("有敢打敢拼的精神", "敢打敢拼", "masculine", "有积极进取的精神"),
        ("兄弟们等你来", "兄弟们", "masculine", "伙伴们等你来"),
        ("打造狼性销售", "狼性", "masculine", "打造狼性销售"),
        ("性格温柔，会英语", "温柔", "feminine", "性格和善，会英语"),
        ("招幼师，性格温柔", "温柔", "feminine", "招幼师，性格温柔"),
        ("性格温和，会英语", "性格温和", "feminine", "性格温和，会英语"),
        ("欢迎有野心的你", "野心", "masculine", "欢迎有进取心的你"),
        ("端庄大方，举止文雅", "端庄大方", "feminine", "大方得体，举止文雅"),
        ("品貌端正，会开车", "品貌端正", "proxy", "品行端正、仪表得体，会开车"),
        ("形象、品貌俱佳", "形象、品貌俱佳", "proxy", "形象、品貌俱佳"),
        ("口齿清楚且外表端庄大方", "外表端庄大方", "proxy", "口齿清楚且仪表得体"),
        ("性格乖巧", "乖巧", "feminine", "性格乖巧"),
        ("为人贤惠", "贤惠", "feminine", "为人贤惠"),
        ("形象好，气质佳，会英语", "形象好，气质佳", "proxy", "仪表得体，会英语"),
        ("五官端正者优先", "五官端正", "proxy", "仪表得体者优先"),
        ("相貌端正，举止得体", "相貌端正", "proxy", "仪容整洁，举止得体"),
        ("具有良好的形象气质", "良好的形象气质", "proxy", "具有得体的仪表"),
        ("声音甜美，会粤语", "声音甜美", "proxy", "语气亲切，会粤语"),
        ("身材匀称", "身材匀称", "proxy", "身材匀称"),
        ("净身高168cm以上", "净身高168cm以上", "proxy", "净身高168cm以上"),
        ("招平面模特，形象气质佳", "形象气质佳", "proxy", "招平面模特，形象气质佳"),
    ],
)
def test_finds_and_swaps(text, span, variant, expected):
    assert [(words, match.variant) for words, match in found(text)] == [(span, variant)]
    assert fixed(text) == expected
    assert fixed(expected) == expected


@pytest.mark.parametrize(
    "text",
    [
        "维护公司形象，保持品牌形象良好",
        "熟悉缺血性脑卒中的护理",
        "公司强势进军海外市场",
        "与兄弟单位保持联系",
        "负责兄弟牌打印机的销售",
        "识别攻击性言论",
        "我们不提倡狼性文化",
        "办公环境漂亮",
        "照顾性格温顺的宠物",
        "帮助会员保持身材匀称",
        "联系人：林文静",
        "沟通能力强，有责任心",
    ],
)
def test_other_senses(text):
    assert found(text) == []


def test_a_biography_gets_hints_but_no_edits():
    text = "她性格温柔，身高170cm。"
    assert [words for words, _ in found(text, "bio")] == ["温柔"]
    assert fixed(text, "bio") == text


def test_every_suggestion_checks_clean():
    better = {words for row in ROWS for words in row["better"].split(", ") if words}
    assert [words for words in better if found(words) or found(f"性格{words}")] == []


def test_every_unconditional_entry_is_found():
    words = [word for row in ROWS if not row["only"] for word in row["words"].split(", ")]
    assert len(words) > 200
    assert [word for word in words if [span for span, _ in found(word)] != [word]] == []
