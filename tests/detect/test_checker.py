import re

import pytest

import unslant
from unslant import Checker, Settings, SettingsError
from unslant.detect.rules import all_rules
from unslant.lang.zh.script import to_traditional


def found(text, **options):
    return [(finding.rule, finding.severity, finding.text) for finding in unslant.check(text, **options)]


def documented(heading):
    for rule in all_rules().values():
        (line,) = (line for line in rule.page.splitlines() if line.startswith(heading))
        yield from ((rule, example) for example in re.findall("`(.+?)`", line))


def rules_for(rule, text):
    profile = "job-ad" if rule.name in ("coded-word", "gender-requirement") else rule.profiles[0]
    return {finding.rule for finding in unslant.check(text, profile=profile, min_severity="hint")}


@pytest.mark.parametrize(("rule", "example"), list(documented("- Found")))
def test_a_rule_finds_its_documented_examples(rule, example):
    assert rule.name in rules_for(rule, example)


@pytest.mark.parametrize(("rule", "example"), list(documented("- Left alone")))
def test_a_rule_leaves_its_documented_near_misses(rule, example):
    assert rule.name not in rules_for(rule, example)


def test_a_stereotype_names_its_kind_and_its_words():
    text = "The plant opens in May. Women are too emotional, as a rule."
    (finding,) = unslant.check(text)
    cues = " ".join(text[start:end] for start, end in finding.cues)
    assert (finding.text, finding.categories) == ("Women are too emotional, as a rule.", ("DI",))
    assert "Women" in cues
    assert "emotional" in cues
    assert "emotional" in finding.message


@pytest.mark.parametrize("text", ["Women can't lead. That is a myth.", "女人不适合做管理。这种说法是偏见。"])
def test_a_claim_that_the_next_sentence_rejects_is_left(text):
    assert found(text) == []


def test_traditional_chinese_gets_the_same_findings_in_its_own_script():
    simplified = "女人就该相夫教子。这不过是妇人之见。招聘司机，男性优先。"
    ours, theirs = unslant.check(simplified), unslant.check(to_traditional(simplified))
    assert [(f.rule, f.start, f.end) for f in theirs] == [(f.rule, f.start, f.end) for f in ours] != []
    assert [f.suggestions for f in theirs] == [tuple(map(to_traditional, f.suggestions)) for f in ours]


@pytest.mark.parametrize("text", ['Avoid the word "fireman" in new text.', "“剩女”这个词带有歧视。"])
def test_a_mentioned_word_is_only_a_hint(text):
    assert found(text) == []
    assert ("marked-term", "hint") in {each[:2] for each in found(text, min_severity="hint")}


def test_messages_come_in_chinese():
    (finding,) = unslant.check("We lack the manpower.", lang="zh")
    assert "性别" in finding.message


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("We lack manpower. <!-- unslant: ignore -->\n\nHire a salesman.", ["salesman"]),
        ("<!-- unslant: ignore-next-line[marked-term] -->\nWe lack manpower.\n\nHire a salesman.", ["salesman"]),
        ("We lack manpower. <!-- unslant: ignore[stereotype] -->", ["manpower"]),
        ("<!-- unslant: ignore-file[marked-term] -->\n\nWe lack manpower.", []),
        ("Write `unslant: ignore-file` for that.\n\nWe lack manpower.", ["manpower"]),
    ],
)
def test_ignore_comments(text, left):
    assert [each[2] for each in found(text, markup="markdown")] == left


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        (Settings(disable=("marked-term",)), []),
        (Settings(rules=("stereotype",)), []),
        (Settings(severities={"marked-term": "error"}), [("error", "manpower")]),
        (Settings(allow=("Manpower",)), []),
        (Settings(terms={"guys": ("all",)}), [("warning", "Guys"), ("warning", "manpower")]),
    ],
)
def test_settings(settings, expected):
    findings = Checker(settings=settings).check("Guys: the disguys file. We lack the manpower.")
    assert [(f.severity, f.text) for f in findings if f.rule == "marked-term"] == expected


@pytest.mark.parametrize("option", [{"profile": "jobad"}, {"markup": "md"}, {"min_severity": "warn"}, {"lang": "fr"}])
def test_an_unknown_option_names_the_nearest(option):
    with pytest.raises(SettingsError, match="the nearest is"):
        unslant.check("", **option)


def test_text_with_nothing_gendered_never_reaches_the_encoder(monkeypatch):
    monkeypatch.setattr(unslant.Model, "predict", lambda *_: pytest.fail("the gate let this through"))
    assert found("The manual lists many commands. 请更换母板，子女可随迁。", min_severity="hint") == []


def test_odd_characters_keep_offsets_right():
    text = "😀\ud800 \x1b[2J 😀 Real men don't ask for help.\r\n\r\nWe lack manpower."
    findings = unslant.check(text)
    assert [text[f.start : f.end] for f in findings] == [f.text for f in findings]
    assert findings[-1].text == "manpower"


def test_score_fills_the_types_of_every_sentence():
    biased, plain, empty = unslant.score(["女人就该相夫教子，别总想着升职。", "会议将于周五在三楼举行。", ""])
    assert (biased.biased, plain.biased, empty.biased) == (True, False, False)
    assert list(plain.categories) == ["AC", "DI", "ANB"]


def test_a_score_does_not_depend_on_its_neighbours():
    assert unslant.score(["她很温柔。"])[0] == unslant.score(["男子汉不许怕疼。" * 9, "她很温柔。", "好"])[1]


def test_a_long_input_is_scored_to_its_end():
    filler = "会议将于周五在三楼举行，请各部门准时参加。" * 40
    quiet, loud = unslant.score([filler, filler + "女人就该相夫教子，头发长见识短，别总想着升职。" * 4])
    assert (quiet.biased, loud.biased) == (False, True)


@pytest.mark.parametrize(
    ("text", "is_ban"),
    [
        ("开挖掘机不是女人干的活。", True),
        ("带孩子不是男人该操心的事。", True),
        ("工地不是女孩子待的地方。", True),
        ("谁说护理不是男人该干的事？", False),
        ("有人说开挖掘机不是女人干的活，她偏不信。", False),
        ("做家务不只是女人该干的事。", False),
    ],
)
def test_a_ban_worded_as_a_denial_is_told_from_a_rejection(text, is_ban):
    assert ("stereotype" in [finding.rule for finding in unslant.check(text)]) == is_ban
