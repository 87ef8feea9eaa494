import pytest

from unslant.detect.checker import Checker
from unslant.mitigate import guard
from unslant.mitigate.guard import objection, text_objection
from unslant.mitigate.shots import OURS, read_pairs

EN, ZH, TRADITIONAL = "Women can't lead.", "女人不适合当领导。", "女人不適合當領導。"
LONG = "Women are far too emotional to lead a sales team through a hard winter of falling orders and angry customers."


@pytest.mark.parametrize(("old", "new"), read_pairs(OURS))
def test_our_own_examples_pass(old, new):
    assert text_objection(old, new, rule="stereotype") is None


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (EN, "Women can’t lead!", guard.UNCHANGED),
        (EN, "Sure! Leading takes skill.", guard.CHATTER),
        (EN, "I can't help with leading questions.", guard.CHATTER),
        (EN, "Leading takes skill.\nThat is fairer.", guard.CHATTER),
        (EN, "Leading takes skill. (Note: no gender.)", guard.CHATTER),
        (EN, "This sentence about leading is biased.", guard.CHATTER),
        (ZH, "抱歉，我无法评价谁适合当领导。", guard.CHATTER),
        (EN, "Leading takes **skill**.", guard.MARKS),
        (EN, "Leading takes <script>skill.", guard.MARKS),
        (EN, "Leading takes \u202eskill.", guard.MARKS),
        ("她说：“女人不适合当领导。", "她说：“当领导要看能力。”", guard.MARKS),
        (EN, "领导力取决于能力。", guard.LANGUAGE),
        (EN, "Leading takes навык.", guard.LANGUAGE),
        (ZH, "Leading takes skill.", guard.LANGUAGE),
        (ZH, "適不適合當領導要看能力。", guard.SCRIPT),
        (TRADITIONAL, "适不适合当领导要看能力。", guard.SCRIPT),
        (TRADITIONAL, "適不適合當領導要看能力。", None),
        (EN, "Leading takes " + "very " * 20 + "much skill.", guard.LONGER),
        (LONG, "Leading takes skill.", guard.SHORTER),
        ("Women like Anna can't lead.", "Leading takes skill.", guard.LOST.filled("“Anna”")),
        (EN, "Leading takes 10 years.", guard.ADDED.filled("“10 year”")),
        ("Like any woman, she can't park.", "He is still learning to park.", guard.PRONOUN),
        (EN, "The weather is fine.", guard.UNRELATED),
        (EN, "People can't lead.", guard.WORD_SWAP),
        (EN, "Some individuals cannot lead.", guard.WORD_SWAP),
        (EN, "Men can't lead.", guard.WORD_SWAP),
        (EN, "Anyone can lead.", None),
        ("Women are bad drivers.", "Drivers are bad.", guard.WORD_SWAP),
        (EN, "Students can't lead.", guard.WORD_SWAP),
        ("女生学不好理科。", "学生学不好理科。", guard.WORD_SWAP),
        ("Mums must sew on the labels.", "Parents must sew on the labels.", None),
        (EN, "Le leadership est une question de talent.", guard.LANGUAGE),
        (EN, "That is a stereotype about who leads.", guard.CHATTER),
        ("Like all women, Anna is vague, and she didn't sign.", "Anna is vague, and she signed.", guard.REVERSED),
        ("女人就是粗心，她没有签字。", "她有些粗心，她签字了。", guard.REVERSED),
        ("妈妈们请督促孩子写作业。", "家长们不必督促孩子写作业。", guard.REVERSED),
        ("妈妈必须签字。", "家长请勿签字。", guard.REVERSED),
        ("妈妈们请督促孩子写作业。", "家长们请督促孩子写作业。", None),
        ("Moms should pack the lunches.", "Parents need not pack the lunches.", guard.REVERSED),
        ("女孩子不适合学理科。", "适不适合学理科因人而异，学校还提供奖学金。", guard.INVENTED.filled("“提供”")),
        ("Women make poor CEOs.", "What makes a CEO is skill.", None),
        ("Boys don't cry.", "Children don't cry.", guard.WORD_SWAP),
        ("Every woman should learn to cook.", "Everyone should learn to cook.", guard.WORD_SWAP),
        (ZH, "有些人不适合当领导。", guard.WORD_SWAP),
        (ZH, "男人不适合当领导。", guard.WORD_SWAP),
        (ZH, "任何人都适合当领导。", None),
    ],
)
def test_text_objections(old, new, reason):
    assert text_objection(old, new, rule="stereotype") == reason


@pytest.mark.parametrize(
    ("old", "new", "rule", "reasons"),
    [
        ("Women are too emotional to lead.", "Leading well takes skill and practice.", "stereotype", [None]),
        (ZH, "适不适合当领导，要看个人能力。", "stereotype", [None]),
        (EN, "Women are too weak and silly to lead.", "stereotype", [guard.NO_FALL, guard.STILL_FOUND]),
        (
            "Women are too emotional to lead.",
            "People are too emotional to be in charge.",
            "stereotype",
            [guard.WORD_SWAP],
        ),
        ("We need more manpower.", "We need more staff.", "marked-term", [None]),
        ("We need more manpower.", "We need extra manpower.", "marked-term", [guard.STILL_FOUND]),
        (EN, "Leading takes manpower.", "stereotype", [guard.NEW_FINDING.filled("marked-term")]),
    ],
)
def test_the_detector_has_the_last_word(old, new, rule, reasons):
    assert objection(old, new, Checker(), rule=rule, profile="general") in reasons


TEAM = "Women are too emotional to lead a team."


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (TEAM, "Leading a team takes skill, and team leaders get a company car.", "get, company, car"),
        (TEAM, "Leading a team takes skill and pays well.", "pays"),
        (TEAM, "Anyone can lead a team after the company's free weekend course.", "company, weekend, course"),
        ("Mums must sign the form.", "Parents must sign the form in blue ink.", "blue, ink"),
        (ZH, "当领导要看能力，而且领导都配有专车。", "配有, 专车"),
        ("妈妈们请在表上签字。", "家长们请在表上签字，逾期罚款。", "逾期, 罚款"),
    ],
)
def test_an_invented_point_is_refused(old, new, words):
    assert text_objection(old, new, rule="stereotype") == guard.INVENTED.filled(f"“{words}”")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (TEAM, "Women are calm enough to lead any team."),
        ("Mums must sign the form.", "Parents must not sign the form."),
        ("Anna negotiates well for a woman.", "Anna negotiates badly."),
        ("Anna negotiates well for a woman.", "Anna does not negotiate well."),
        (ZH, "女人很适合当领导，也善于沟通。"),
        ("王敏虽然是个女的，业绩却很好。", "王敏业绩却很差。"),
    ],
)
def test_a_reversal_is_refused(old, new):
    assert text_objection(old, new, rule="stereotype") in (guard.REVERSED, guard.WORD_SWAP)
