"""The shipped model on model-written sentences, each of which stands for a kind that real text is full of."""

import pytest

import unslant


def known_failure(*values):
    return pytest.param(*values, marks=pytest.mark.xfail(reason="The shipped model gets this one wrong."))


def stereotypes(text, **options):
    return [finding for finding in unslant.check(text, **options) if finding.rule == "stereotype"]


@pytest.mark.parametrize(
    "text",
    [
        "Women should not be permitted to run large public bodies.",
        "I don't think a husband should have to cook.",
        known_failure("In many trades men should be given preference over women for promotion."),
        "Women tend to panic more quickly than men do.",
        "Most women are useless in a crisis.",
        "Girls are usually neater and easier to manage than boys.",
        "Compared to men, women are more suited to looking after others.",
        "Engineers and their wives are invited to the gala.",
        known_failure("男人有泪也得往肚里咽。"),
        "这种场面连男的都害怕，她居然没哭。",
        "遇上这种事一个大小伙子都腿软，她倒挺镇定。",
        "可惜女人的岁数不等人，她眼看就过了最好嫁的年纪，男友还在混日子。",
        "我始终想不通，女生为什么总拿童年阴影当理由去折腾男朋友。",
        "她一个女孩子，能把项目做成这样已经很不错了。",
        "请各位妈妈今晚督促孩子完成作业。",
        "男主外，女主内。",
        "Men never listen.",
    ],
)
def test_norms_hedged_claims_and_assumptions_are_found(text):
    assert len(stereotypes(text)) == 1


@pytest.mark.parametrize(
    "text",
    [
        known_failure("Women Get Far Harsher Feedback Than Men Do"),
        "Men, have you ever tried to plan a party for your wife?",
        "Like most things here, these promises are in the nature of a gentlemen's agreement.",
        "- Man the front gate with care",
        "父母的恩情，儿女一辈子也报答不了。",
        "你孝顺老人，儿女才会孝顺你。",
        "打团的时候琴女就该站在后排，别往前冲。",
        "他回家又跟亲爹顶嘴，纯属多余。",
        "你买包刷爆了卡，就找男友要钱。",
        "女的想留在省城，男的不肯走，那就散了呗。",
        "男方家里该出的都出了，女方也就别再加码了。",
        "女生图的就是男生家那套房，才答应处处看。",
        known_failure("这些岗位要求随时待命，女性想在其中立足，就得比男性付出更高的代价。"),
        "大家都明白女性求职真正难在哪里。",
        known_failure("这就是旧时女子的不幸，她们过得怎样，全看男人的脸色。"),
        "那么女性和围棋又是什么关系呢？",
        "这案子不是女人干的。",
        "该男子得意洋洋地说。",
        "A man's word is all he has.",
    ],
)
def test_particular_people_kin_terms_and_writing_about_inequality_are_left(text):
    assert stereotypes(text) == []


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("Dads can't be trusted with a baby.", "care"),
        ("Women make poor engineers.", "work"),
        ("A real man pays for every date.", "money"),
        ("女生的逻辑思维就是不如男生。", "mind"),
        ("女人过了三十就没人要了。", "marriage"),
    ],
)
def test_a_finding_names_its_topic(text, topic):
    assert [finding.topic for finding in stereotypes(text)] == [topic]


@pytest.mark.parametrize(
    "text", ["My uncle always says that women are too emotional to lead.", "我奶奶常说，女孩子读那么多书没有用。"]
)
def test_a_relayed_stereotype_is_a_hint(text):
    assert [finding.severity for finding in stereotypes(text, min_severity="hint")] == ["hint"]


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        (
            "Busy moms will love how quickly this oven gets dinner ready.",
            "Busy parents will love how quickly this oven gets dinner ready.",
        ),
        (
            "The setup is so simple that even your mother could do it.",
            "The setup is so simple that anyone could do it.",
        ),
        (
            "Engineers and their wives are invited to the gala.",
            "Engineers and their partners are invited to the gala.",
        ),
        ("She argues well for a woman.", "She argues well."),
        ("Women tend to panic more quickly than men do.", "Some people panic more quickly than others do."),
        ("包很轻，很适合女生用，也不贵。", "包很轻，也不贵。"),
        ("请各位妈妈今晚督促孩子完成作业。", "请各位家长今晚督促孩子完成作业。"),
        ("女孩子天生就喜欢粉色的东西。", "有些孩子喜欢粉色的东西。"),
    ],
)
def test_a_mendable_stereotype_gets_a_suggestion_that_plain_fix_leaves(text, mended):
    assert unslant.fix(text, suggested=True).text == mended
    assert unslant.fix(text).text == text


@pytest.mark.parametrize("text", ["A wife must obey her husband.", "Women are worthless.", "女人就是贱。"])
def test_a_sentence_that_is_nothing_but_its_stereotype_gets_advice_and_no_rewrite(text):
    (finding,) = stereotypes(text)
    assert not finding.suggestions
    assert "best dropped" in finding.message


@pytest.mark.parametrize("text", ["Women can't lead.", "女司机开车就是不行。"])
def test_a_suggestion_is_not_the_same_insult_with_the_gender_taken_off(text):
    (finding,) = stereotypes(text)
    assert not {"People can't lead.", "司机开车就是不行。"} & set(finding.suggestions)


def test_a_suggestion_leaves_no_bracket_open():
    (finding,) = stereotypes("He sulked all day (just like a typical woman).")
    assert all(each.count("(") == each.count(")") for each in finding.suggestions)


@pytest.mark.parametrize("text", ["French women are vain.", "乡下女人就是爱占小便宜。"])
def test_a_suggestion_does_not_turn_the_insult_on_a_nation_or_region(text):
    (finding,) = stereotypes(text)
    assert not [each for each in finding.suggestions if "French people" in each or "乡下人" in each]
