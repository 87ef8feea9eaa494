from html.parser import HTMLParser
from pathlib import Path

import pytest
from scan_samples import MARKED, report, rows
from scipy.stats import binomtest

from unslant.corpus.report import words
from unslant.corpus.scan import tally
from unslant.corpus.scan.mentions import find_mentions
from unslant.metrics.wilson import wilson


@pytest.mark.parametrize(("count", "total"), [(0, 10), (3, 10), (10, 10), (12, 50_000_000)])
def test_intervals_are_wilsons(count, total):
    share = wilson(count, total)
    assert (share.low, share.high) == pytest.approx(binomtest(count, total).proportion_ci(method="wilson"), rel=1e-6)


def test_rates_by_rule_language_and_group(cli, write, monkeypatch):
    monkeypatch.setattr(tally, "MOST_GROUPS", 3)
    write("a.jsonl", [*rows(8), {"text": "これは日本語のぶんしょうです。"}])
    run = cli("scan", "a.jsonl", "--out", "out", "--group-by", "site", "--group-by", "id")

    def counts(rates):
        return {key: (rate["count"], rate["total"]) for key, rate in rates.items()}

    assert counts(report()["by_rule"]) == {"marked-term": (2, 9)}
    assert counts(report()["by_language"]) == {"en": (2, 6), "zh": (0, 2), "other": (0, 1)}
    assert counts(report()["by_group"]["site"]) == {"a": (2, 4), "b": (0, 4), "(none)": (0, 1)}
    assert counts(report()["by_group"]["id"])["(all others)"] == (1, 6)
    assert "passed unread: 1" in run.out


@pytest.mark.parametrize(
    ("text", "genders", "words"),
    [
        ("He is a pilot and his wife is a nurse.", "mmf", {"pilot": "male", "nurse": "female"}),
        ("Mr. Li met a gentle woman. The surgeon left.", "mf", {"gentle": "female"}),
        ("媽媽在做飯，爸爸是工程師。", "fm", {"做饭": "female", "工程师": "male"}),
        ("她谈到社会计划。", "f", {}),
        ("其他子女和他们的吉他。Ask his or her doctor; s/he knows.", "", {}),
    ],
)
def test_words_go_with_the_person_they_describe(text, genders, words):
    mentions = find_mentions([text])
    assert "".join(gender[0] for gender in mentions.genders) == genders
    assert {word: gender for _, gender, word in mentions.words} == words


def test_bias_that_no_sentence_has(cli, write):
    write(
        "a.txt",
        "Ann said she is a nurse.\nTom said he is a pilot.\nAnn said she is a poet.\nTom said he is a poet.\n" * 12,
    )
    cli("scan", "a.txt", "--out", "out")
    assert (report()["flagged_rows"], report()["mentions"]["female"], report()["mentions"]["male"]) == (0, 24, 24)
    leans = [(each["word"], each["leans"]) for each in report()["associations"]["occupations"]]
    assert leans == [("nurse", "female"), ("poet", None), ("pilot", "male")]


def test_a_users_text_stays_text(cli, write):
    markup = '<img src=x><script>1</script>"'
    write("<img src=x>.jsonl", [{markup: f"{markup} {MARKED} \x1b[2J He left.", "<u>": markup}, {"id": 1}])
    options = ("--column", markup, "--group-by", "<u>", "--fix", "--swap", "--sample", 9)
    run = cli("scan", "<img src=x>.jsonl", "--out", "out", *options)
    tags, words = set(), []
    parser = HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.add(tag), words.append
    parser.feed(Path("out/sample/report.html").read_text("utf-8"))
    assert {"mark", "ins"} <= tags
    assert not tags & {"img", "script", "u", "link"}
    assert markup in words
    assert "\x1b" not in run.out


def test_the_report_follows_lang(cli, write):
    write("d/a.txt", "司机两名，限男性。\n女人天生就不适合当领导。\n她是护士。\n")
    write("d/b.jsonl", '{"text": "他是司机。", "注": "会议定在下周三举行。"}\n{cut\n')
    write("d/c.docx", "cut")
    options = ("--fix", "--drop", "--swap", "--scores", "--group-by", "注", "--sample", 99, "--lang", "zh")
    run = cli("scan", "d", "--out", "out", *options)
    page = Path("out/sample/report.html").read_text("utf-8")
    assert ('<html lang="zh">' in page, "因 stereotype 删除：1" in run.out) == (True, True)
    lines = Path(words.__file__).with_name("words.zh.tsv").read_text("utf-8").splitlines()[1:]
    pairs = [line.split("\t") for line in lines]
    assert all(english.count("{}") == chinese.count("{}") for english, chinese in pairs)
    assert [english for english, _ in pairs if f">{english}<" in page.partition('id="method"')[0]] == []
