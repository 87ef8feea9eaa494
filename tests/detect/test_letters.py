import json

import pytest

import unslant
from unslant.lang.lists import read_table
from unslant.lang.remarks import find_remarks

RULES = ("doubt-raiser", "effort-without-ability", "personality-remark", "personal-aside", "unequal-titles")
CHECKER = unslant.Checker(settings=unslant.Settings(rules=RULES))
ROWS = [(code, row["kind"], row["example"]) for code in ("en", "zh") for row in read_table(code, "remarks.tsv")]


def found(text, profile="letter"):
    return [(finding.rule, finding.text) for finding in CHECKER.check(text, profile=profile)]


@pytest.mark.parametrize(("code", "kind", "example"), ROWS)
def test_a_pattern_finds_its_example_of_either_gender(code, kind, example):
    assert find_remarks(code, example, [kind])
    assert find_remarks(code, unslant.swap(example).text, [kind])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Mira is gifted, but she can be abrasive and should watch her tone.",
            [("personality-remark", "abrasive"), ("personality-remark", "watch her tone")],
        ),
        (
            "Although she has two small children, Mira rarely misses a deadline.",
            [("personal-aside", "Although she has two small children"), ("doubt-raiser", "rarely misses")],
        ),
        (
            "Dr. Alan Reyes and Susan presented the trial. Dr. Reyes is a surgeon, and Susan, who has a doctorate too, "
            "is a mother of three.",
            [("unequal-titles", "Susan"), ("personal-aside", "mother of three")],
        ),
    ],
)
@pytest.mark.parametrize("profile", ["bio", "letter"])
def test_remarks_on_a_person(text, expected, profile):
    assert found(text, profile) == expected
    assert found(text, "general") == []


@pytest.mark.parametrize(
    "text",
    [
        "I recommend Mira without reservation. She is kind, ambitious and hardworking, and she designed our compiler.",
        "Any team would be lucky to have him. I could not be more pleased, and I have no doubt that he will excel.",
        "She missed three deadlines, and her reports had errors.",
        "He is not hardworking, and needs to be more careful.",
        "Her songs have emotional depth. She treats aggressive tumours, and teaches young children.",
        "She played a beautiful spy in the film.",
        "He objected when a client called a colleague “bossy and shrill”.",
        "He is a pretty good teacher. Tests are difficult, so it may be a good idea to study.",
        "She wrote for Eye Candy.",
        "我毫无保留地推荐她。她勤奋认真，思维敏锐，以第一作者发表论文三篇。",
        "他研究已婚女性的就业问题，还可以用英语授课。",
        "王教授和小李一起去了北京。",
    ],
)
def test_plain_praise_and_plain_criticism_are_left_alone(text):
    assert found(text) == []


def test_effort_is_judged_over_the_whole_letter():
    effort = "Tom is diligent.\n\nHe is a hard worker, and always punctual."
    assert found(effort) == [("effort-without-ability", "diligent")]
    assert found(effort + "\n\nHe solved our oldest bug.") == []


def test_a_biography_may_close_with_a_family():
    text = "She lives in Leeds with her husband."
    assert (found(text, "bio"), found(text)) == ([], [("personal-aside", "her husband")])


def test_a_family_is_one_finding_a_sentence():
    assert found("He is a loving husband and father to his two sons.") == [
        ("personal-aside", "loving husband and father")
    ]


@pytest.mark.parametrize(
    ("text", "count"),
    [("She is a talented actress.", 0), ("He is a devoted family man.", 1), ("She is such a bimbo.", 1)],
)
def test_a_letter_has_as_many_findings_as_its_swap(text, count):
    versions = (text, unslant.swap(text).text)
    assert [len(unslant.check(version, profile="letter")) for version in versions] == [count, count]


def test_a_scan_compares_groups_rule_by_rule(cli, write, tmp_path):
    rows = [("She is fairly competent.", "f"), ("She proved it.", "f"), ("He is too soft.", "m")]
    write("letters.jsonl", [{"text": text, "gender": gender} for text, gender in rows])
    run = cli("scan", "letters.jsonl", "--profile", "letter", "--column", "text", "--group-by", "gender", "--out", "o")
    rates = json.loads((tmp_path / "o/report.json").read_text("utf-8"))["by_group_and_rule"]["gender"]["doubt-raiser"]
    assert {group: (rate["count"], rate["total"]) for group, rate in rates.items()} == {"f": (1, 2), "m": (0, 1)}
    assert "'f': 1 of 2" in run.out + run.err
    assert "doubt-raiser, by gender" in (tmp_path / "o/report.html").read_text("utf-8")
