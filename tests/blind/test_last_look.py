import csv

import pytest

from unslant.blind import blind
from unslant.blind.identity import Candidate
from unslant.blind.last_look import note_leftovers
from unslant.blind.page import Redaction
from unslant.web.editor.batch import process
from unslant.web.engine import Engine


def noted(text, markup="plain"):
    page = Redaction(text, markup, "en")
    note_leftovers(page, Candidate())
    return [text[note.start : note.end] for note in page.revision().notes if note.leak]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The candidate thanks Sarah Okafor.", ["Sarah Okafor"]),
        ("Zorvik graduated in 2010.", ["Zorvik"]),
        ("Built by Zihao Chen.", ["Zihao Chen"]),
        ("Title Mr", ["Mr"]),
        ("A female podcaster, and her dog.", ["female", "her"]),
        ("Nationality British Sex F", ["Sex F"]),
        ("Happily married.", ["married"]),
        ("Friends call me zee.", ["call me zee"]),
        ("该候选人，女，已婚。", ["女", "已婚"]),
        ("算法专家林晓雯。", ["林晓雯"]),
        ("同事都叫我梅姐。", ["叫我梅姐"]),
        ("The candidate treats female patients at St Michael's Hospital, and uses MS Excel.", []),
        ("该候选人负责女装和其他业务，子女教育优先。", []),
    ],
)
def test_what_the_rounds_missed_is_noted(text, expected):
    assert noted(text) == expected


def test_code_is_looked_at_too():
    assert noted("```\nGender: Female\n```\n", "markdown") == ["Female"]


def test_a_clean_copy_needs_no_review():
    assert not blind("Jane Doe is a nurse. She works nights.").needs_review


@pytest.mark.parametrize(
    ("text", "options", "status", "marked"),
    [
        ("Jane Doe is a nurse.", ["--fail-on-leak"], 0, False),
        ("Jane Doe led her sorority.", [], 0, True),
        ("Jane Doe led her sorority.", ["--fail-on-leak"], 1, True),
    ],
)
def test_the_console_the_key_and_the_editor_agree(cli, write, tmp_path, text, options, status, marked):
    write("cvs/a.txt", text)
    for arguments, name in ((["cvs/a.txt"], "a.txt"), (["cvs", "--out", "out"], "candidate-001.docx")):
        run = cli("rewrite", "--blind", *arguments, *options)
        assert (run.status, f"{name}: needs review" in run.err) == (status, marked)
    (row,) = csv.DictReader((tmp_path / "out-key.csv").read_text("utf-8-sig").splitlines())
    assert row["status"] == "needs review" * marked
    assert process(Engine(), text.encode(), "a.txt", "blind", "en").rows[0].needs_review == marked


def test_fail_on_leak_needs_blind(cli):
    run = cli("rewrite", "-", "--fail-on-leak", stdin="Jane Doe is a nurse.")
    assert (run.status, "add --blind" in run.err) == (2, True)
