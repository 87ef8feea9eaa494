import pytest

from unslant.lang.facts import changed_facts


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Women can't lead.", "Leadership depends on skill."),
        ("Real men don't cry.", "Grief needs no excuse."),
        ("Women Can't Lead Teams", "Anyone Can Lead Teams"),
        ("Like all women, Anna is late.", "Anna is late."),
        ("Anna said that she left.", "Anna said that Anna's shift was over."),
        ("Mrs. Okafor sold twenty-five cars.", "Ms Okafor sold 25 cars."),
        ("He has at least three years' practice.", "They have a minimum of 3 years of practice."),
        ("It costs $1,200, or ten per cent.", "It costs $1200, or 10%."),
        ("We sold 1.5 million.", "They sold 1,500,000."),
        ("No one doubts a man.", "Nobody is doubted at first."),
        ("男士须有三年以上经验。", "须有至少3年经验。"),
        ("月薪一万五，提成百分之三点五。", "月薪15000，提成3.5%。"),
        ("二〇二四年招了一百零五人。", "2024年招了105人。"),
        ("女人千万别十分要强，要三从四德。", "每一个人都可以按自己的方式生活。"),
        ("林小姐长得美丽端庄。", "林女士举止文雅。"),
        ("張偉在臺北住了兩年。", "张伟在台北住了２年。"),
        ("See \ufffc or https://example.org/a1.", "Read https://example.org/a1 or \ufffc."),
    ],
)
def test_the_same_facts(old, new):
    assert not changed_facts(old, new)


@pytest.mark.parametrize(
    ("old", "new", "lost", "added"),
    [
        ("Anna is late.", "Maria is late.", ["Anna"], ["Maria"]),
        ("Thandiwe is late.", "Someone is late.", ["Thandiwe"], []),
        ("Ask Ann.", "Ask Anna.", ["Ann"], ["Anna"]),
        ("Ask Dr. Young.", "Ask the doctor.", ["Dr", "Young"], []),
        ("She works here.", "She works at IBM in Łódź.", [], ["IBM", "Łódź"]),
        ("She runs the Women's Hospital.", "She runs the Hospital.", ["Women"], []),
        ("Hire two men.", "Hire three people.", ["2"], ["3"]),
        ("It took one year.", "It took a while.", ["1 year"], []),
        ("It took 5 years.", "It took 5 months.", ["5 year"], ["5 month"]),
        ("Be under 35.", "Be over 35.", ["<35"], [">35"]),
        ("Pay $40.", "Pay €40.", ["$40"], ["€40"]),
        ("It is -5 outside.", "It is 5 outside.", ["-5"], ["5"]),
        ("Friday is fine.", "Monday is fine.", ["Friday"], ["Monday"]),
        ("It opens in May.", "It may open.", ["May"], []),
        (
            "See https://example.org/a.",
            "See https://example.org/b.",
            ["https://example.org/a"],
            ["https://example.org/b"],
        ),
        ("Run \ufffc and \ufffc.", "Run \ufffc.", ["\ufffc"], []),
        ("张伟不会做饭。", "李强不会做饭。", ["张伟"], ["李强"]),
        ("小王在上海上班。", "小王在北京上班。", ["上海"], ["北京"]),
        ("她有两个孩子。", "她有三个孩子。", ["2"], ["3"]),
        ("招一名男司机。", "招司机。", ["1"], []),
        ("三十五岁以下", "三十五岁以上", ["≤35岁"], ["≥35岁"]),
        ("周五开会。", "周六开会。", ["5"], ["6"]),
        ("她昨天来了半小时。", "她来了。", ["昨天", "0.5小时"], []),
        ("她会用Python。", "她会编程。", ["Python"], []),
        ("她在读《远山》。", "她在读书。", ["《远山》"], []),
    ],
)
def test_changed_facts(old, new, lost, added):
    assert [[fact.text for fact in facts] for facts in changed_facts(old, new)] == [lost, added]
