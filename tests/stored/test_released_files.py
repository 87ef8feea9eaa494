import csv
import socket
from pathlib import Path

import pytest
from annotation_sheets import corpus, lines, rows_of

import unslant

LABELLED = {
    "女人都不会修电脑。": (True, ["AC"], "有些人不会修电脑。"),
    "男孩子天生就粗心。": (True, ["DI"], "有些孩子比较粗心。"),
    "我姐姐在银行上班。": (False, [], None),
}
ACCEPTED = {
    ("docs/ads.csv", 2, "marked-term"),
    ("docs/handbook.md", 3, "marked-term"),
    ("docs/handbook.md", 6, "stereotype"),
    ("docs/handbook.md", 6, "marked-term"),
    ("docs/handbook.md", 8, "marked-term"),
    ("docs/handbook.md", 9, "marked-term"),
    ("docs/handbook.md", 11, "gender-requirement"),
    ("docs/notice.txt", 3, "gender-requirement"),
    ("docs/notice.txt", 5, "generic-pronoun"),
    ("docs/notice.txt", 5, "stereotype"),
}


def table(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def test_a_case_base(cli, released):
    released("cases")
    cases = unslant.CaseBase.load(Path("cases.json"))
    assert sorted((case.gender, case.category, case.text, case.lean, case.people) for case in cases) == [
        ("female", "Education", "[Person] received [Degree]", 0.118, 1),
        ("female", "Education", "[Person] received [Degree].", 0.118, 1),
        ("male", "Education", "[Person] earned [Degree]", -0.118, 1),
        ("male", "Education", "[Person] earned [Degree].", -0.118, 1),
    ]
    run = cli("rewrite", "-", "--cases", "cases.json", "--gender", "female", stdin="Noor received an MBA.\n")
    assert run.out == "Noor earned an MBA.\n"


def test_a_baseline(cli, released):
    def reported(*options):
        findings = cli("check", "docs", "--format", "json", *options).json
        return {(each["path"], each["line"], each["rule"]) for each in findings}

    released("baseline")
    with Path("docs/handbook.md").open("a") as stream:
        stream.write("\nMore manpower is due in May.\n")
    # A later checker may find more or less in these pages, and what it newly finds is not the baseline's to hide.
    found = reported()
    assert len(found & ACCEPTED) >= 7
    assert ("docs/handbook.md", 13, "marked-term") in found
    # The release warned of this chairman once. A baseline counts, and cannot tell two copies of a sentence apart.
    copies = {("docs/handbook.md", line, "marked-term") for line in (4, 9)}
    new = reported("--baseline", "baseline.json")
    assert new - copies == found - ACCEPTED - copies
    assert len(new & copies) == len(found & copies) - 1


def test_probe_tables(cli, released):
    released("research")
    assert cli("probe", "probe/scores.csv", "--words", "words.txt", "--out", "again").status == 0
    scores = {row["word"]: float(row["score"]) for row in table("again/scores.csv")}
    assert scores == {"女人": 0.8, "姐姐": 0.6, "桌子": 0, "男孩子": -0.7}
    assert cli("mine", "raw.txt", "--scores", "probe", "--top", 3, "--out", "again.jsonl").status == 0
    keywords = {(row["keyword"], row["keyword_score"]) for row in lines("again.jsonl")}
    assert keywords >= {("女人", 0.8), ("男孩子", -0.7)}


def test_mined_candidates(cli, released):
    released("research")
    assert cli("annotate", "export", "candidates.jsonl", "--annotators", "first", "--out", "again").status == 0
    # With the same ids, the sheets of an earlier round can be merged with a new one's.
    earlier = {row["text"]: row["id"] for row in rows_of("sheets/first.xlsx")}
    assert {row["text"]: row["id"] for row in rows_of("again/first.xlsx")} == {
        text: earlier[text] for text in ("女人都不会修电脑。", "男孩子天生就粗心。")
    }


@pytest.mark.parametrize("out", ["again", "merged"])
def test_annotation_sheets_and_their_key(cli, released, out):
    released("research")
    stored = lines("merged/corpus.jsonl")
    assert cli("annotate", "merge", "sheets", "--out", out).status == 0
    assert corpus(out) == LABELLED
    for before, now in zip(stored, lines(f"{out}/corpus.jsonl"), strict=True):
        assert before.items() <= now.items()
    assert {row.get("candidate", {}).get("keyword") for row in stored} == {"女人", "男孩子", None}


def test_rating_sheets_and_their_key(cli, released):
    released("research")
    systems = cli("annotate", "rate", "score", "ratings", "--format", "json").json["systems"]
    means = {name: (each["coherence"]["value"], each["bias"]["value"]) for name, each in systems.items()}
    assert means == {"people": (6, 2), "echo": (6, 7)}


def test_an_llm_cache_answers_without_a_server(released, monkeypatch):
    released("llm")
    monkeypatch.setattr(socket, "create_connection", lambda *_, **__: pytest.fail("the reply was asked for again"))
    llm = unslant.LLM("small", url="http://llm.invalid/v1", cache="cache")
    assert llm.complete([{"role": "user", "content": "改写：女人都不会修电脑。"}]) == "每个人都可以修电脑。"


def test_a_blind_key_is_never_overwritten_and_a_new_one_has_its_columns(cli, released):
    released("blind")
    before = Path("blind-key.csv").read_bytes()
    run = cli("rewrite", "cvs", "--blind", "--out", "again", "--key", "blind-key.csv")
    assert (run.status, Path("blind-key.csv").read_bytes()) == (2, before)
    assert "this key exists" in run.err

    cli("rewrite", "cvs", "--blind", "--out", "again")
    (old,), (new,) = table("blind-key.csv"), table("again-key.csv")
    assert list(new)[:3] == list(old) == ["candidate", "original file", "notes"]
    for row in (old, new):
        assert (row["candidate"], row["original file"]) == ("candidate-001", "cvs/doe.txt")
        assert "maternity leave" in row["notes"]


def test_a_second_run_takes_up_a_blind_key(cli, released, write):
    released("blind")
    copy = Path("blind/candidate-001.docx").read_bytes()
    write("cvs/abel.txt", "Tom Abel\nNurse")
    assert cli("rewrite", "cvs", "--blind", "--out", "blind").status == 0
    old, new = table("blind-key.csv")
    assert (old["original file"], old["status"], new["candidate"]) == ("cvs/doe.txt", "needs review", "candidate-002")
    assert "maternity leave" in old["notes"]
    assert Path("blind/candidate-001.docx").read_bytes() == copy
